local M = {}

function M.equal(actual, expected)
  local message = ("expected %s, got %s"):format(vim.inspect(expected), vim.inspect(actual))
  assert(vim.deep_equal(actual, expected), message)
end

function M.contains(text, part)
  assert(text:find(part, 1, true), ("expected %q in %q"):format(part, text))
end

return M
