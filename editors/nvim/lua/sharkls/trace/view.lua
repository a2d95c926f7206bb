-- What the split of :SharkTrace shows. The server draws each step; this asks for one and scrolls.

local colours = require("sharkls.colours")
local panel = require("sharkls.panel")
local server = require("sharkls.server")
local words = require("sharkls.words")

local M = {}

local ANCHORS = vim.api.nvim_create_namespace("sharkls.anchors")
--- As in `S260↑1000`.
local WIDEST_CELL = 9

---@class sharkls.Anchor
---@field range lsp.Range
---@field fingerprint string

---@class sharkls.Step: sharkls.CaseResult
---@field title string
---@field anchor sharkls.Anchor
---@field step integer From 0.
---@field stepCount integer
---@field stepNames string[] What people call each step, such as "2", "2.7" or "2+".
---@field text string
---@field events integer[]
---@field forks integer[] The steps that have several choices.
---@field choices { line: integer[], taken: boolean }[]
---@field focus? { line: integer, start: integer } Where the event is drawn.
---@field lines string[]
---@field highlights sharkls.Highlight[]

---@class sharkls.Divergence The first wrong board among a solution's prints.
---@field step integer|string
---@field line? integer[]
---@field cell integer[]

---@class sharkls.View: sharkls.Panel
---@field source integer The puzzle's buffer.
---@field shown sharkls.Step The last step that could be drawn.
---@field step integer The step that was asked for last.
---@field line? integer[] The fish that the user chose to eat.
---@field fork? integer The first step at which the user chose.
---@field divergence? sharkls.Divergence It is marked until the buffer is edited.
---@field opened_at integer The buffer's changedtick when the split was opened.
---@field requests integer How many were sent, to tell the newest reply.

---@param step sharkls.Step
---@return string
local function key_legend(step)
  local branches = #step.forks > 0 and words.say("  b/B branch/best", "  b/B 분기/최선") or ""
  return words.say(
    "n/p step  e/E event  s go to step  </> first/last  q close%s",
    "n/p 단계  e/E 이벤트  s 단계 입력  </> 처음/끝  q 닫기%s",
    branches
  )
end

--- Marks the case in its buffer, so that it is found again whatever is typed around it. Columns are
--- bytes, as Neovim asks for UTF-8 first.
---@param view sharkls.View
---@param range lsp.Range
local function mark_case(view, range)
  vim.api.nvim_buf_set_extmark(view.source, ANCHORS, range.start.line, range.start.character, {
    id = 1,
    end_row = range["end"].line,
    end_col = range["end"].character,
    strict = false,
  })
end

---@param view sharkls.View
---@return sharkls.Anchor
local function anchor_of(view)
  local mark = vim.api.nvim_buf_is_loaded(view.source)
      and vim.api.nvim_buf_get_extmark_by_id(view.source, ANCHORS, 1, { details = true })
    or {}
  local details = mark[3]
  if not details then
    return view.shown.anchor
  end
  local range = {
    start = { line = mark[1], character = mark[2] },
    ["end"] = { line = details.end_row, character = details.end_col },
  }
  return { range = range, fingerprint = view.shown.anchor.fingerprint }
end

--- Puts the cursor on the event. If that scrolls the step's text away, the window bar has it.
---@param view sharkls.View
---@param scrolls boolean
local function show_event(view, scrolls)
  local win, shown = vim.fn.bufwinid(view.buf), view.shown
  if win == -1 then
    return
  end
  vim.api.nvim_win_call(win, function()
    if scrolls and shown.focus then
      vim.fn.winrestview({ topline = 1, leftcol = 0 })
      vim.api.nvim_win_set_cursor(0, { shown.focus.line + 1, shown.focus.start })
      if shown.focus.line >= vim.fn.winheight(0) then
        vim.cmd("normal! zz")
      end
      if vim.fn.virtcol(".") + WIDEST_CELL > vim.fn.winwidth(0) then
        vim.fn.winrestview({ leftcol = vim.fn.virtcol(".") - math.floor(vim.fn.winwidth(0) / 2) })
      end
    end
    local scroll = vim.fn.winsaveview()
    vim.b.sharkls_bar = (scroll.topline > 1 or scroll.leftcol > 0) and shown.text
      or key_legend(shown)
  end)
end

---@param view sharkls.View
---@param step sharkls.Step
function M.draw(view, step)
  panel.fill(view, step.lines or { step.problem })
  colours.paint(view.buf, step.highlights or {})
  if step.problem then
    return
  end
  local is_new_step = not view.shown or view.shown.text ~= step.text
  view.shown, view.step = step, step.step
  mark_case(view, step.anchor.range)
  local last_number = step.stepNames[#step.stepNames - 1]:match("%d+")
  local position = ("[%s/%s]"):format(step.stepNames[step.step + 1], last_number)
  -- A variable keeps the user's title from being read as statusline items.
  vim.b[view.buf].sharkls_status = step.title .. "  " .. position
  show_event(view, is_new_step)
end

---@param view sharkls.View
---@param step number
---@param line? integer[] By default, the line that is shown. An empty one is the best.
function M.go_to(view, step, line)
  view.step = math.max(0, math.min(step, view.shown.stepCount - 1))
  view.line = line or view.line
  view.requests = view.requests + 1
  local request = view.requests
  local tick = vim.fn.getbufvar(view.source, "changedtick")
  local width = vim.fn.winwidth(vim.fn.bufwinid(view.buf))
  ---@param asked? integer[]
  local function ask(asked)
    local params = { anchor = anchor_of(view), step = view.step, line = asked, fishByFish = true }
    params.width = width > 0 and width or nil
    params.divergence = tick == view.opened_at and view.divergence or nil
    server.ask(view.source, "sharkls/traceStep", params, function(result)
      if request ~= view.requests or not panel.is_open(view) then
        return
      end
      if tick ~= vim.fn.getbufvar(view.source, "changedtick") then
        -- The reply's anchor is for an older text.
        return M.go_to(view, view.step)
      end
      if result.problem and asked then
        -- An edit may have made the line impossible.
        return ask(nil)
      end
      view.line = result.problem and view.line or asked
      M.draw(view, result --[[@as sharkls.Step]])
    end)
  end
  ask(view.line)
end

return M
