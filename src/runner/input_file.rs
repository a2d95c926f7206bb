//! A program that reads a file instead of standard input gets each case under that file's name.
//!
//! The program is first run as a judge would run it, and is left alone unless that fails and the
//! file makes a difference. The files lie on our desks: the user's own are never written.

use std::ffi::OsString;
use std::path::Path;

use super::analysis::listing::{self, FileName, missing_file};
use super::build::build;
use super::observation::{Fault, Observation};
use super::process::{Place, Program, Stop, is_within_reach};
use super::session::Session;
use super::solution::Source;
use super::trial::Trial;
use crate::model::messages;
use crate::system;

/// A program names a missing file by failing on it, so each costs a round of runs.
const MOST_ROUNDS: usize = 3;

pub(crate) struct InputFile {
    /// As the program calls it.
    pub name: String,
    pub line: Option<usize>,
    /// How the program fails without it.
    pub fault: Fault,
    /// False if it lies where we cannot put a case.
    pub is_supplied: bool,
}

/// Leaves the session with the program that can be tested, and with its runs on these trials.
pub(super) fn supply(
    session: &mut Session,
    source: Option<&Source>,
    trials: &[Trial],
) -> Result<Option<InputFile>, Stop> {
    session.run_list(&trying(), trials, |_| false)?;
    let missing = first_missing_file(&session.seen);
    let takes_stdin = session.seen.iter().any(|it| it.run.has_read_stdin) && missing.is_none();
    let has_no_clue = source.is_none() && missing.is_none();
    if takes_stdin || has_no_clue || session.seen.iter().all(Observation::is_right) {
        return Ok(None);
    }

    let names = source.map_or_else(Vec::new, |it| listing::file_names(&it.text, &it.tokens()));
    let mut program = on_a_desk(session, source, &names)?;
    // The rest are folders, which a program adds a name to.
    let files = names.iter().map(|name| &name.relative).filter(|name| !name.ends_with('/'));
    program.input_files = files.map(Into::into).collect();
    program.input_files.retain(|name| is_within_reach(name));
    let written = program.input_files.len();
    let mut adapted = Session::new(session.launcher, program, session.timeout);
    let still_missing = run_until_nothing_is_missing(&mut adapted, trials)?;
    let discovered = adapted.program.input_files.get(written).map(|it| it.display().to_string());

    let mut pairs = session.seen.iter().zip(&adapted.seen);
    let makes_a_difference = pairs.any(|(without, with)| !without.run.is_like(&with.run));
    if !makes_a_difference && missing.is_none() {
        return Ok(None);
    }
    let Some((name, line)) = name_and_line(discovered.or(missing), &names) else { return Ok(None) };
    // A command may need the current folder for more than its input.
    let runs_here = source.is_some() || adapted.seen.iter().any(|it| it.run.succeeded());
    let fault = session.seen[0].fault().unwrap_or(Fault::WrongAnswer);
    *session = adapted;
    Ok(Some(InputFile { name, line, fault, is_supplied: !still_missing && runs_here }))
}

/// Says whether a file is missing even so.
fn run_until_nothing_is_missing(session: &mut Session, trials: &[Trial]) -> Result<bool, Stop> {
    for _ in 0..MOST_ROUNDS {
        session.seen.clear();
        session.run_list(&trying(), trials, |_| false)?;
        match first_missing_file(&session.seen) {
            None => return Ok(false),
            Some(name) if is_within_reach(name.as_ref()) => {
                session.program.input_files.push(name.into())
            }
            Some(_) => break,
        }
    }
    Ok(true)
}

/// The program, made to look for its files on a desk. A script runs from a copy there, as it may
/// look beside itself.
fn on_a_desk(
    session: &Session,
    source: Option<&Source>,
    names: &[FileName],
) -> Result<Program, Stop> {
    let mut program = session.program.clone();
    if program.place == Place::CurrentFolder {
        program.arguments = program.arguments.iter().map(from_the_root).collect();
    }
    program.place = Place::Desk;
    let Some(source) = source else { return Ok(program) };
    let source = source.with_text(listing::with_relative_paths(&source.text, names));
    if let Some(script) = program.arguments[1..].iter_mut().find(|word| **word == *source.path) {
        session.launcher.put_on_every_desk(source.file_name(), source.bytes())?;
        *script = Path::new(".").join(source.file_name()).into();
        // Python finds the modules beside a script by its path.
        program.environment.extend(source.path.parent().map(|it| ("PYTHONPATH", it.into())));
    } else if source.is_edited && session.program.place == Place::Desk {
        return Ok(build(&source, session.launcher)?.program.unwrap_or(program));
    }
    Ok(program)
}

fn from_the_root(word: &OsString) -> OsString {
    if Path::new(word).is_file() { system::full_path(word.as_ref()).into() } else { word.clone() }
}

fn first_missing_file(runs: &[Observation]) -> Option<String> {
    runs.iter().find_map(|observation| missing_file(&observation.run.stderr))
}

/// The file that the program missed, or else the likeliest that its text names.
fn name_and_line(missing: Option<String>, names: &[FileName]) -> Option<(String, Option<usize>)> {
    let written = match &missing {
        Some(missing) => names.iter().find(|it| missing.replace('\\', "/").ends_with(&it.relative)),
        None => names.iter().find(|name| name.is_opened).or(names.first()),
    };
    match written {
        Some(name) => Some((name.as_written.clone(), Some(name.line))),
        None => missing.map(|name| (name, None)),
    }
}

messages! {
    trying() => "running a first input", "첫 입력을 실행하는 중";
}
