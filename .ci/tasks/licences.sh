# shellcheck shell=bash
# The licence of every crate, against the list in .ci/deny.toml

use_linters
cargo deny --locked check --config .ci/deny.toml licenses
