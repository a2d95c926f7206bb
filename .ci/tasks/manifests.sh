#!/usr/bin/env bash
# [ADDRESS] Checks the manifests against their registries' rules, after writing an address into them

source .ci/tools.sh

use_node
# The project has no address of its own. A release gives that of the repository where it runs.
if (($# > 0)); then
  manifest=$(awk -v address="$1" '{ print } /^license = / { print "repository = \"" address "\"" }' Cargo.toml)
  echo "$manifest" >Cargo.toml
  (cd editors/vscode && npm pkg set repository.type=git "repository.url=$1")
fi
node editors/vscode/manifests.mjs
