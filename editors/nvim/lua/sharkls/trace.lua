-- The split of :SharkTrace. The server draws each step; this only pages through them.

local colours = require("sharkls.colours")
local panel = require("sharkls.panel")
local server = require("sharkls.server")

local M = {}

local KEY_LEGEND = "n next  p previous  e event  < first  > last  q close"
--- The largest board needs this width.
local WIDEST_BOARD = 104
--- What is always left of the puzzle's window.
local SOURCE_COLUMNS, SOURCE_ROWS = 40, 4
--- The first step has no reasons; later ones have a few lines of them.
local REASON_ROWS = 8

---@class sharkls.Step: sharkls.CaseResult
---@field title string
---@field step integer From 0.
---@field stepCount integer
---@field events integer[]
---@field lines string[]
---@field highlights sharkls.Highlight[]

---@class sharkls.View: sharkls.Panel
---@field source integer The puzzle's buffer.
---@field shown sharkls.Step The last step that could be drawn.
---@field step integer The step that was asked for last.
---@field requests integer How many were sent, to tell the newest reply.

---@type sharkls.View?
local current

---@param view sharkls.View
---@param step sharkls.Step
local function draw(view, step)
  panel.fill(view, step.lines or { step.problem })
  colours.paint(view.buf, step.highlights or {})
  if not step.problem then
    view.shown, view.step = step, step.step
    -- A variable keeps the user's title from being read as statusline items.
    vim.b[view.buf].sharkls_status = ("%s  [%d/%d]"):format(
      step.title,
      step.step,
      step.stepCount - 1
    )
  end
end

---@param view sharkls.View
---@param step number
local function go_to(view, step)
  view.step = math.max(0, math.min(step, view.shown.stepCount - 1))
  view.requests = view.requests + 1
  local request = view.requests
  local width = vim.fn.winwidth(vim.fn.bufwinid(view.buf))
  local params = { case = view.shown.case, step = view.step, width = width > 0 and width or nil }
  server.ask(view.source, "sharkls/traceStep", params, function(result)
    if request == view.requests and panel.is_open(view) then
      draw(view, result --[[@as sharkls.Step]])
    end
  end)
end

---@param view sharkls.View
---@return number
local function next_event(view)
  local later = vim.tbl_filter(function(step)
    return step > view.step
  end, view.shown.events)
  return later[math.min(vim.v.count1, #later)] or math.huge
end

---@param view sharkls.View
local function map_keys(view)
  ---@param key string
  ---@param description string
  ---@param distance fun(): number How many steps to go forwards.
  local function map(key, description, distance)
    vim.keymap.set("n", key, function()
      go_to(view, view.step + distance())
    end, { buffer = view.buf, nowait = true, desc = description })
  end
  map("n", "Next step", function()
    return vim.v.count1
  end)
  map("p", "Previous step", function()
    return -vim.v.count1
  end)
  map("e", "Next meal or collision", function()
    return next_event(view) - view.step
  end)
  map("<", "First step", function()
    return -math.huge
  end)
  map(">", "Last step", function()
    return math.huge
  end)
end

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
        go_to(view, view.step)
      end
    end,
  })
end

--- Beside the puzzle if any board fits there, else below it.
---@param lines string[]
---@return vim.api.keyset.win_config
local function placement(lines)
  local width, height = vim.api.nvim_win_get_width(0), vim.api.nvim_win_get_height(0)
  if width > WIDEST_BOARD + SOURCE_COLUMNS then
    local widest = vim.fn.max(vim.tbl_map(vim.fn.strdisplaywidth, lines))
    local wanted = math.max(math.floor(width / 2), math.min(widest, WIDEST_BOARD))
    return { split = "right", win = 0, width = wanted }
  end
  local wanted = math.min(#lines + REASON_ROWS, height - SOURCE_ROWS - 1)
  return { split = "below", win = 0, height = math.max(wanted, 1) }
end

---@param source integer
---@param case? integer From 1. By default, the case under the cursor.
function M.open(source, case)
  server.ask(source, "sharkls/traceStep", { case = case, step = 0 }, function(first)
    ---@cast first sharkls.Step
    if first.problem then
      return vim.notify(first.problem, vim.log.levels.WARN)
    end
    panel.close(current)
    local view = panel.open("sharktrace", placement(first.lines))
    ---@cast view sharkls.View
    view.source, view.requests, current = source, 0, view
    vim.wo[view.win][0].winbar = KEY_LEGEND
    vim.wo[view.win][0].statusline = "%{b:sharkls_status}"
    draw(view, first)
    map_keys(view)
    follow_changes(view)
    go_to(view, 0)
  end)
end

function M.run()
  M.open(vim.api.nvim_get_current_buf())
end

return M
