#!/usr/bin/env bash
# The web page in Chromium, opened from the disk

source .ci/tools.sh

.ci/run web
use_editors
use_browser
use_sharkls
SHARKLS_PAGE=$target/dist/sharkls.html npm --prefix editors/web --silent test
