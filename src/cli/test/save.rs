//! Appends a counterexample to a puzzle file.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use super::report::verdict_name;
use crate::cli::failure::Failure;
use crate::document::{Document, Options, rules};
use crate::model::{Message, messages};
use crate::text::{decode, line_ending};
use crate::{runner, system};

/// Returns what to tell the user. The bytes that the file has are never rewritten.
pub(super) fn append(path: &Path, failure: &runner::Failure) -> Result<Message, Failure> {
    let name = path.display().to_string();
    let old = match File::open(path).and_then(system::read_limited) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        read => read.map_err(|error| Failure::reading(&name, &error))?,
    };
    let before = Document::from_bytes(&old, Options::default());
    let trial = &failure.counterexample.trial;
    if before.cases.iter().any(|case| before.judge_input(case).as_ref() == Some(&trial.input)) {
        return Ok(already_there(name));
    }
    let title = failure.mistakes.first().map_or(verdict_name(failure.fault), |mistake| mistake.id);
    let gap = match before.text.chars().last() {
        None => "",
        Some('\n' | '\r') => "\n",
        Some(_) => "\n\n",
    };
    let case =
        format!("{gap}[{}] {title}\n{}= {}\n", trial.puzzle.name, trial.input, trial.expected);
    let encoding = decode(&old).encoding;
    let mark = if old.is_empty() { 0 } else { encoding.encode("").map_or(0, |mark| mark.len()) };
    let added = encoding
        .encode(&case.replace('\n', line_ending(&before.text)))
        .unwrap_or_default()
        .split_off(mark);

    let after = Document::from_bytes(&[&old[..], &added].concat(), Options::default());
    let errors = |it: &Document| {
        it.diagnostics.iter().filter(|it| it.is_error() && !it.is(&rules::NO_PUZZLE)).count()
    };
    let is_foreign = before.cases.is_empty()
        && !old.is_empty()
        && path.extension().is_none_or(|it| it != "shark");
    if is_foreign || errors(&after) > errors(&before) || after.cases.len() != before.cases.len() + 1
    {
        return Err(Failure(would_spoil(name)));
    }
    let file = OpenOptions::new().append(true).create(true).open(path);
    file.and_then(|mut file| file.write_all(&added))
        .map_err(|error| Failure::writing(&name, &error))?;
    Ok(saved(name, after.cases.len()))
}

messages! {
    saved(name, number) => "saved as case {number} of {name}", "{name}에 {number}번 케이스로 저장했습니다";
    already_there(name) => "{name} has this case already", "{name}에 이미 같은 케이스가 있습니다";
    would_spoil(name) =>
        "nothing was saved: {name} is no puzzle file, or its count or list of answers would not fit one more case",
        "저장하지 않았습니다. {name}의 내용이 문제 입력이 아니거나, 케이스를 더하면 케이스 수나 답 목록과 어긋납니다";
}
