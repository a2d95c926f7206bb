//! Every command of sharkls in the manual is run, and must print what the manual shows.

use std::fs;

use super::Doc;
use super::examples::examples;
use crate::support::*;

/// The case of the README, and the boards of a program that breaks its tie the wrong way.
const INPUT: &str = "3\n0 0 1\n0 9 0\n1 0 2\n";
const OUTPUT: &str = "0 0 1\n0 9 0\n1 0 2\n\n0 0 1\n0 0 0\n9 0 2\n";
/// In an output that a doc shows, it stands for any text.
const ELLIPSIS: &str = "...";

/// Runs the commands of each page in turn, in a folder with the files that the manual speaks of.
fn run_the_manual(is_wanted: impl Fn(&[&str]) -> bool) {
    let read = |name: &str| fs::read_to_string(path(name)).unwrap();
    let own = [("input.txt", INPUT.into()), ("output.txt", OUTPUT.into())];
    let mut files = Vec::from(own);
    files.push(("Main.java", read("editors/fixtures/Main.java")));
    let shipped = [
        "examples/baby.shark",
        "examples/teen.shark",
        "examples/adult.shark",
        "examples/broken/typos.shark",
        "examples/broken/wrong-size.shark",
        "examples/wrong.py",
    ];
    files.extend(shipped.map(|name| (name, read(name))));

    let mut count = 0;
    for doc in Doc::all().iter().filter(|doc| doc.is_of_the_manual()) {
        let folder = Folder::with(&files);
        for example in examples(doc) {
            // In a sentence, a bare `sharkls test` is a name and no call.
            let arguments = example.arguments().filter(|it| it.len() > 1 && is_wanted(it));
            let Some(arguments) = arguments else { continue };
            let ran = output(command(BINARY).current_dir(folder.path("")).args(&arguments), INPUT);
            let context = format!("{:?}: {arguments:?}\n{}{}", doc.path, ran.stdout, ran.stderr);
            assert_eq!(ran.status, expected_status(&arguments), "{context}");
            let mut rest = ran.stdout.as_str();
            for piece in example.output.split(ELLIPSIS).map(str::trim) {
                rest = rest.split_once(piece).unwrap_or_else(|| panic!("{piece}\n{context}")).1;
            }
            count += 1;
        }
    }
    assert!(count > 5);
}

fn expected_status(arguments: &[&str]) -> i32 {
    let is_faulty =
        |it: &&str| it.contains("broken/") || it.ends_with("wrong.py") || *it == "--compare";
    match arguments {
        ["check", "--kattis"] => 42,
        _ => arguments.iter().any(is_faulty).into(),
    }
}

#[test]
fn the_commands_of_the_manual_do_what_it_says() {
    run_the_manual(|arguments| arguments[0] != "test");
}

#[test]
#[ignore = "slow, and needs Python"]
fn the_tests_of_the_manual_do_what_it_says() {
    run_the_manual(|arguments| arguments[0] == "test");
}
