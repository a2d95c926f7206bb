-- Neovim's LSP client can serve only a buffer that has a name. So an unnamed one is lent a name while
-- it holds a case, and takes the first real one that it is written to, as it would have.

local words = require("sharkls.words")

local M = {}

---@param buf integer
---@return string
function M.uri(buf)
  return ("untitled://%d"):format(buf)
end

--- Renaming leaves a buffer with the old name behind.
---@param buf integer
---@param name string
local function rename(buf, name)
  vim.api.nvim_buf_set_name(buf, name)
  local left_behind = vim.fn.bufnr("^" .. M.uri(buf) .. "$")
  if left_behind ~= -1 then
    vim.api.nvim_buf_delete(left_behind, { force = true })
  end
end

---@param buf integer
local function stop_watching(buf)
  vim.api.nvim_clear_autocmds({
    group = vim.api.nvim_create_augroup("sharkls.unnamed", { clear = false }),
    buffer = buf,
  })
end

---@param event vim.api.keyset.create_autocmd.callback_args
local function write(event)
  local buf, target = event.buf, event.match
  if target == M.uri(buf) then
    return vim.notify(
      words.say(
        "No file name: use :write NAME",
        "파일 이름이 없습니다. :write 이름 형식으로 저장하세요"
      ),
      vim.log.levels.ERROR
    )
  end
  stop_watching(buf)
  if vim.api.nvim_buf_get_name(buf) ~= target then
    rename(buf, vim.fn.fnamemodify(target, ":."))
  end
  vim.cmd("write! " .. vim.v.cmdarg)
end

--- Does nothing to a buffer that has a name.
---@param buf integer
function M.give_name(buf)
  if vim.api.nvim_buf_get_name(buf) ~= "" then
    return
  end
  vim.api.nvim_buf_set_name(buf, M.uri(buf))
  local group = vim.api.nvim_create_augroup("sharkls.unnamed", { clear = false })
  vim.api.nvim_create_autocmd(
    "BufWriteCmd",
    { group = group, buffer = buf, nested = true, callback = write }
  )
end

--- Does nothing to a buffer that has a name of its own.
---@param buf integer
function M.take_name_back(buf)
  if vim.api.nvim_buf_get_name(buf) == M.uri(buf) then
    stop_watching(buf)
    rename(buf, "")
  end
end

return M
