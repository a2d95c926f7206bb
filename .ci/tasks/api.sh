#!/usr/bin/env bash
# [COMMIT...] Fails if a public Rust item of a released commit is gone or has changed

source .ci/tools.sh

releases=("$@")
((${#releases[@]} > 0)) || releases=(934f85c 24e609d)

CARGO_PROFILE_DEV_DEBUG=false cargo build --quiet --locked \
  --manifest-path .ci/api-diff/Cargo.toml --target-dir "$tools/public-api"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# JSON is an unstable format. Only rustdoc may see the variable that allows it, or Cargo would
# rebuild every crate, now and again for the next task.
cat >"$work/rustdoc" <<'SCRIPT'
#!/bin/sh
RUSTC_BOOTSTRAP=sharkls exec rustdoc "$@"
SCRIPT
chmod +x "$work/rustdoc"

# Usage: describe FOLDER FILE
describe() {
  RUSTDOC=$work/rustdoc cargo rustdoc --quiet --locked --lib --manifest-path "$1/Cargo.toml" \
    --target-dir "$target" -- -Zunstable-options --output-format json
  mv "$target/doc/sharkls.json" "$2"
}
describe . "$work/now.json"

for release in "${releases[@]}"; do
  # A commit never changes, so its description is kept.
  described=$tools/public-api/$(git rev-parse "$release")-$(rustc --version | cut -d' ' -f2).json
  if [[ ! -f $described ]]; then
    mkdir "$work/released"
    git archive "$release" | tar -x --touch -C "$work/released"
    describe "$work/released" "$described"
    rm -r "$work/released"
  fi
  echo "Compared with $release:"
  "$tools/public-api/debug/api-diff" "$described" "$work/now.json"
done
