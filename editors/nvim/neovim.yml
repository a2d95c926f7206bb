# What selene may assume: LuaJIT, and Neovim's one global.
base: lua51
globals:
  vim:
    any: true
