#!/usr/bin/env bash
# [FILTER...] All of `cargo test`, built for Windows and run under Wine

source .ci/tools.sh

use_wine
export WINEPREFIX=$tools/wine-prefix WINEDEBUG=-all
# Most users have a Korean Windows. Wine takes its language and code page from the locale.
[[ -f /usr/share/i18n/locales/ko_KR ]] || from_debian locales
mkdir -p "$WINEPREFIX"
localedef -i ko_KR -f UTF-8 "$WINEPREFIX/ko_KR.UTF-8"
export LOCPATH=$WINEPREFIX CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER="env LC_ALL=ko_KR.UTF-8 wine"

# Rust's standard library needs this, and Wine 8 lacks it.
require x86_64-w64-mingw32-g++=g++-mingw-w64-x86-64-posix
env LC_ALL=ko_KR.UTF-8 wineboot --init
x86_64-w64-mingw32-gcc -shared tests/windows/prng.c \
  -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"

CARGO_PROFILE_TEST_OPT_LEVEL=0 cargo_for x86_64-pc-windows-gnu test --lib --test it --no-fail-fast "$@"
