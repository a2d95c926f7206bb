-- A read-only split that `q` closes, and whose buffer goes with it.

local words = require("sharkls.words")

local M = {}

---@class sharkls.Panel
---@field buf integer
---@field win integer

---@param filetype string
---@param placement vim.api.keyset.win_config
---@param enters boolean
---@return sharkls.Panel
function M.open(filetype, placement, enters)
  local buf = vim.api.nvim_create_buf(false, true)
  local win =
    vim.api.nvim_open_win(buf, enters, vim.tbl_extend("keep", placement, { style = "minimal" }))
  vim.api.nvim_buf_set_name(buf, ("%s://%d"):format(filetype, buf))
  vim.bo[buf].bufhidden = "wipe"
  vim.bo[buf].modifiable = false
  vim.wo[win][0].wrap = false
  vim.keymap.set(
    "n",
    "q",
    "<Cmd>bwipeout<CR>",
    { buffer = buf, nowait = true, desc = words.say("Close", "닫기") }
  )
  vim.bo[buf].filetype = filetype
  return { buf = buf, win = win }
end

---@param panel sharkls.Panel?
---@return boolean
function M.is_open(panel)
  return panel ~= nil and vim.api.nvim_buf_is_loaded(panel.buf)
end

---@param panel sharkls.Panel?
function M.close(panel)
  if panel and M.is_open(panel) then
    vim.api.nvim_buf_delete(panel.buf, { force = true })
  end
end

---@param panel sharkls.Panel
---@param lines string[]
function M.fill(panel, lines)
  vim.bo[panel.buf].modifiable = true
  vim.api.nvim_buf_set_lines(panel.buf, 0, -1, true, lines)
  vim.bo[panel.buf].modifiable = false
end

return M
