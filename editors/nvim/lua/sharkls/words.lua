-- The plugin's own messages, in the language of the option or else of the system.

local M = {}

---@type "auto"|"en"|"ko"
local choice = "auto"

---@param language? "auto"|"en"|"ko"
function M.choose(language)
  choice = language or "auto"
end

--- Formats the wording of the chosen language.
---@param english string
---@param korean string
---@param ... string|integer
---@return string
function M.say(english, korean, ...)
  local is_korean = choice == "ko" or (choice ~= "en" and vim.v.lang:match("^ko") ~= nil)
  return (is_korean and korean or english):format(...)
end

return M
