#!/usr/bin/env bash
# Builds the web page, as the one file target/dist/sharkls.html

source .ci/tools.sh

triple=wasm32-unknown-unknown
# A folder of its own, so that it waits for no other build.
CARGO_TARGET_DIR=$target/web cargo_for "$triple" rustc --lib --crate-type cdylib --profile web

use_node
node editors/web/build.mjs "$target/web/$triple/web/sharkls.wasm" "$target/dist/sharkls.html"
