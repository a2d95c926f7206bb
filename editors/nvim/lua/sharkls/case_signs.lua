-- A quick look for what any case needs, so that other files never start the server.
-- It may say yes too often, as the server decides, but never no to a case. The VS Code extension has
-- the same search.

local M = {}

-- stylua: ignore
local PUZZLE_NAMES = {
  "baby", "16236", "전투 로봇", "전투로봇", "fighting-robot",
  "teen", "19236", "술래잡기 체스", "술래잡기체스", "odd-chess2",
  "adult", "19237", "승자독식 모노폴리", "승자독식모노폴리", "odd-monopoly",
}
--- In UTF-8.
local KOREAN_SYLLABLE = "[\234-\237][\128-\191][\128-\191]"
local ODD_CHARACTER = "[^\t-\r -~][\128-\191]*"
local CHARACTER_ESCAPE = "\\[xu]%x%x%x?%x?"
local BLANK_ESCAPE = "\\[nrts\r\n]"
--- A table of steps, such as `{0, 1, 0, -1}`, which nearly every solution has.
local OFFSETS = "[%[({][%d, ]*%-%d[-%d, ]*[%])}]"
--- Code never has two numbers with only a space between them. A judge's input always has.
local SPACED_NUMBER = "%d[ \t]+%+?%f[%d]"
--- A number at the end of a string or a tag, or before the next one of a list or a table.
local LISTED_NUMBERS =
  { "%d *[\"'`]", "%d *</", "%d *,%s*%f[+%d/#]", "%d *[;|()%[%]{}][;|()%[%]{} ]*%+?%f[%d]" }
local BABY_SHARK = "%f[1-9]9%f[%D]"
--- Two for each row of a 3×3 board. A smaller one counts only with spaces.
local FEWEST_LISTED_WITH_A_SHARK = 6
--- One for each fish of teen.
local FEWEST_WITHOUT_A_SHARK = 16

---@param source string
---@return boolean
local function has_header(source)
  local lowercase = source:lower()
  return vim.iter(PUZZLE_NAMES):any(function(name)
    return lowercase:find("%[%s*" .. vim.pesc(name) .. "%s*%]") ~= nil
  end)
end

---@param source string
---@return boolean
function M.may_have_case(source)
  -- An odd character may be a digit or a space, so it stands for both.
  local text = source
    :gsub(KOREAN_SYLLABLE, "x")
    :gsub(ODD_CHARACTER, " 9 ")
    :gsub("\\+", "\\")
    :gsub(CHARACTER_ESCAPE, " 9 ")
    :gsub(BLANK_ESCAPE, " ")
    :gsub(OFFSETS, "")
  local listed = 0
  for _, pattern in ipairs(LISTED_NUMBERS) do
    local _, count = text:gsub(pattern, "")
    listed = listed + count
  end
  local _, spaced = text:gsub(SPACED_NUMBER, "")
  local may_be_baby = text:find(BABY_SHARK) and (spaced > 0 or listed >= FEWEST_LISTED_WITH_A_SHARK)
  return may_be_baby or spaced + listed >= FEWEST_WITHOUT_A_SHARK or has_header(source)
end

return M
