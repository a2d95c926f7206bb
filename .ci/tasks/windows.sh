#!/usr/bin/env bash
# The packaged sharkls.exe under Wine, with the Windows builds of GCC, Java, Python and Node.js

source .ci/tools.sh

triple=x86_64-pc-windows-gnu
PROFILE=${PROFILE:-debug} .ci/run release "$triple"

use_wine
[[ -f /usr/share/i18n/locales/ko_KR ]] || from_debian locales
from_conda_forge windows/python --platform win-64 python=3.12
from_conda_forge windows/java --platform win-64 --no-deps openjdk=17
from_conda_forge windows/node --platform win-64 --no-deps nodejs=20
# GCC 5.3, like the MinGW of old tutorials and of Dev-C++.
from_conda_forge windows/old-mingw --platform win-64 m2w64-gcc

use_python
archives=("$target"/dist/sharkls-*-"$triple".zip)
SHARKLS_ARCHIVE=${archives[-1]} SHARKLS_WINDOWS_TOOLS=$tools/windows \
  "$python" -m pytest --quiet -p no:cacheprovider tests/windows "$@"
