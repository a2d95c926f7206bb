vim.bo.commentstring = "# %s"
vim.bo.comments = ":#,://"
-- A hint that wraps would tear the board apart.
vim.wo[0][0].wrap = false

require("sharkls.colours").define_groups()
vim.opt_local.winhighlight:append({ LspInlayHint = "SharkHint" })

vim.b.undo_ftplugin = "setlocal commentstring< comments< wrap< winhighlight<"
