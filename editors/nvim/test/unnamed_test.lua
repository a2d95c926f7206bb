local expect = require("support.expect")
local files = require("support.files")

local baby = files.fixture("baby.shark")

local function start_with_case(editor)
  editor:start_plugin("")
  editor:paste(vim.trim(baby))
  editor:see("answer 8")
end

return function(test)
  test("an unnamed buffer works once a case is pasted, and can be given a name", function(editor)
    start_with_case(editor)
    editor:type(":write<CR>")
    editor:see_message("No file name")
    editor:type("<CR>:SharkTrace<CR>")
    editor:see("Start: ")
    editor:type("<C-w>p:write kept.shark<CR>")
    editor:wait_for("vim.fn.bufname() == 'kept.shark' and not vim.bo.modified")
    expect.equal(files.read(editor.home .. "/kept.shark"), baby)
    editor:type("3G0r0")
    editor:see("\nanswer 6")
    editor:type(":write<CR>")
    editor:wait_for("not vim.bo.modified")
    expect.equal(editor:eval("#vim.api.nvim_list_bufs()"), 2)
  end)

  for _, keys in ipairs({ "u", ":edit!<CR>" }) do
    test("an unnamed buffer is as it was after " .. keys .. ", and works again", function(editor)
      start_with_case(editor)
      editor:type(keys)
      editor:wait_for("vim.fn.bufname() == '' and vim.bo.filetype == ''")
      editor:see_errors(0)
      editor:paste(baby)
      editor:see("answer 8")
    end)
  end

  for _, command in ipairs({ "write notes.md", "saveas notes.md", "set filetype=markdown" }) do
    test("an unnamed buffer takes its own language with :" .. command, function(editor)
      start_with_case(editor)
      editor:type(":" .. command .. "<CR>")
      editor:wait_for("vim.lsp.get_clients({ name = 'sharkls-embedded', bufnr = 0 })[1] ~= nil")
      editor:see("answer 8")
      expect.equal(editor:eval("vim.bo.filetype"), "markdown")
      expect.equal(editor:eval("#vim.lsp.get_clients({ bufnr = 0 })"), 1)
      expect.equal(editor:eval("#vim.api.nvim_list_bufs()"), 1)
    end)
  end

  test("an unnamed buffer that was given a name writes copies like any other", function(editor)
    start_with_case(editor)
    editor:type(":file first.txt<CR>:write copy.txt<CR>")
    editor:wait_for("vim.uv.fs_stat('copy.txt')")
    expect.equal(editor:eval("vim.fn.bufname()"), "first.txt")
  end)

  test("an unnamed buffer that cannot be written says why, and stays open", function(editor)
    start_with_case(editor)
    editor:type(":wq missing/a.txt<CR>")
    editor:see_message("E212")
    assert(not editor:messages():find("traceback"), editor:messages())
    editor:type("<CR>:messages clear<CR>")
    expect.equal(editor:text(), baby)
  end)
end
