#!/usr/bin/env bash
# [FILTER...] All of `cargo test`, built for Windows and run under Wine

source .ci/tools.sh

use_wine
export WINEPREFIX=$tools/wine-prefix WINEDEBUG=-all CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
# Wine takes the encoding of file names from the locale.
export LC_ALL=C.UTF-8
CARGO_PROFILE_TEST_OPT_LEVEL=0 cargo_for x86_64-pc-windows-gnu test --lib --test it --no-fail-fast "$@"
