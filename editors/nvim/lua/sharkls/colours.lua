local M = {}

local NAMESPACE = vim.api.nvim_create_namespace("sharkls.trace")

---@class sharkls.Highlight
---@field line integer From 0.
---@field start integer A byte column.
---@field end integer
---@field role string
---@field owner? integer The shark that this is, or whose scent it is.

--- For each role that the server names: our group, and the group that it links to.
---@type table<string, [string, string]>
local ROLES = {
  heading = { "SharkHeading", "Title" },
  axis = { "SharkAxis", "Comment" },
  water = { "SharkWater", "NonText" },
  fish = { "SharkFish", "DiagnosticInfo" },
  shark = { "SharkShark", "DiagnosticError" },
  scent = { "SharkScent", "Comment" },
  path = { "SharkPath", "DiagnosticWarn" },
  mark = { "SharkMark", "Search" },
}

--- Every colour scheme keeps these apart. Sharks take them in turn.
local OWNER_LINKS =
  { "DiagnosticError", "DiagnosticHint", "DiagnosticWarn", "DiagnosticOk", "DiagnosticInfo" }

---@param group string
---@param target string
local function link(group, target)
  vim.api.nvim_set_hl(0, group, { link = target, default = true })
end

function M.define_groups()
  for _, role in pairs(ROLES) do
    link(role[1], role[2])
  end
  for index, target in ipairs(OWNER_LINKS) do
    link("SharkOwner" .. index, target)
  end
  -- Neovim's default colours make hints faint, and numbers the same as keywords.
  link("SharkHint", "Comment")
  link("@lsp.type.number.shark", "SharkFish")
  link("@lsp.type.keyword.shark", "SharkShark")
  vim.api.nvim_set_hl(0, "SharkBody", { bold = true, reverse = true, default = true })
end

---@param highlight sharkls.Highlight
---@return string[]
local function groups_of(highlight)
  local role = ROLES[highlight.role]
  local groups = { role and role[1] }
  if type(highlight.owner) == "number" then
    table.insert(groups, "SharkOwner" .. (highlight.owner - 1) % #OWNER_LINKS + 1)
  end
  if highlight.role == "shark" then
    table.insert(groups, "SharkBody")
  end
  return groups
end

---@param buf integer
---@param highlights sharkls.Highlight[]
function M.paint(buf, highlights)
  M.define_groups()
  vim.api.nvim_buf_clear_namespace(buf, NAMESPACE, 0, -1)
  for _, highlight in ipairs(highlights) do
    vim.api.nvim_buf_set_extmark(buf, NAMESPACE, highlight.line, highlight.start, {
      end_col = highlight["end"],
      hl_group = groups_of(highlight),
    })
  end
end

return M
