//! Python and JavaScript, where a syntax error counts as a compile error.

use std::ffi::OsString;
use std::path::Path;

use super::{Build, Builder};
use crate::runner::process::{Place, Program, Stop};

/// Checks the syntax, and prints the interpreter itself, as `python3` may be a slow wrapper.
const CHECK_PYTHON: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

impl Builder<'_> {
    pub(super) fn python(&self) -> Result<Build, Stop> {
        let python = |place, words: &[&str]| {
            let mut program = self.script(place, words);
            let settings = [("PYTHONUTF8", "1".into()), ("PYTHONDONTWRITEBYTECODE", "1".into())];
            program.environment.extend(settings);
            program
        };
        let usual = if cfg!(windows) { "python" } else { "python3" };
        // The user's folder may choose the version of Python.
        let checked = self.compile(&python(Place::CurrentFolder, &[usual, "-c", CHECK_PYTHON]))?;
        let chosen = Some(checked.stdout.trim()).filter(|it| Path::new(it).is_file());
        let program = python(Place::Desk, &[chosen.unwrap_or(usual)]);
        Ok(Build::after(checked, program))
    }

    pub(super) fn javascript(&self) -> Result<Build, Stop> {
        let checked = self.compile(&self.script(Place::Desk, &["node", "--check"]))?;
        Ok(Build::after(checked, self.script(Place::Desk, &["node"])))
    }

    /// The words, and then the source file.
    fn script(&self, place: Place, words: &[&str]) -> Program {
        let words = words.iter().map(OsString::from);
        self.program(place, words.chain([self.source.path.clone().into()]))
    }
}
