# shellcheck shell=bash
# Installs what a task needs and the machine lacks: from Debian, or else into .tools.

set -euo pipefail

tools=$PWD/.tools
target=${CARGO_TARGET_DIR:-$PWD/target}

# The slow tests need an optimised sharkls. Level 1 builds hardly sooner, and would call the
# unoptimised copies of generic functions that its dependencies have.
export CARGO_PROFILE_TEST_OPT_LEVEL=2
# Optimising across code generation units would cost more than it saves.
export CARGO_PROFILE_TEST_LTO=off

# Usage: one_at_a_time COMMAND...
# Tasks run side by side, and two of them must not install, or pack the extension, at once.
one_at_a_time() {
  mkdir -p "$tools"
  if command -v flock >/dev/null; then
    (flock 9 && "$@") 9>"$tools/.lock"
  else
    "$@"
  fi
}

# Usage: from_debian PACKAGE...
from_debian() {
  local sudo=()
  ((EUID == 0)) || sudo=(sudo)
  one_at_a_time "${sudo[@]}" apt-get update -qq
  one_at_a_time "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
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
  one_at_a_time micromamba create --yes --quiet --prefix "$folder" \
    --override-channels -c conda-forge "$@"
  echo "$*" >"$folder/.installed"
}

# Sets $python to one that has pytest and ruff.
use_python() {
  python=$tools/python/bin/python
  python3 -c 'import ensurepip' 2>/dev/null || from_debian python3-venv
  [[ -x $python ]] || one_at_a_time python3 -m venv "$tools/python"
  one_at_a_time "$python" -m pip install --quiet --disable-pip-version-check \
    --requirement tests/requirements.txt
}

use_linters() {
  from_conda_forge linters actionlint=1.7 cargo-deny=0.19 shellcheck=0.11
  export PATH=$PATH:$tools/linters/bin
}

use_npm_packages() {
  local folder
  for folder in editors/{vscode,web}; do
    [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
      npm --prefix "$folder" ci
  done
}

use_node() {
  (($(node --print 'parseInt(process.versions.node)' 2>/dev/null || echo 0) >= 22)) || use_editors
  use_npm_packages
}

# Puts the editors, their linters and Node.js on the PATH. code-server runs whichever node it
# finds, and starts extensions only under its own.
use_editors() {
  from_conda_forge editors code-server=4.114 nvim=0.12 selene=0.29 stylua=2.5 lua-language-server=3.17
  export PATH=$tools/editors/bin:$PATH
  use_npm_packages
}

use_browser() {
  if ! command -v chromium-headless-shell >/dev/null || [[ -z $(fc-list :lang=ko) ]]; then
    from_debian chromium-headless-shell fontconfig fonts-dejavu-core fonts-noto-cjk
  fi
}

# The preloader reserves the addresses that Windows fixes. Without it one of them is now and then in
# use already, and the program does not start.
use_wine() {
  [[ -e /usr/lib/wine/wine64-preloader ]] || from_debian wine wine64 wine64-preloader
}

# Sets $SHARKLS_BINARY to the debug build, unless it names another already.
use_sharkls() {
  if [[ -z ${SHARKLS_BINARY:-} ]]; then
    cargo build --locked
    export SHARKLS_BINARY=$target/debug/sharkls
  fi
}

# Usage: cargo_for TRIPLE COMMAND [FLAG...]
cargo_for() {
  local triple=$1
  shift
  if [[ $triple == x86_64-pc-windows-gnu ]]; then
    require x86_64-w64-mingw32-g++=g++-mingw-w64-x86-64-posix
  fi
  if [[ -d $(rustc --print target-libdir --target "$triple") ]]; then
    cargo "$@" --locked --target "$triple"
  else
    use_sysroot "$triple"
    RUSTFLAGS="${RUSTFLAGS:-} --sysroot $sysroot" cargo "$@" --locked --target "$triple"
  fi
}

# Usage: use_sysroot TRIPLE
# Sets $sysroot to a folder with the target's standard library, for where rustup has not installed
# that. It is built from its source once, which needs a copy of the toolchain to put the source in.
use_sysroot() {
  local triple=$1 version work
  version=$(rustc --version | cut -d' ' -f2)
  sysroot=$tools/sysroot-$version
  [[ -d $sysroot/lib/rustlib/$triple/lib ]] && return

  local rust=$tools/rust-$version
  from_conda_forge "rust-$version" --no-deps "rust-src=$version"
  [[ -x $rust/bin/cargo ]] || cp -r "$(rustc --print sysroot)"/{lib,bin} "$rust"
  work=$(mktemp -d)
  cargo new --quiet --lib --vcs none "$work/empty"
  # LTO needs the bitcode.
  PATH=$rust/bin:$PATH RUSTC_BOOTSTRAP=1 RUSTFLAGS="-C embed-bitcode=yes" \
    cargo build --quiet --release -Zbuild-std=std,panic_abort,test --target "$triple" \
    --manifest-path "$work/empty/Cargo.toml" --target-dir "$work"
  mkdir -p "$work/lib" "$sysroot/lib/rustlib/$triple"
  cp "$work/$triple"/release/deps/*.rlib "$work/lib"
  mv "$work/lib" "$sysroot/lib/rustlib/$triple"
  rm -r "$work"
}
