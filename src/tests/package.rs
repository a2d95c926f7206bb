//! Keeps the repository installable.

use super::root;

/// With a second package outside a hidden folder, `cargo install --git URL` refuses to choose.
#[test]
fn cargo_finds_one_package() {
    let files = ignore::WalkBuilder::new(root()).require_git(false).build().map(Result::unwrap);
    let manifests = files.filter(|it| it.file_name() == "Cargo.toml").map(|it| it.into_path());
    assert_eq!(manifests.collect::<Vec<_>>(), [root().join("Cargo.toml")]);
}
