local server = require("sharkls.server")

local M = {}

---@class sharkls.JudgeInput: sharkls.CaseResult
---@field text string

--- Copies the case under the cursor to the unnamed register and, if there is one, the clipboard.
function M.run()
  server.ask(vim.api.nvim_get_current_buf(), "sharkls/judgeInput", {}, function(input)
    ---@cast input sharkls.JudgeInput
    if input.problem then
      return vim.notify(input.problem, vim.log.levels.WARN)
    end
    local has_clipboard = vim.fn.has("clipboard") == 1
    if has_clipboard then
      vim.fn.setreg("+", input.text)
    end
    vim.fn.setreg('"', input.text)
    local place = has_clipboard and "the clipboard" or "the unnamed register"
    vim.notify(("Copied the judge input of case %d to %s"):format(input.case, place))
  end)
end

return M
