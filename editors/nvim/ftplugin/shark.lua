vim.bo.commentstring = "# %s"
vim.bo.comments = ":#,://"
-- A hint that wraps would tear the board apart.
vim.wo[0][0].wrap = false

vim.b.undo_ftplugin = "setlocal commentstring< comments< wrap<"
