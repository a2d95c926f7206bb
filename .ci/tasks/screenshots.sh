#!/usr/bin/env bash
# Remakes docs/images from the real VS Code

source .ci/tools.sh

use_editors
use_browser
use_sharkls
node editors/vscode/build.mjs
node editors/vscode/test/screenshots.mjs "$PWD/docs/images"
