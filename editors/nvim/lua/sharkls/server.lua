local binary = require("sharkls.binary")
local options = require("sharkls.options")

local M = {}

local NAME = "sharkls"
local START_TIMEOUT_MS = 3000

---@param client vim.lsp.Client
---@param buf integer
local function show_hints_and_messages(client, buf)
  vim.lsp.inlay_hint.enable(true, { bufnr = buf })
  -- By default Neovim only underlines an error. A style that the user chose is kept.
  local style = vim.diagnostic.config() or {}
  if not style.virtual_text and not style.virtual_lines then
    vim.diagnostic.config({ virtual_text = true }, vim.lsp.diagnostic.get_namespace(client.id))
  end
end

--- Neovim's own handler keeps the old hints if the screen is redrawn before the new ones arrive.
---@type lsp.Handler
local function redraw_hints(_, _, context)
  local client = vim.lsp.get_client_by_id(context.client_id)
  for buf in pairs(client and client.attached_buffers or {}) do
    if vim.lsp.inlay_hint.is_enabled({ bufnr = buf }) then
      vim.lsp.inlay_hint.enable(false, { bufnr = buf })
      vim.lsp.inlay_hint.enable(true, { bufnr = buf })
    end
  end
  return vim.NIL
end

--- Serves every `shark` buffer from now on, and gives a running server the current options.
function M.enable()
  local settings = { sharkls = options.for_server() }
  vim.lsp.config(NAME, {
    filetypes = { "shark" },
    cmd = function(dispatchers)
      return vim.lsp.rpc.start({ binary.path(), "lsp" }, dispatchers)
    end,
    -- One server has all files. A buffer without a name has no URI to give it.
    root_dir = function(buf, start)
      if vim.api.nvim_buf_get_name(buf) ~= "" and binary.path() then
        start(nil)
      end
    end,
    init_options = settings.sharkls,
    settings = settings,
    capabilities = { experimental = { sharkls = { recognized = true } } },
    on_init = function()
      require("sharkls.ordinary_files").offer_all()
    end,
    on_attach = show_hints_and_messages,
    handlers = {
      ["workspace/inlayHint/refresh"] = redraw_hints,
      ["sharkls/recognized"] = function(_, params)
        require("sharkls.ordinary_files").switch_to_puzzle(params.uri)
      end,
    },
    commands = {
      ["sharkls.openViewer"] = function(command, context)
        require("sharkls.trace").open(context.bufnr, command.arguments[2])
      end,
    },
  })
  vim.lsp.enable(NAME)

  for _, client in ipairs(vim.lsp.get_clients({ name = NAME })) do
    client.settings = settings
    client:notify("workspace/didChangeConfiguration", { settings = settings })
  end
end

--- Starts the server if need be, without attaching it to a buffer.
---@return vim.lsp.Client? client Nil until the server is ready.
function M.start()
  if not binary.path() then
    return nil
  end
  local config = vim.deepcopy(vim.lsp.config[NAME])
  config.root_dir = nil
  local id = vim.lsp.start(config, { attach = false })
  local client = id and vim.lsp.get_client_by_id(id)
  return client and client.initialized and client or nil
end

---@param buf integer
---@return vim.lsp.Client?
function M.client_of(buf)
  return vim.lsp.get_clients({ name = NAME, bufnr = buf })[1]
end

---@class sharkls.CaseResult
---@field case? integer
---@field problem? string Why there is nothing to show.

--- Sends one of sharkls's own requests. Without `params.case` it is about the cursor's case.
---@param buf integer
---@param method string
---@param params table
---@param on_result fun(result: sharkls.CaseResult)
function M.ask(buf, method, params, on_result)
  -- A file that was just opened may still be on its way to the server.
  if vim.api.nvim_buf_is_loaded(buf) and vim.bo[buf].filetype == "shark" and binary.path() then
    vim.wait(START_TIMEOUT_MS, function()
      return M.client_of(buf) ~= nil
    end, 10)
  end
  local not_served = { problem = "sharkls is not serving this buffer; see :checkhealth sharkls" }
  local client = M.client_of(buf)
  if not client then
    return on_result(not_served)
  end

  params.textDocument = { uri = vim.uri_from_bufnr(buf) }
  local win = buf == vim.api.nvim_get_current_buf() and 0 or vim.fn.bufwinid(buf)
  if not params.case and win ~= -1 then
    params.position = { line = vim.api.nvim_win_get_cursor(win)[1] - 1, character = 0 }
  end
  ---@diagnostic disable-next-line: param-type-mismatch
  client:request(method, params, function(err, result)
    if err or type(result) ~= "table" then
      return on_result(err and { problem = err.message } or not_served)
    end
    -- Neovim 0.12 gives JSON's null as vim.NIL, which is not false.
    on_result(vim.tbl_map(function(value)
      return value ~= vim.NIL and value or nil
    end, result))
  end, buf)
end

return M
