//! Fails if a public item is gone or has changed: `api-diff OLD.json NEW.json`, both from rustdoc.

use std::process::ExitCode;

use public_api::Builder;
use public_api::diff::PublicApiDiff;

fn main() -> Result<ExitCode, public_api::Error> {
    let read = |place| {
        let path = std::env::args().nth(place).expect("two files are named");
        Builder::from_rustdoc_json(path).omit_blanket_impls(true).build()
    };
    let diff = PublicApiDiff::between(read(1)?, read(2)?);
    for item in &diff.added {
        println!("added: {item}");
    }
    for item in &diff.removed {
        println!("REMOVED: {item}");
    }
    for item in &diff.changed {
        println!("CHANGED: {}\n     to: {}", item.old, item.new);
    }
    let is_kept = diff.removed.is_empty() && diff.changed.is_empty();
    Ok(if is_kept { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
