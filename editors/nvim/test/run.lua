-- Runs each test of *_test.lua against a fresh Neovim: nvim --clean -l test/run.lua [TEXT]
-- With TEXT, only the tests whose name holds it. SHARKLS_BINARY names the server.

local folder = vim.fs.dirname(vim.fs.abspath(arg[0]))
package.path = folder .. "/?.lua;" .. package.path
local Editor = require("support.editor")

local passed, failed = 0, 0

local function test(name, body)
  if not name:find(arg[1] or "", 1, true) then
    return
  end
  local editor = Editor.new()
  local ok, failure = xpcall(function()
    body(editor)
    editor:expect_no_error()
  end, debug.traceback)
  if ok then
    passed = passed + 1
    io.write("ok   ", name, "\n")
  else
    failed = failed + 1
    io.write("FAIL ", name, "\n", failure, "\n", select(2, pcall(editor.screen, editor)), "\n")
  end
  editor:quit()
end

io.write("Neovim ", tostring(vim.version()), "\n")
for _, file in ipairs(vim.fn.globpath(folder, "*_test.lua", false, true)) do
  dofile(file)(test)
end
io.write(("neovim: %d passed, %d failed\n"):format(passed, failed))
os.exit((failed == 0 and passed > 0) and 0 or 1)
