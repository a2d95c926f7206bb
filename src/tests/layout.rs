//! Keeps the layers apart, and the repository installable.

use std::fs;
use std::path::PathBuf;

use super::root;
use crate::puzzles::PUZZLES;

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => [path.with_extension("rs")].into_iter().filter(|it| it.is_file()).collect(),
    }
}

/// The rules of docs/architecture.md.
#[test]
fn imports_point_one_way() {
    const LAYERS: [&str; 10] =
        ["text", "model", "puzzles", "document", "render", "ide", "system", "runner", "lsp", "cli"];
    for (place, layer) in LAYERS.into_iter().enumerate() {
        let mut forbidden: Vec<String> =
            LAYERS[place + 1..].iter().map(|it| format!("crate::{it}")).collect();
        if layer != "lsp" {
            forbidden.extend(["tower_lsp", "tokio", "ropey"].map(String::from));
        }
        if LAYERS[..place].iter().all(|&it| it != "ide") {
            forbidden.extend(["std::fs", "std::io", "std::env", "std::process"].map(String::from));
        }
        let files = sources(root().join("src").join(layer));
        assert!(!files.is_empty());
        for file in files {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests").next().unwrap();
            let is_registry = file.ends_with("puzzles/mod.rs");
            let puzzles = PUZZLES
                .iter()
                .filter(|_| !is_registry)
                .flat_map(|it| [format!("{}::", it.name), format!("\"{}\" =>", it.name)]);
            for word in forbidden.iter().cloned().chain(puzzles) {
                assert!(!code.contains(&word), "{} uses {word}", file.display());
            }
        }
    }
}

/// With a second package outside a hidden folder, `cargo install --git URL` refuses to choose.
#[test]
fn cargo_finds_one_package() {
    let files = ignore::WalkBuilder::new(root()).require_git(false).build().map(Result::unwrap);
    let manifests = files.filter(|it| it.file_name() == "Cargo.toml").map(|it| it.into_path());
    assert_eq!(manifests.collect::<Vec<_>>(), [root().join("Cargo.toml")]);
}
