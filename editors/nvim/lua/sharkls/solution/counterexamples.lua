-- The last counterexample of each solution, and the tab that shows it.

local M = {}

---@class sharkls.Counterexample
---@field text string
---@field path string A temporary file. Neovim removes its folder when it quits.
---@field buf integer

---@type table<string, sharkls.Counterexample>
local by_source = {}

---@param source string
---@return string?
function M.text_of(source)
  return by_source[source] and by_source[source].text
end

---@param buf integer
---@return string?
function M.source_of(buf)
  for source, counterexample in pairs(by_source) do
    if counterexample.buf == buf then
      return source
    end
  end
end

--- A buffer that the user has changed, or saved elsewhere, is theirs.
---@param last sharkls.Counterexample
---@return boolean
local function is_untouched(last)
  return vim.api.nvim_buf_is_loaded(last.buf)
    and vim.api.nvim_buf_get_name(last.buf) == last.path
    and table.concat(vim.api.nvim_buf_get_lines(last.buf, 0, -1, true), "\n") .. "\n" == last.text
end

--- Goes to the solution's tab, or a new one, with this case in it.
---@param source string
---@param text string
function M.open(source, text)
  local last, lines = by_source[source], vim.split(text, "\n", { trimempty = true })
  local reused = last and is_untouched(last) and last.buf
  local win = reused and vim.fn.win_findbuf(reused)[1]
  if win then
    vim.api.nvim_set_current_win(win)
  elseif reused then
    vim.cmd("tab sbuffer " .. reused)
  else
    local folder = vim.fn.tempname()
    vim.fn.mkdir(folder)
    vim.cmd.tabedit(vim.fn.fnameescape(vim.fs.joinpath(folder, "counterexample.shark")))
  end
  vim.api.nvim_buf_set_lines(0, 0, -1, true, lines)
  vim.cmd("silent noautocmd write")
  local buf = vim.api.nvim_get_current_buf()
  by_source[source] = { text = text, path = vim.api.nvim_buf_get_name(buf), buf = buf }
end

return M
