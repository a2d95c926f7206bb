local words = require("sharkls.words")

local M = {}

---@param name string
---@param module string A module with a `run` function, loaded on first use.
---@param description string
local function add_command(name, module, description)
  vim.api.nvim_create_user_command(name, function()
    require(module).run()
  end, { desc = description })
end

--- A command that takes file names, and flags.
---@param name string
---@param action "test"|"run_on_case"
---@param nargs "*"|"?"
---@param description string
local function add_solution_command(name, action, nargs, description)
  vim.api.nvim_create_user_command(name, function(command)
    require("sharkls.solution")[action](command.fargs)
  end, { desc = description, nargs = nargs, complete = "file" })
end

--- Registers the file type, the server and the commands. Call it again to change options.
---@param options? sharkls.Options
function M.setup(options)
  words.choose(options and options.language)
  if vim.fn.has("nvim-0.11") == 0 then
    vim.notify(
      words.say(
        "sharkls needs Neovim 0.11 or later",
        "sharkls에는 Neovim 0.11 이상이 필요합니다"
      ),
      vim.log.levels.ERROR
    )
    return
  end
  require("sharkls.options").set(options)
  require("sharkls.binary").forget()
  require("sharkls.server").enable()
  require("sharkls.offers").watch()

  vim.filetype.add({ extension = { shark = "shark" } })
  -- A plugin manager may call this after the first files were opened.
  for _, buf in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_is_loaded(buf) and vim.fn.bufname(buf):match("%.shark$") then
      vim.bo[buf].filetype = "shark"
    end
  end

  add_command(
    "SharkTrace",
    "sharkls.trace",
    words.say(
      "Step through the case under the cursor",
      "커서가 있는 케이스를 한 단계씩 봅니다"
    )
  )
  add_command(
    "SharkCopy",
    "sharkls.judge_input",
    words.say(
      "Copy the judge input of this case",
      "이 케이스의 채점용 입력을 복사합니다"
    )
  )
  add_solution_command(
    "SharkRun",
    "run_on_case",
    "?",
    words.say("Run my solution on this case", "이 케이스로 내 풀이를 실행합니다")
  )
  add_solution_command(
    "SharkTest",
    "test",
    "*",
    words.say(
      "Test this source file as a solution",
      "이 소스 파일을 풀이로 테스트합니다"
    )
  )
end

return M
