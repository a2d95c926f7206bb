#!/usr/bin/env bash
# The server against pytest-lsp, with its VS Code and Neovim capabilities

source .ci/tools.sh

use_python
use_sharkls
timeout 120 "$python" -m pytest --quiet -p no:cacheprovider tests/protocol "$@"
