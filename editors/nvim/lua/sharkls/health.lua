local M = {}

local function check_binary()
  local binary = require("sharkls.binary")
  local search = binary.search()
  local complaint = binary.complaint(search)
  if search.path then
    vim.health.ok(("%s at %s"):format(search.version, search.path))
  end
  if complaint then
    local report = search.path and vim.health.warn or vim.health.error
    report(complaint, "In the repository, run `cargo install --locked --path .`")
  end
end

function M.check()
  vim.health.start("sharkls")
  if vim.fn.has("nvim-0.11") == 0 then
    return vim.health.error("Neovim 0.11 or later is needed")
  end

  if vim.fn.exists(":SharkTrace") == 2 then
    vim.health.ok("setup() was called")
  else
    vim.health.error("setup() was not called", 'Add require("sharkls").setup() to init.lua')
  end
  check_binary()
  if vim.lsp.get_clients({ name = "sharkls" })[1] then
    vim.health.ok("The server is running")
  else
    vim.health.info("The server starts with the first named .shark, .in or .txt file")
  end
  if vim.fn.has("clipboard") == 0 then
    vim.health.info("With no clipboard tool, :SharkCopy fills only the unnamed register")
  end
end

return M
