name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The tasks install Debian's packages.
    container: rust:1.95-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          # The check of the API needs the released commit.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
      - run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          rustup component add rustfmt clippy
          rustup target add x86_64-pc-windows-gnu wasm32-unknown-unknown
      - run: .ci/run

  native:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --locked
      - name: Test a solution in each language with the system's own tools
        run: |
          for solution in teen.c teen.cpp Adult.java baby.py baby.js; do
            cargo run --locked -- test "tests/solutions/$solution" --budget 1
          done
