-- :SharkTest runs `sharkls test`, shows its report, and opens the counterexample.

local binary = require("sharkls.binary")
local options = require("sharkls.options")
local panel = require("sharkls.panel")
local unnamed = require("sharkls.unnamed")
local words = require("sharkls.words")

local M = {}

local MAX_REPORT_HEIGHT = 16

---@type sharkls.Panel?
local report

---@param lines string[]
---@return sharkls.Panel
local function show_report(lines)
  panel.close(report)
  local height = math.min(#lines + 1, MAX_REPORT_HEIGHT, math.floor(vim.o.lines / 3))
  local origin = vim.api.nvim_get_current_win()
  report = panel.open("sharkreport", { split = "below", win = -1, height = height })
  vim.wo[report.win][0].wrap = true
  vim.wo[report.win][0].linebreak = true
  vim.wo[report.win][0].winfixheight = true
  panel.fill(report, lines)
  vim.api.nvim_set_current_win(origin)
  return report
end

---@param result vim.SystemCompleted
---@param counterexample string A file that exists only if the solution is wrong.
local function show_outcome(result, counterexample)
  local lines = vim.split(result.stdout .. result.stderr, "\n", { trimempty = true })
  if not vim.uv.fs_stat(counterexample) then
    show_report(lines)
    return
  end
  vim.cmd.stopinsert()
  vim.cmd.tabedit(vim.fn.fnameescape(counterexample))
  show_report(lines)
  require("sharkls.trace").open(vim.api.nvim_get_current_buf(), 1)
end

---@param command string[]
---@param counterexample string
---@param progress sharkls.Panel Closing it cancels the run.
local function start(command, counterexample, progress)
  local is_running = true
  local process = vim.system(command, { text = true }, function(result)
    is_running = false
    vim.schedule(function()
      if panel.is_open(progress) then
        show_outcome(result, counterexample)
      end
    end)
  end)
  -- BufUnload also fires when Neovim quits.
  vim.api.nvim_create_autocmd("BufUnload", {
    buffer = progress.buf,
    callback = function()
      if is_running then
        process:kill("sigterm")
      end
    end,
  })
end

function M.run()
  local source = vim.api.nvim_buf_get_name(0)
  if
    source == ""
    or source == unnamed.uri(vim.api.nvim_get_current_buf())
    or vim.bo.buftype ~= ""
    or vim.bo.filetype == "shark"
  then
    return vim.notify(
      words.say(
        "Open the source file of your solution first",
        "먼저 풀이 소스 파일을 여세요"
      ),
      vim.log.levels.WARN
    )
  end
  binary.forget()
  local sharkls = binary.path()
  if not sharkls then
    return
  end
  vim.cmd("silent update")

  -- Neovim removes this folder when it quits.
  local folder = vim.fn.tempname()
  vim.fn.mkdir(folder)
  local counterexample = vim.fs.joinpath(folder, "counterexample.shark")
  local command = { sharkls, "test", source, "--save", counterexample }
  if options.current.language ~= "auto" then
    table.insert(command, 2, "--lang=" .. options.current.language)
  end
  local notice = words.say(
    "Testing %s. Close this window to cancel.",
    "%s 테스트 중입니다. 이 창을 닫으면 취소됩니다.",
    vim.fs.basename(source)
  )
  start(command, counterexample, show_report({ notice }))
end

return M
