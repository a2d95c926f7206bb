local words = require("sharkls.words")

---@class sharkls.Options
---@field path? string The binary, if it is not on PATH or in ~/.cargo/bin.
---@field hints? { answer?: boolean, trace?: boolean, labels?: boolean }
---@field ascii? boolean
---@field origin? 0|1
---@field strict? boolean
---@field sourceFiles? boolean
---@field language? "auto"|"en"|"ko"

local M = {}

---@type sharkls.Options
local DEFAULTS = {
  hints = { answer = true, trace = true, labels = true },
  ascii = false,
  origin = 1,
  strict = false,
  sourceFiles = true,
  language = "auto",
}

--- The type of each option, or the list of its values.
---@type table<string, string|any[]>
local ALLOWED = {
  path = "string",
  hints = "table",
  ascii = "boolean",
  origin = { 0, 1 },
  strict = "boolean",
  sourceFiles = "boolean",
  language = { "auto", "en", "ko" },
}

---@type sharkls.Options
M.current = DEFAULTS

---@param name string
---@param value any
---@param allowed string|any[]|nil
local function check(name, value, allowed)
  if not allowed then
    error(
      words.say(
        "sharkls: there is no option `%s`; see :help sharkls-options",
        "sharkls: `%s` 옵션은 없습니다. :help sharkls-options를 보세요",
        name
      ),
      0
    )
  end
  if
    type(value) ~= allowed and not (type(allowed) == "table" and vim.list_contains(allowed, value))
  then
    local wanted = type(allowed) == "table"
        and words.say("one of %s", "%s 중 하나", table.concat(allowed, ", "))
      or words.say("a %s", "%s 값", allowed --[[@as string]])
    error(
      words.say(
        "sharkls: the option `%s` must be %s",
        "sharkls: `%s` 옵션에 쓸 수 있는 것: %s",
        name,
        wanted
      ),
      0
    )
  end
end

---@param options? sharkls.Options
function M.set(options)
  options = options or {}
  for name, value in pairs(options) do
    check(name, value, ALLOWED[name])
  end
  for kind, value in pairs(options.hints or {}) do
    check("hints." .. kind, value, DEFAULTS.hints[kind] and "boolean" or nil)
  end
  M.current = vim.tbl_deep_extend("force", DEFAULTS, options)
end

---@return table
function M.for_server()
  local settings = vim.deepcopy(M.current)
  settings.path = nil
  return settings
end

return M
