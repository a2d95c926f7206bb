//! The web page's module under Node.js, beside the same core as native code.

use std::process::Command;

use crate::{Bench, in_repository, median, timed};

const ROUNDS: usize = 41;
const MOST_TIMES_NATIVE: f64 = 4.0;

/// The files state their answers, so to read one is to solve its ten cases.
pub fn reading(bench: &mut Bench) {
    let built = Command::new(in_repository(".ci/run")).arg("web").output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let module = in_repository(env!("CARGO_TARGET_TMPDIR"))
        .with_file_name("web/wasm32-unknown-unknown/web/sharkls.wasm");
    for name in ["baby", "teen", "adult", "adult-one-colour"] {
        let path = in_repository(&format!("tests/cases/largest/{name}.shark"));
        let text = std::fs::read_to_string(&path).unwrap();
        let read = || assert_eq!(sharkls::analyze(&text).diagnostics().count(), 0);
        let native = median((0..ROUNDS).map(|_| timed(read)).collect());

        let mut node = Command::new("node");
        node.arg(in_repository("benches/web.mjs")).args([&module, &path]).arg(ROUNDS.to_string());
        let printed = String::from_utf8(node.output().unwrap().stdout).unwrap();
        let web: f64 = printed.trim().parse().expect("Node.js 22.18 or later is on the PATH");
        let ratio = web / native;
        let figure =
            format!("{name}: {:.2} ms against {:.2} ms, {ratio:.1}x", web * 1e3, native * 1e3);
        bench.report(figure, "4x", ratio <= MOST_TIMES_NATIVE);
    }
}
