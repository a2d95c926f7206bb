local expect = require("support.expect")
local files = require("support.files")

local baby = files.fixture("baby.shark")

local function open_trace(editor)
  editor:type(":SharkTrace<CR>")
  editor:wait_for("vim.bo.filetype == 'sharktrace'")
end

--- Presses keys that must lead to another step, and gives that step's text.
local function step(editor, keys)
  local before = editor:text()
  editor:type(keys)
  editor:wait_for(function()
    return editor:text() ~= before
  end, keys .. " changed nothing")
  return editor:text()
end

return function(test)
  for _, puzzle in ipairs({ "baby", "teen", "adult" }) do
    test(puzzle .. ": :SharkTrace steps through a coloured board", function(editor)
      editor:open("a.shark", files.fixture(puzzle .. ".shark"))
      open_trace(editor)
      local first = editor:text()
      step(editor, "n")
      local third = step(editor, "n")
      local marks = editor:eval("vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true })")
      assert(vim.inspect(marks):find("SharkBody"), "no shark is coloured")
      local last = step(editor, ">")
      expect.equal(step(editor, "<lt>"), first)
      expect.equal(step(editor, "2n"), third)
      expect.equal(step(editor, "999n"), last)
      expect.equal(step(editor, "999p"), first)

      editor:type("q")
      editor:wait_for("#vim.api.nvim_list_bufs() == 1")
    end)
  end

  test("e jumps to the next collision", function(editor)
    editor:open("a.shark", files.fixture("adult.shark"))
    open_trace(editor)
    expect.contains(step(editor, "e"), "expel")
  end)

  test("E jumps back to a collision, and s to a given step", function(editor)
    editor:open("a.shark", files.fixture("adult.shark"))
    open_trace(editor)
    expect.contains(step(editor, "7s"), "Second 7")
    expect.contains(step(editor, "E"), "Second 2: shark 1 expels")
    expect.contains(step(editor, "s9<CR>"), "Second 9")
    editor:see("[9/10]")
    editor:type("11s")
    editor:see_message("no step 11")
  end)

  test("the fish move one at a time, and b plays out the other choices", function(editor)
    editor:open("a.shark", files.fixture("teen.shark"))
    open_trace(editor)
    expect.contains(step(editor, "3n"), "Fish 2 moves")
    editor:see("[1.2/9]")
    expect.contains(step(editor, "b"), "fish 9 at (3,3) leads to 82: taken")
    expect.contains(step(editor, "b"), "fish 2 at (4,4) leads to 24: taken")
    expect.contains(step(editor, ">"), "total 24")
    editor:see("[end/3]")
    expect.contains(step(editor, "B"), "fish 9 at (3,3) leads to 82: taken")
  end)

  test("a large board scrolls to the event", function(editor)
    local largest = vim.fn.readfile(files.repository .. "/tests/cases/largest/adult.shark")
    editor:open("a.shark", table.concat(largest, "\n"))
    editor:type(":set columns=80 lines=24<CR>")
    editor:type("/^20 260 10$<CR>")
    open_trace(editor)
    step(editor, ">")
    local text = step(editor, "E")
    local winner, row = text:match("shark (%d+) expels shark %d+ at %((%d+),")
    expect.equal(editor:eval("vim.fn.getline('.'):match('%d+')"), row)
    expect.equal(editor:eval("vim.fn.expand('<cword>'):match('%d+')"), winner)
    editor:see("shark " .. winner .. " expels")
  end)

  test("the trace is of the case under the cursor, and follows edits", function(editor)
    editor:open("a.shark", files.fixture("teen.shark") .. "\n[baby] 100%{x}\n" .. baby)
    editor:type("G")
    open_trace(editor)
    editor:see("100%{x}  [0/")

    editor:type("<C-w>p9G0r0")
    editor:see(" 2  .  .  .")
    editor:type("r7")
    editor:see_no("Start")
    editor:type("r3")
    editor:see(" 2  3  .  .")
  end)

  test("the trace stays on its case as others come and go", function(editor)
    editor:open("a.shark", baby .. "\n" .. files.fixture("teen.shark"))
    editor:type("G")
    open_trace(editor)
    step(editor, "n")
    editor:type("<C-w>pggyapP")
    editor:see("Teen shark (19236)  [1/9]")
    editor:type("gg2dap0r5wwr7")
    editor:see("Meal 1: fish 5 ")
    editor:type("Go<CR>" .. baby:gsub("\n", "<CR>") .. "<Esc>ggdap")
    editor:see("no longer")
  end)

  test("a broken case has no trace, and the message says why", function(editor)
    editor:open("a.shark", (baby:gsub("3 0 0", "7 0 0")))
    editor:type(":SharkTrace<CR>")
    editor:see_message("error")
    expect.equal(editor:eval("vim.fn.winnr('$')"), 1)
  end)

  test("a code lens opens the trace", function(editor)
    editor:open("a.shark", baby)
    editor:see("answer 8")
    editor:eval(
      [[vim.lsp.get_clients()[1]:request("textDocument/codeLens",
      { textDocument = vim.lsp.util.make_text_document_params() },
      function(_, lenses) vim.lsp.get_clients()[1]:exec_cmd(lenses[1].command, { bufnr = 1 }) end)]]
    )
    editor:wait_for("vim.bo.filetype == 'sharktrace'")
  end)
end
