#!/usr/bin/env bash
# `cargo check` for macOS

source .ci/tools.sh

# The project's own version of Rust has no such package.
version=1.96.0
from_conda_forge macos --no-deps "rust=$version" \
  "rust-std-x86_64-unknown-linux-gnu=$version" "rust-std-aarch64-apple-darwin=$version"
PATH=$tools/macos/bin:$PATH CARGO_TARGET_DIR=$target/macos \
  cargo check --locked --target aarch64-apple-darwin
