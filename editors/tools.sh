# shellcheck shell=bash
# Sourced by `test` and `screenshots`: installs what they need and lacks, and packs the extension.

editors=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
repository=$(dirname "$editors")
tools=${SHARKLS_TOOLS:-$repository/.tools/conda}
oldest_nvim=$tools/envs/nvim-0.11

# Usage: from_conda_forge FOLDER PROGRAM[=VERSION]...
from_conda_forge() {
  local folder=$1 package action=create
  shift
  for package; do
    [[ -x $folder/bin/${package%%=*} ]] && continue
    if ! command -v micromamba >/dev/null; then
      echo "${package%%=*} is missing from $folder, and installing it needs micromamba." >&2
      exit 1
    fi
    [[ -d $folder/conda-meta ]] && action=install
    micromamba "$action" --yes --quiet --prefix "$folder" --override-channels -c conda-forge "$@"
    return
  done
}

from_debian() {
  local sudo=()
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

from_conda_forge "$tools" code-server=4.114 nvim=0.12 selene=0.29 stylua=2.5 lua-language-server=3.17
from_conda_forge "$oldest_nvim" nvim=0.11
if ! command -v chromium >/dev/null || [[ -z $(fc-list :lang=ko) ]]; then
  from_debian chromium fontconfig fonts-dejavu-core fonts-noto-cjk
fi

# code-server runs whichever node it finds, and starts extensions only under its own.
export PATH=$tools/bin:$PATH

if [[ ! $editors/vscode/node_modules/.package-lock.json -nt $editors/vscode/package-lock.json ]]; then
  npm --prefix "$editors/vscode" ci
fi

node "$editors/vscode/build.mjs"
export SHARKLS_BINARY=$editors/vscode/server/sharkls
