#!/usr/bin/env bash
# [COMMIT] Fails if a public Rust item of the released commit is gone or has changed

source .ci/tools.sh

released=${1:-934f85c}

# The version goes with the format of this Rust's rustdoc.
[[ -x $tools/public-api/bin/cargo-public-api ]] || CARGO_PROFILE_DEV_DEBUG=false \
  cargo install --quiet --debug --locked --root "$tools/public-api" cargo-public-api@0.52.0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/released"
git archive "$released" | tar -x --touch -C "$work/released"

# Usage: describe FOLDER FILE
describe() {
  RUSTC_BOOTSTRAP=sharkls cargo rustdoc --quiet --locked --lib --manifest-path "$1/Cargo.toml" \
    --target-dir "$target" -- -Zunstable-options --output-format json
  mv "$target/doc/sharkls.json" "$2"
}
describe "$work/released" "$work/old.json"
describe . "$work/new.json"

RUST_BACKTRACE=0 "$tools/public-api/bin/cargo-public-api" public-api --omit blanket-impls \
  diff --deny removed --deny changed "$work/old.json" "$work/new.json"
