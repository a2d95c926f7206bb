-- :SharkTest looks for a counterexample, and :SharkRun runs a solution on one case.

local counterexamples = require("sharkls.solution.counterexamples")
local report = require("sharkls.solution.report")
local server = require("sharkls.server")
local trace = require("sharkls.trace")
local words = require("sharkls.words")

local M = {}

local PUZZLES = { "baby", "teen", "adult" }
local SOLUTION_EXTENSIONS =
  { "c", "cc", "cpp", "cxx", "c++", "java", "kt", "py", "js", "cjs", "mjs" }

---@type string?
local last_source
---@type table<string, string[]>
local last_flags = {}

---@param buf integer
---@return string?
local function source_in(buf)
  local path = vim.api.nvim_buf_get_name(buf)
  local extension = vim.fn.fnamemodify(path, ":e"):lower()
  if vim.bo[buf].buftype == "" and vim.list_contains(SOLUTION_EXTENSIONS, extension) then
    return path
  end
end

--- The file that was named, this buffer, the one whose counterexample this is, or the last one.
---@param named? string
---@return string?
local function choose_source(named)
  local buf = vim.api.nvim_get_current_buf()
  return named and vim.fn.fnamemodify(named, ":p")
    or source_in(buf)
    or counterexamples.source_of(buf)
    or last_source
end

---@param source string
local function save(source)
  last_source = source
  for _, buf in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_is_loaded(buf) and vim.api.nvim_buf_get_name(buf) == source then
      vim.api.nvim_buf_call(buf, function()
        vim.cmd("silent update")
      end)
    end
  end
end

local function ask_for_source()
  vim.notify(
    words.say(
      "Open the source file of your solution first, or give its name to this command",
      "먼저 풀이 소스 파일을 열거나, 명령 뒤에 파일 이름을 적으세요"
    ),
    vim.log.levels.WARN
  )
end

--- Shows a report below a case and its trace.
---@param outcome sharkls.TestOutcome
---@param buf integer
---@param case integer
local function show_with_trace(outcome, buf, case)
  trace.close()
  report.show(outcome.report)
  trace.open(buf, case, outcome.divergence)
end

---@param source string
---@param flags string[]
local function test(source, flags)
  local has_own_cases = vim.iter(flags):any(function(flag)
    return vim.startswith(flag, "--cases")
  end)
  local wants_no_others = has_own_cases and vim.list_contains(flags, "--only-cases")
  local cases = not wants_no_others and counterexamples.text_of(source) or nil
  last_flags[source] = flags
  save(source)
  report.test({ source = source, flags = flags, cases = cases }, function(outcome)
    if outcome.case then
      report.close()
      return show_with_trace(outcome, counterexamples.open(source, outcome.case), 1)
    end
    report.show(outcome.report)
    if outcome.verdict and outcome.verdict ~= "compile-error" and not outcome.puzzle then
      local name = vim.fs.basename(source)
      local prompt =
        words.say("Which puzzle does %s solve?", "%s: 어느 문제의 풀이인가요?", name)
      vim.ui.select(PUZZLES, { prompt = prompt }, function(puzzle)
        if puzzle then
          test(source, vim.list_extend({ "--puzzle", puzzle }, flags))
        end
      end)
    end
  end)
end

--- The arguments are those of `sharkls test`, where the source file may be left out.
---@param arguments string[]
function M.test(arguments)
  local named = arguments[1] and not vim.startswith(arguments[1], "-") and arguments[1] or nil
  local source = choose_source(named)
  if not source and vim.list_contains(arguments, "--") then
    source = vim.api.nvim_buf_get_name(0)
  end
  if not source then
    return ask_for_source()
  end
  local is_repeat = #arguments == 0 and not source_in(vim.api.nvim_get_current_buf())
  test(source, is_repeat and last_flags[source] or vim.list_slice(arguments, named and 2 or 1))
end

--- Runs a solution on the case under the cursor.
---@param arguments string[] The source file, or nothing.
function M.run_on_case(arguments)
  local source, buf = choose_source(arguments[1]), vim.api.nvim_get_current_buf()
  if not source then
    return ask_for_source()
  end
  server.ask(buf, "sharkls/judgeInput", {}, function(input)
    ---@cast input sharkls.JudgeInput
    if input.problem then
      return vim.notify(input.problem, vim.log.levels.WARN)
    end
    save(source)
    local request = { source = source, flags = { "--only-cases" }, cases = input.text }
    report.test(request, function(outcome)
      -- The user may have gone elsewhere in the meantime.
      if vim.fn.win_gotoid(vim.fn.bufwinid(buf)) == 1 then
        show_with_trace(outcome, buf, input.case)
      else
        report.show(outcome.report)
      end
    end)
  end)
end

return M
