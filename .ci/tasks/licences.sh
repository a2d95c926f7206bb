#!/usr/bin/env bash
# The licence of every crate, against the list in .ci/deny.toml

source .ci/tools.sh

use_linters
cargo deny --locked check --config .ci/deny.toml licenses
