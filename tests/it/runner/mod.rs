//! `sharkls test`, with real compilers. Some tests need c++, a JDK or Python 3.

mod languages;
mod mistakes;
mod unruly;

use std::fs;
use std::io::Write;
use std::process::Command;

use crate::support::*;

/// Whether a test must be skipped for want of a tool. It says so past the harness's capture.
fn lacks(tool: &str) -> bool {
    let is_missing =
        !Command::new(tool).arg("--version").output().is_ok_and(|it| it.status.success());
    if is_missing {
        assert!(std::env::var_os("CI").is_none(), "{tool} is needed");
        let thread = std::thread::current();
        _ = writeln!(
            std::io::stderr(),
            "SKIPPED, as {tool} is missing: {}",
            thread.name().unwrap()
        );
    }
    is_missing
}

fn solution(name: &str) -> String {
    fs::read_to_string(path("tests/solutions").join(name)).unwrap()
}

/// The command, with a temporary folder of its own.
fn tester(folder: &Folder, arguments: &[&str]) -> Command {
    fs::create_dir_all(folder.path("tmp")).unwrap();
    let mut command = folder.command();
    command.env("TMPDIR", folder.path("tmp")).args(["test", "--budget", "0.2"]).args(arguments);
    command
}

#[track_caller]
fn assert_nothing_is_left(folder: &Folder) {
    assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 0);
}

#[track_caller]
fn test(folder: &Folder, arguments: &[&str]) -> Output {
    let output = output(&mut tester(folder, arguments), "");
    assert_nothing_is_left(folder);
    output
}

/// A folder whose `main.cpp` is a solution with one bug switched on.
fn with_bug(puzzle: &str, id: &str) -> Folder {
    let source = format!(
        "#define {}\n{}",
        id.to_uppercase().replace('-', "_"),
        solution(&format!("{puzzle}.cpp"))
    );
    Folder::with(&[("main.cpp", source)])
}
