# shellcheck shell=bash
# Remakes docs/images from the real VS Code

use_editors
use_browser
use_sharkls
node editors/vscode/build.mjs
node editors/vscode/test/screenshots.mjs "$PWD/docs/images"
