# shellcheck shell=bash
# The server against pytest-lsp, with its VS Code and Neovim capabilities

use_python
use_sharkls
timeout 120 "$python" -m pytest --quiet -p no:cacheprovider tests/protocol "$@"
