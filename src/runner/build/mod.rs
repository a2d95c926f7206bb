//! Turns a source file into a program that can be run.

mod java_names;
mod jvm;
mod native;
mod script;

pub(crate) use native::Standard;

use std::ffi::OsString;
use std::io;
use std::time::Duration;

use super::process::{Launcher, Place, Program, Run, Stop};
use super::solution::Source;
use crate::model::messages;
use crate::puzzles::TimeLimit;

const COMPILE_TIME: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    C,
    Cpp,
    Java,
    Kotlin,
    Python,
    JavaScript,
}

pub(super) struct Build {
    /// Or what the compiler said.
    pub program: Result<Program, String>,
    pub notes: BuildNotes,
}

/// What stands between a C or C++ program and its compiler.
#[derive(Default)]
pub(crate) struct BuildNotes {
    /// The standard that it needs, if that is not the usual one.
    pub standard: Option<Standard>,
    /// Its global names that the library has too.
    pub clashes: Vec<String>,
}

struct Builder<'a> {
    launcher: &'a Launcher,
    source: &'a Source,
}

pub(super) fn build(source: &Source, launcher: &Launcher) -> Result<Build, Stop> {
    let builder = Builder { launcher, source };
    match Language::of(source) {
        Some(language @ (Language::C | Language::Cpp)) => builder.native(language),
        Some(Language::Java) => builder.java(),
        Some(Language::Kotlin) => builder.kotlin(),
        Some(Language::Python) => builder.python(),
        Some(Language::JavaScript) => builder.javascript(),
        None => Err(Stop::Trouble(unknown_language(source.file_name().display().to_string()))),
    }
}

impl Language {
    pub fn of(source: &Source) -> Option<Language> {
        Some(match source.path.extension()?.to_string_lossy().to_lowercase().as_str() {
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "java" => Language::Java,
            "kt" => Language::Kotlin,
            "py" => Language::Python,
            "js" | "cjs" | "mjs" => Language::JavaScript,
            _ => return None,
        })
    }

    /// The judge's limit with the extra time that it is known to give this language.
    pub fn seconds_allowed(self, limit: TimeLimit) -> u32 {
        match self {
            Language::Java if limit.has_extra_time => 2 * limit.seconds + 1,
            Language::Python if limit.has_extra_time => 3 * limit.seconds + 2,
            _ => limit.seconds,
        }
    }
}

impl Build {
    fn after(compiler: Run, program: Program) -> Build {
        let program = match compiler.succeeded() {
            true => Ok(program),
            false => Err(compiler.stderr + &compiler.stdout),
        };
        Build { program, notes: BuildNotes::default() }
    }
}

impl Builder<'_> {
    fn compile(&self, compiler: &Program) -> Result<Run, Stop> {
        let run = self.launcher.run_alone(&compiling(), compiler, "", COMPILE_TIME)?;
        // A compiler removes its files when it fails, so the disk may have room again by now.
        if !run.succeeded() && run.stderr.contains("No space left on device") {
            return Err(io::Error::from(io::ErrorKind::StorageFull).into());
        }
        Ok(run)
    }

    /// Whatever the program writes lands in our folder, and goes with it.
    fn program<Word>(&self, place: Place, words: impl IntoIterator<Item = Word>) -> Program
    where
        Word: Into<OsString>,
    {
        Program {
            arguments: words.into_iter().map(Into::into).collect(),
            environment: vec![("TMPDIR", self.launcher.build_folder().into())],
            place,
            ..Program::default()
        }
    }
}

messages! {
    compiling() => "compiling", "컴파일하는 중";
    unknown_language(name) =>
        "{name} is not a .c, .cpp, .java, .kt, .py or .js file: for anything else, give its command after --",
        "{name}의 확장자가 .c, .cpp, .java, .kt, .py, .js가 아닙니다. 다른 프로그램은 -- 뒤에 실행 명령을 적으세요";
}
