-- Opens the split of :SharkTrace, and keeps it up to date.

local keys = require("sharkls.trace.keys")
local panel = require("sharkls.panel")
local server = require("sharkls.server")
local trace_view = require("sharkls.trace.view")

local M = {}

--- The largest board needs this width.
local WIDEST_BOARD = 104
--- What is always left of the puzzle's window.
local SOURCE_COLUMNS, SOURCE_ROWS = 40, 4
--- A window this low, as above a test report, has no room for a split below it.
local LOW_WINDOW = 14
--- A small board and its line numbers fit in this.
local NARROW_SOURCE_COLUMNS = 28
--- The first step has no reasons; later ones have a few lines of them.
local REASON_ROWS = 8

---@type sharkls.View?
local current

--- Redraws when the server hears of an edit or an option, and when the split changes its size.
---@param view sharkls.View
local function follow_changes(view)
  vim.api.nvim_create_autocmd({ "LspNotify", "WinResized" }, {
    group = vim.api.nvim_create_augroup("sharkls.trace", {}),
    callback = function(event)
      if not panel.is_open(view) then
        return true
      end
      local client = server.client_of(view.source)
      if client and (event.event == "WinResized" or event.data.client_id == client.id) then
        trace_view.go_to(view, view.step)
      end
    end,
  })
end

--- Beside the puzzle if any board fits there or nothing fits below, else below it.
---@param lines string[]
---@return vim.api.keyset.win_config
local function placement(lines)
  local width, height = vim.api.nvim_win_get_width(0), vim.api.nvim_win_get_height(0)
  if width > WIDEST_BOARD + SOURCE_COLUMNS then
    local widest = vim.fn.max(vim.tbl_map(vim.fn.strdisplaywidth, lines))
    local wanted = math.max(math.floor(width / 2), math.min(widest, WIDEST_BOARD))
    return { split = "right", win = 0, width = wanted }
  end
  if height <= LOW_WINDOW and width > 2 * NARROW_SOURCE_COLUMNS then
    return { split = "right", win = 0, width = width - NARROW_SOURCE_COLUMNS }
  end
  local wanted = math.min(#lines + REASON_ROWS, height - SOURCE_ROWS - 1)
  return { split = "below", win = 0, height = math.max(wanted, 1) }
end

---@param source integer
---@param case? integer From 1. By default, the case under the cursor.
---@param divergence? sharkls.Divergence The step to open on, and the cell to mark there.
function M.open(source, case, divergence)
  local line = divergence and divergence.line
  local params = { case = case, fishByFish = true, divergence = divergence, line = line }
  server.ask(source, "sharkls/traceStep", params, function(first)
    ---@cast first sharkls.Step
    if first.problem then
      return vim.notify(first.problem, vim.log.levels.WARN)
    end
    panel.close(current)
    local view = panel.open("sharktrace", placement(first.lines))
    ---@cast view sharkls.View
    view.source, view.requests, current = source, 0, view
    view.divergence, view.opened_at = divergence, vim.b[source].changedtick
    vim.wo[view.win][0].winbar = "%{b:sharkls_bar}%<"
    vim.wo[view.win][0].statusline = "%{b:sharkls_status}"
    trace_view.draw(view, first)
    keys.map(view)
    follow_changes(view)
    trace_view.go_to(view, first.step, line)
  end)
end

function M.close()
  panel.close(current)
end

function M.run()
  M.open(vim.api.nvim_get_current_buf())
end

return M
