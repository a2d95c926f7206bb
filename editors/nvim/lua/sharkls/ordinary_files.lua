-- Shows `.in` and `.txt` buffers to the server, and switches those that hold a puzzle.
-- They are not attached, as that would give every text file the LSP keys and options.

local server = require("sharkls.server")

local M = {}

local PATTERNS = { "*.[iI][nN]", "*.[tT][xX][tT]" }
local EDIT_DELAY_MS = 300
--- The whole text is sent after each pause in typing, so large files are left out.
local MAX_BYTES = 2 * 1024 * 1024

--- The buffers that the server has open, but has not recognised.
---@type table<integer, { client: vim.lsp.Client, uri: string }>
local offered = {}

--- A buffer that is switched once, and then back by the user, is left alone until it is read again.
---@type table<integer, boolean>
local switched = {}

---@param buf integer
---@return boolean
local function may_hold_puzzle(buf)
  if not vim.api.nvim_buf_is_loaded(buf) or switched[buf] then
    return false
  end
  local extension = vim.api.nvim_buf_get_name(buf):lower():match("%.(%a+)$")
  return (extension == "in" or extension == "txt")
    and vim.bo[buf].buftype == ""
    and vim.bo[buf].filetype ~= "shark"
    and vim.api.nvim_buf_get_offset(buf, vim.api.nvim_buf_line_count(buf)) <= MAX_BYTES
end

---@param buf integer
local function withdraw(buf)
  local offer = offered[buf]
  offered[buf] = nil
  if offer then
    offer.client:notify("textDocument/didClose", { textDocument = { uri = offer.uri } })
  end
end

---@param buf integer
local function offer(buf)
  withdraw(buf)
  local client = may_hold_puzzle(buf) and server.start()
  if not client then
    return
  end
  local uri = vim.uri_from_bufnr(buf)
  local text = table.concat(vim.api.nvim_buf_get_lines(buf, 0, -1, true), "\n") .. "\n"
  offered[buf] = { client = client, uri = uri }
  client:notify("textDocument/didOpen", {
    textDocument = { uri = uri, languageId = "plaintext", version = 0, text = text },
  })
end

---@param buf integer
local function offer_after_pause(buf)
  local tick = vim.b[buf].changedtick
  vim.defer_fn(function()
    if vim.api.nvim_buf_is_loaded(buf) and vim.b[buf].changedtick == tick then
      offer(buf)
    end
  end, EDIT_DELAY_MS)
end

function M.offer_all()
  vim.schedule(function()
    vim.iter(vim.api.nvim_list_bufs()):each(offer)
  end)
end

---@param uri string
function M.switch_to_puzzle(uri)
  for buf, it in pairs(offered) do
    -- The server may percent-encode a path differently, so file names are compared.
    if vim.uri_to_fname(it.uri) == vim.uri_to_fname(uri) then
      switched[buf] = true
      vim.bo[buf].filetype = "shark"
      return
    end
  end
end

function M.watch()
  local group = vim.api.nvim_create_augroup("sharkls.ordinary_files", {})
  ---@param events string[]
  ---@param patterns string[]
  ---@param handle fun(buf: integer)
  local function on(events, patterns, handle)
    vim.api.nvim_create_autocmd(events, {
      group = group,
      pattern = patterns,
      callback = function(event)
        handle(event.buf)
      end,
    })
  end

  on({ "BufReadPost", "BufFilePost", "BufWritePost" }, PATTERNS, vim.schedule_wrap(offer))
  on({ "BufReadPre" }, PATTERNS, function(buf)
    switched[buf] = nil
  end)
  on({ "TextChanged", "TextChangedI" }, PATTERNS, offer_after_pause)
  on({ "BufUnload", "BufFilePre" }, PATTERNS, withdraw)
  on({ "FileType" }, { "shark" }, withdraw)
  M.offer_all()
end

return M
