-- A Neovim in a child process, used through its keys and its screen.

local files = require("support.files")

local TIMEOUT_MS = 45000

local Editor = {}
Editor.__index = Editor

function Editor.new()
  local home = vim.fn.tempname()
  vim.fn.mkdir(home .. "/bin", "p")
  assert(vim.uv.fs_symlink(files.binary, home .. "/bin/sharkls"), "cannot link the server")
  return setmetatable({ home = home }, Editor)
end

function Editor:write(name, text)
  files.write(self.home .. "/" .. name, text)
end

--- Starts with this init.lua and these arguments.
function Editor:start(init, ...)
  self:write(".config/nvim/init.lua", init)
  local command = { vim.v.progpath, "--embed", "--headless", "-n", "-i", "NONE" }
  vim.list_extend(command, { "--cmd", "set columns=120 lines=50", ... })
  self.job = vim.fn.jobstart(command, {
    rpc = true,
    cwd = self.home,
    clear_env = true,
    env = { HOME = self.home, PATH = self.home .. "/bin:/usr/bin:/bin", LANG = "C.UTF-8" },
  })
  self:wait_for("vim.v.vim_did_enter == 1")
end

--- Starts with the plugin. `options` is Lua source.
function Editor:start_plugin(options, ...)
  local init = "vim.opt.runtimepath:append(%q) require('sharkls').setup(%s)"
  self:start(init:format(files.repository .. "/editors/nvim", options), ...)
end

--- Writes a file, and starts with the plugin on it.
function Editor:open(name, text, options)
  self:write(name, text)
  self:start_plugin(options or "", name)
end

function Editor:eval(expression)
  local value = vim.rpcrequest(self.job, "nvim_exec_lua", "return " .. expression, {})
  return value ~= vim.NIL and value or nil
end

function Editor:type(keys)
  vim.rpcrequest(self.job, "nvim_input", keys)
end

function Editor:paste(text)
  self:eval(("vim.api.nvim_paste(%q, true, -1)"):format(text))
end

function Editor:text()
  return self:eval([[table.concat(vim.fn.getline(1, "$"), "\n") .. "\n"]])
end

function Editor:screen()
  local read_screen = [[
    vim.cmd("redraw!")
    local rows = {}
    for row = 1, vim.o.lines do
      local cells = {}
      for column = 1, vim.o.columns do
        cells[column] = vim.fn.screenstring(row, column)
      end
      rows[row] = table.concat(cells):gsub("[ ~]+$", "")
    end
    return (table.concat(rows, "\n"):gsub("\n\n+", "\n"))
  ]]
  return vim.rpcrequest(self.job, "nvim_exec_lua", read_screen, {})
end

function Editor:messages()
  return self:eval("vim.fn.execute('messages')")
end

--- Waits until a function, or a Lua expression in the editor, gives a true value.
function Editor:wait_for(condition, description)
  local deadline = vim.uv.hrtime() + TIMEOUT_MS * 1e6
  while not (type(condition) == "string" and self:eval(condition)) do
    if type(condition) == "function" and condition() then
      return
    end
    assert(vim.uv.hrtime() < deadline, "timed out: " .. (description or tostring(condition)))
    vim.wait(20)
  end
end

function Editor:see(text)
  self:wait_for(function()
    return self:screen():find(text, 1, true)
  end, "the screen never showed " .. text)
end

function Editor:see_no(text)
  self:wait_for(function()
    return not self:screen():find(text, 1, true)
  end, "the screen kept showing " .. text)
end

function Editor:see_message(text)
  self:wait_for(function()
    return self:messages():find(text, 1, true)
  end, "no message had " .. text)
end

function Editor:see_errors(count)
  self:wait_for("#vim.diagnostic.get(0, { severity = 1 }) == " .. count)
end

function Editor:expect_no_error()
  local messages = self:messages()
  assert(not messages:find("E%d+:") and not messages:find("stack traceback"), messages)
end

function Editor:quit()
  if self.job then
    pcall(vim.rpcnotify, self.job, "nvim_command", "qall!")
    vim.fn.jobwait({ self.job }, 5000)
    vim.fn.jobstop(self.job)
  end
end

return Editor
