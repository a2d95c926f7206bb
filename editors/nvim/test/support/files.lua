local M = {}

M.repository = vim.fs.normalize(vim.fs.abspath(arg[0]) .. "/../../../..")
M.binary = assert(vim.env.SHARKLS_BINARY, "SHARKLS_BINARY must name the server")

function M.read(path)
  return table.concat(vim.fn.readfile(path, "b"), "\n")
end

function M.write(path, text)
  vim.fn.mkdir(vim.fs.dirname(path), "p")
  vim.fn.writefile(vim.split(text, "\n"), path, "b")
end

function M.fixture(name)
  return M.read(M.repository .. "/editors/fixtures/" .. name)
end

--- The code block of docs/editors.md that holds `text`, so that the manual itself is tested.
function M.documented(text)
  for block in M.read(M.repository .. "/docs/editors.md"):gmatch("```lua\n(.-)```") do
    if block:find(text, 1, true) then
      return block
    end
  end
  error("docs/editors.md has no block with " .. text)
end

return M
