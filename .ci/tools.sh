# shellcheck shell=bash
# Installs what a task needs and the machine lacks: from Debian, or else into .tools.

set -euo pipefail

tools=$PWD/.tools
target=${CARGO_TARGET_DIR:-$PWD/target}

# Usage: from_debian PACKAGE...
from_debian() {
  local sudo=()
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Usage: require PROGRAM=PACKAGE...
require() {
  local pair missing=()
  for pair; do
    command -v "${pair%=*}" >/dev/null || missing+=("${pair#*=}")
  done
  ((${#missing[@]} == 0)) || from_debian "${missing[@]}"
}

# Usage: from_conda_forge NAME [FLAG...] PACKAGE...
# Fills .tools/NAME, unless it was filled with the same arguments before.
from_conda_forge() {
  local folder=$tools/$1
  shift
  [[ -f $folder/.installed && $(<"$folder/.installed") == "$*" ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "This task needs micromamba, to install: $*" >&2
    exit 1
  fi
  rm -rf "$folder"
  micromamba create --yes --quiet --prefix "$folder" --override-channels -c conda-forge "$@"
  echo "$*" >"$folder/.installed"
}

# Sets $python to one that has pytest and ruff.
use_python() {
  python=$tools/python/bin/python
  python3 -c 'import ensurepip' 2>/dev/null || from_debian python3-venv
  [[ -x $python ]] || python3 -m venv "$tools/python"
  "$python" -m pip install --quiet --disable-pip-version-check --requirement tests/requirements.txt
}

use_linters() {
  from_conda_forge linters actionlint=1.7 cargo-deny=0.19 shellcheck=0.11
  export PATH=$PATH:$tools/linters/bin
}

use_npm_packages() {
  if [[ ! editors/vscode/node_modules/.package-lock.json -nt editors/vscode/package-lock.json ]]; then
    npm --prefix editors/vscode ci
  fi
}

# Puts the editors, their linters and Node.js on the PATH. code-server runs whichever node it
# finds, and starts extensions only under its own.
use_editors() {
  from_conda_forge editors code-server=4.114 nvim=0.12 selene=0.29 stylua=2.5 lua-language-server=3.17
  export PATH=$tools/editors/bin:$PATH
  use_npm_packages
}

use_browser() {
  if ! command -v chromium >/dev/null || [[ -z $(fc-list :lang=ko) ]]; then
    from_debian chromium fontconfig fonts-dejavu-core fonts-noto-cjk
  fi
}

# Sets $SHARKLS_BINARY to the debug build, unless it names another already.
use_sharkls() {
  if [[ -z ${SHARKLS_BINARY:-} ]]; then
    cargo build --locked
    export SHARKLS_BINARY=$target/debug/sharkls
  fi
}

# Usage: cargo_for TRIPLE COMMAND [FLAG...]
# Where the target's standard library is not installed, it is built from its source. That needs a
# copy of the toolchain to put the source in.
cargo_for() {
  local triple=$1
  shift
  if [[ $triple == x86_64-pc-windows-gnu ]]; then
    require x86_64-w64-mingw32-g++=g++-mingw-w64-x86-64-posix
  fi
  if [[ -d $(rustc --print target-libdir --target "$triple") ]]; then
    cargo "$@" --locked --target "$triple"
    return
  fi
  local version rust
  version=$(rustc --version | cut -d' ' -f2)
  rust=$tools/rust-$version
  from_conda_forge "rust-$version" --no-deps "rust-src=$version"
  [[ -x $rust/bin/cargo ]] || cp -r "$(rustc --print sysroot)"/{lib,bin} "$rust"
  PATH=$rust/bin:$PATH RUSTC_BOOTSTRAP=1 cargo "$@" --locked -Zbuild-std=std --target "$triple"
}
