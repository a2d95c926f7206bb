local M = {}

---@param name string
---@param module string A module with a `run` function, loaded on first use.
---@param description string
local function add_command(name, module, description)
  vim.api.nvim_create_user_command(name, function()
    require(module).run()
  end, { desc = description })
end

--- Registers the file type, the server and the commands. Call it again to change options.
---@param options? sharkls.Options
function M.setup(options)
  if vim.fn.has("nvim-0.11") == 0 then
    vim.notify("sharkls needs Neovim 0.11 or later", vim.log.levels.ERROR)
    return
  end
  require("sharkls.options").set(options)
  require("sharkls.binary").forget()
  require("sharkls.server").enable()
  require("sharkls.ordinary_files").watch()

  vim.filetype.add({ extension = { shark = "shark" } })
  -- A plugin manager may call this after the first files were opened.
  for _, buf in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_is_loaded(buf) and vim.fn.bufname(buf):match("%.shark$") then
      vim.bo[buf].filetype = "shark"
    end
  end

  add_command("SharkTrace", "sharkls.trace", "Step through the case under the cursor")
  add_command("SharkCopy", "sharkls.judge_input", "Copy the judge input of this case")
  add_command("SharkTest", "sharkls.solution", "Test this source file as a solution")
end

return M
