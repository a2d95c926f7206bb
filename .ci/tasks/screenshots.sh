#!/usr/bin/env bash
# Remakes docs/images from the real VS Code and the web page

source .ci/tools.sh

use_editors
use_browser
use_sharkls
node editors/vscode/build.mjs
.ci/run web
SHARKLS_PAGE=$target/dist/sharkls.html node editors/vscode/test/screenshots.mjs "$PWD/docs/images"
