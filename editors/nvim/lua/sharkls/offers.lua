-- Shows the server the buffers that may hold a case, and takes up those that do. Until then they
-- are not attached, as that would give every such file the LSP keys and options.

local case_signs = require("sharkls.case_signs")
local options = require("sharkls.options")
local server = require("sharkls.server")
local unnamed = require("sharkls.unnamed")

local M = {}

local EDIT_DELAY_MS = 300
--- The whole text is searched or sent after each pause in typing, so large files are left out.
local MAX_BYTES = 2 * 1024 * 1024
--- The extensions that the server reads as source code or notes.
-- stylua: ignore
local SOURCE_EXTENSIONS = {
  "c", "cc", "cpp", "cxx", "c++", "h", "hh", "hpp",
  "java", "kt", "kts", "cs", "scala", "swift", "dart", "rs",
  "js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx", "go",
  "py", "pyw", "py3", "rb", "json", "jsonc", "jsonl", "prob", "ipynb", "md", "mdx", "markdown",
}

--- The buffers that a server has open, but has not taken up.
---@type table<integer, { client: vim.lsp.Client, uri: string }>
local offered = {}

--- The earlier file type of each buffer that was switched. One that the user switches back is left
--- alone until it is read again.
---@type table<integer, string>
local switched = {}

---@param filetype string
---@return boolean
local function is_plain(filetype)
  return filetype == "" or filetype == "text" or filetype == "shark"
end

---@param buf integer
---@return boolean
local function is_named_as_source(buf)
  local extension = vim.fn.fnamemodify(vim.api.nvim_buf_get_name(buf), ":e"):lower()
  return vim.list_contains(SOURCE_EXTENSIONS, extension)
end

--- The client that should see a buffer, and whether it must first show signs of a case.
---@param buf integer
---@return sharkls.ClientName?
---@return boolean?
local function client_for(buf)
  if not vim.api.nvim_buf_is_loaded(buf) or switched[buf] or server.client_of(buf) then
    return nil
  end
  local bytes = vim.api.nvim_buf_get_offset(buf, vim.api.nvim_buf_line_count(buf))
  if vim.bo[buf].buftype ~= "" or bytes > MAX_BYTES then
    return nil
  end
  local name, filetype = vim.api.nvim_buf_get_name(buf), vim.bo[buf].filetype
  if name == "" then
    return is_plain(filetype) and server.PUZZLES or server.SOURCE_FILES, filetype ~= "shark"
  elseif filetype == "shark" then
    return nil
  elseif name:lower():find("%.in$") or name:lower():find("%.txt$") then
    return server.PUZZLES, false
  elseif options.current.sourceFiles and is_named_as_source(buf) then
    return server.SOURCE_FILES, true
  end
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
  local name, needs_signs = client_for(buf)
  if not name then
    return
  end
  local text = table.concat(vim.api.nvim_buf_get_lines(buf, 0, -1, true), "\n") .. "\n"
  local client = (not needs_signs or case_signs.may_have_case(text)) and server.start(name, buf)
  if not client then
    return
  end
  local uri = vim.api.nvim_buf_get_name(buf) == "" and unnamed.uri(buf) or vim.uri_from_bufnr(buf)
  local language = name == server.SOURCE_FILES and vim.bo[buf].filetype or "plaintext"
  offered[buf] = { client = client, uri = uri }
  client:notify("textDocument/didOpen", {
    textDocument = { uri = uri, languageId = language, version = 0, text = text },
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

--- Ends the offer that has this URI, and gives its buffer, which then has a name.
---@param uri string
---@return integer?
function M.accept(uri)
  for buf, it in pairs(offered) do
    -- The server may percent-encode a path differently, so file names are compared.
    if vim.uri_to_fname(it.uri) == vim.uri_to_fname(uri) then
      withdraw(buf)
      unnamed.give_name(buf)
      return buf
    end
  end
end

---@param uri string
function M.switch_to_puzzle(uri)
  local buf = M.accept(uri)
  if buf then
    switched[buf] = vim.bo[buf].filetype ~= "shark" and vim.bo[buf].filetype or nil
    vim.bo[buf].filetype = "shark"
  end
end

--- Undoes all that taking up a buffer did, so that it can be offered as what it has become.
---@param buf integer
---@param filetype string
local function start_over(buf, filetype)
  switched[buf] = nil
  for _, client in ipairs(server.clients(buf)) do
    vim.lsp.buf_detach_client(buf, client.id)
  end
  unnamed.take_name_back(buf)
  vim.bo[buf].filetype = filetype
end

--- A buffer that the user gave our file type keeps it.
---@param buf integer
function M.switch_back(buf)
  if switched[buf] then
    start_over(buf, switched[buf])
  end
end

---@param buf integer
local function after_renaming(buf)
  if not vim.api.nvim_buf_is_loaded(buf) or unnamed.has_temporary_name(buf) then
    return
  end
  local client = server.client_of(buf)
  if switched[buf] and is_named_as_source(buf) then
    start_over(buf, vim.filetype.match({ buf = buf }) or "")
  elseif client and client.name == server.SOURCE_FILES then
    start_over(buf, vim.bo[buf].filetype)
  end
end

--- The user may have chosen a language for an unnamed buffer, or emptied it with `:edit!`.
---@param buf integer
local function review_unnamed(buf)
  if not vim.api.nvim_buf_is_loaded(buf) or not unnamed.has_temporary_name(buf) then
    return
  end
  local filetype = vim.bo[buf].filetype
  if switched[buf] and not is_plain(filetype) then
    start_over(buf, filetype)
  elseif vim.api.nvim_buf_line_count(buf) == 1 and vim.fn.getbufoneline(buf, 1) == "" then
    start_over(buf, switched[buf] or filetype)
  end
end

--- Another server may have come after ours, and count columns in another way.
---@param buf integer
local function match_encoding(buf)
  local client = server.client_of(buf)
  local is_ours = client and client.name == server.SOURCE_FILES
  if client and is_ours and client.offset_encoding ~= server.encoding_for(buf) then
    vim.lsp.buf_detach_client(buf, client.id)
    unnamed.take_name_back(buf)
    offer(buf)
  end
end

function M.watch()
  local group = vim.api.nvim_create_augroup("sharkls.offers", {})
  ---@param events string[]
  ---@param handle fun(buf: integer)
  local function on(events, handle)
    vim.api.nvim_create_autocmd(events, {
      group = group,
      callback = function(event)
        handle(event.buf)
      end,
    })
  end

  on({ "BufReadPre" }, function(buf)
    switched[buf] = nil
  end)
  on({ "BufUnload", "BufFilePre", "FileType" }, withdraw)
  on({ "BufFilePost" }, vim.schedule_wrap(after_renaming))
  on({ "BufUnload", "FileType" }, vim.schedule_wrap(review_unnamed))
  on(
    { "BufReadPost", "StdinReadPost", "BufFilePost", "BufWritePost", "FileType" },
    vim.schedule_wrap(offer)
  )
  on({ "LspAttach" }, vim.schedule_wrap(match_encoding))
  on({ "TextChanged", "TextChangedI" }, offer_after_pause)
  M.offer_all()
end

return M
