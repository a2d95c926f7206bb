#!/usr/bin/env bash
# The plugin in two Neovims, the packaged extension in VS Code, and the viewer in Chromium

source .ci/tools.sh

use_editors
use_browser
use_sharkls
from_conda_forge oldest-nvim nvim=0.11
node editors/vscode/build.mjs

for nvim in "$tools"/{editors,oldest-nvim}/bin/nvim; do
  (cd editors/nvim && "$nvim" --clean -l test/run.lua)
done
npm --prefix editors/vscode --silent test
