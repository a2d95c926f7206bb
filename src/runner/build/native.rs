//! C and C++.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Build, BuildNotes, Builder, Language};
use crate::runner::process::{Place, STACK_BYTES, Stop};
use crate::system;

/// A version of C++.
#[derive(Clone, Copy)]
pub(crate) struct Standard {
    pub name: &'static str,
    flag: &'static str,
}

/// The judge's usual choice comes first. Older compilers know the new ones by their draft names.
const STANDARDS: [Standard; 4] = [
    Standard { name: "C++17", flag: "-std=gnu++17" },
    Standard { name: "C++20", flag: "-std=gnu++2a" },
    Standard { name: "C++14", flag: "-std=gnu++14" },
    Standard { name: "C++23", flag: "-std=gnu++2b" },
];

/// How GCC and Clang say that a name is taken.
const CLASH_WORDINGS: [&str; 3] = ["different kind of", "is ambiguous", "conflicting declaration"];

impl Standard {
    pub const USUAL: Standard = STANDARDS[0];
}

impl Builder<'_> {
    pub(super) fn native(&self, language: Language) -> Result<Build, Stop> {
        let compiler = compiler(language);
        let has_standard = compiler.iter().any(|it| it.to_string_lossy().starts_with("-std="));
        let standard = if language == Language::C { "-std=gnu11" } else { Standard::USUAL.flag };
        let mut first = self.attempt(&compiler, language, (!has_standard).then_some(standard))?;
        let Err(errors) = &first.program else { return Ok(first) };
        let clashes = clashing_names(errors, self.source.file_name());
        if language == Language::Cpp && !has_standard {
            for &standard in &STANDARDS[1..] {
                let Build { program, .. } =
                    self.attempt(&compiler, language, Some(standard.flag))?;
                if program.is_ok() {
                    let notes = BuildNotes { standard: Some(standard), clashes };
                    return Ok(Build { program, notes });
                }
            }
        }
        first.notes.clashes = clashes;
        Ok(first)
    }

    fn attempt(
        &self,
        compiler: &[OsString],
        language: Language,
        standard: Option<&str>,
    ) -> Result<Build, Stop> {
        let binary = self.launcher.build_folder().join("solution");
        let binary = binary.with_extension(env::consts::EXE_EXTENSION);
        let name = if language == Language::C { "c" } else { "c++" };
        let flags = standard.into_iter().chain(["-O2", "-DONLINE_JUDGE", "-DBOJ", "-x", name]);
        let mut words = compiler.to_vec();
        words.extend(flags.map(OsString::from).chain(stack_flag()));
        if let Some(folder) = self.source.path.parent().filter(|_| self.source.is_edited) {
            words.extend(["-iquote".into(), folder.into()]);
        }
        words.extend([self.file_to_compile()?.into(), "-o".into(), binary.clone().into()]);
        words.push("-lm".into());
        let run = self.compile(&self.program(Place::BuildFolder, words))?;
        Ok(Build::after(run, self.program(Place::Desk, [binary])))
    }

    fn file_to_compile(&self) -> Result<PathBuf, Stop> {
        if !self.source.is_edited {
            return Ok(self.source.path.clone());
        }
        let copy = self.launcher.build_folder().join(self.source.file_name());
        fs::write(&copy, self.source.bytes())?;
        Ok(copy)
    }
}

/// The variable may hold arguments too, as in "ccache g++", unless it is one path.
fn compiler(language: Language) -> Vec<OsString> {
    let (variable, usual) = match language {
        Language::C => ("CC", if cfg!(windows) { "gcc" } else { "cc" }),
        _ => ("CXX", "c++"),
    };
    match env::var_os(variable).filter(|it| !it.to_string_lossy().trim().is_empty()) {
        Some(path) if Path::new(&path).is_file() => vec![system::full_path(path.as_ref()).into()],
        Some(words) => words.to_string_lossy().split_whitespace().map(Into::into).collect(),
        None => vec![usual.into()],
    }
}

/// On Linux the stack's size is inherited. Elsewhere the linker writes it into the program.
fn stack_flag() -> Option<OsString> {
    match env::consts::OS {
        "windows" => Some(format!("-Wl,--stack,{STACK_BYTES}").into()),
        "macos" => Some(format!("-Wl,-stack_size,{STACK_BYTES:#x}").into()),
        _ => None,
    }
}

/// The names in errors of that kind whose notes point to the other declaration in a header.
fn clashing_names(compiler_output: &str, own_file: &Path) -> Vec<String> {
    let own_file = own_file.to_string_lossy();
    let is_note_in_a_header = |line: &str| line.contains("note: ") && !line.contains(&*own_file);
    let mut names = Vec::new();
    for error in compiler_output.split("error: ").skip(1) {
        let message = error.lines().next().unwrap_or_default();
        let is_clash = CLASH_WORDINGS.iter().any(|wording| message.contains(wording))
            && !message.contains("overload")
            && error.lines().any(is_note_in_a_header);
        let name = declared_name(message).filter(|it| is_clash && !names.contains(it));
        names.extend(name);
    }
    names
}

/// `time`, from a message that quotes `time`, `int time` or `int time [20][20]`.
fn declared_name(message: &str) -> Option<String> {
    let quoted = message.split(['\'', '‘', '’']).nth(1)?;
    let declarator = quoted.split(['[', '(']).next()?.trim_end();
    declarator.rsplit(|it: char| !it.is_alphanumeric() && it != '_').next().map(Into::into)
}
