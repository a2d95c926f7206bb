local words = require("sharkls.words")

local M = {}

local function check_binary()
  local binary = require("sharkls.binary")
  local search = binary.search()
  local complaint = binary.complaint(search)
  if search.path then
    vim.health.ok(words.say("%s at %s", "%s, 위치: %s", search.version, search.path))
  end
  if complaint then
    local report = search.path and vim.health.warn or vim.health.error
    report(
      complaint,
      words.say(
        "In the repository, run `cargo install --locked --path .`",
        "저장소 폴더에서 `cargo install --locked --path .`를 실행하세요"
      )
    )
  end
end

function M.check()
  vim.health.start("sharkls")
  if vim.fn.has("nvim-0.11") == 0 then
    return vim.health.error(
      words.say("Neovim 0.11 or later is needed", "Neovim 0.11 이상이 필요합니다")
    )
  end

  if vim.fn.exists(":SharkTrace") == 2 then
    vim.health.ok(words.say("setup() was called", "setup()을 호출했습니다"))
  else
    vim.health.error(
      words.say("setup() was not called", "setup()을 호출하지 않았습니다"),
      words.say(
        'Add require("sharkls").setup() to init.lua',
        'init.lua에 require("sharkls").setup()을 넣으세요'
      )
    )
  end
  check_binary()
  if require("sharkls.server").clients()[1] then
    vim.health.ok(words.say("The server is running", "서버가 실행 중입니다"))
  else
    vim.health.info(
      words.say(
        "The server starts with the first file that may hold a case",
        "서버는 케이스가 있을 만한 파일을 처음 열 때 시작합니다"
      )
    )
  end
  if vim.fn.has("clipboard") == 0 then
    vim.health.info(
      words.say(
        "With no clipboard tool, :SharkCopy fills only the unnamed register",
        "클립보드 도구가 없어 :SharkCopy는 기본 레지스터에만 복사합니다"
      )
    )
  end
end

return M
