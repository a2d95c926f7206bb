-- Which part of a step is in view, in a window that is too small for all of it.

local M = {}

--- As in `S260↑1000`.
local WIDEST_CELL = 9

--- The first and last lines, from 1, that have one of these roles.
---@param step sharkls.Step
---@param roles string[]
---@return integer, integer
local function lines_with(step, roles)
  local first, last
  for _, highlight in ipairs(step.highlights) do
    if vim.list_contains(roles, highlight.role) then
      first, last = first or highlight.line + 1, highlight.line + 1
    end
  end
  return first or 1, last or 1
end

--- Shows the whole board if that fits, and puts the cursor on the event.
---@param win integer
---@param step sharkls.Step
function M.to_event(win, step)
  local first_row, last_row =
    lines_with(step, { "water", "fish", "shark", "scent", "path", "mark" })
  vim.api.nvim_win_call(win, function()
    local height = vim.fn.winheight(0)
    local has_room = last_row - first_row < height
    local top = has_room and math.max(last_row - height + 1, 1) or 1
    if step.focus or top > 1 then
      vim.fn.winrestview({ topline = top, leftcol = 0, lnum = top, col = 0 })
    end
    if not step.focus then
      return
    end
    vim.api.nvim_win_set_cursor(0, { step.focus.line + 1, step.focus.start })
    if step.focus.line + 1 >= top + height then
      vim.cmd("normal! zz")
    end
    if vim.fn.virtcol(".") + WIDEST_CELL > vim.fn.winwidth(0) then
      vim.fn.winrestview({ leftcol = vim.fn.virtcol(".") - math.floor(vim.fn.winwidth(0) / 2) })
    end
  end)
end

--- Whether the line that says what happens is scrolled away.
---@param win integer
---@param step sharkls.Step
---@return boolean
function M.hides_text(win, step)
  local view = vim.api.nvim_win_call(win, vim.fn.winsaveview)
  local text_line = lines_with(step, { "heading" })
  return view.topline > text_line or view.leftcol > 0
end

return M
