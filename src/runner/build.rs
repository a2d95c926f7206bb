//! Turns a source file into a program that can be run.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Stop;
use super::java::JavaSource;
use super::launcher::{Launcher, Program, scratch_failed};
use super::run::Run;
use crate::model::messages;
use crate::system;
use crate::text::decode;

const COMPILE_TIME: Duration = Duration::from_secs(120);

/// Checks the syntax, and prints the interpreter itself, as `python3` may be a slow wrapper.
const CHECK_PYTHON: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

pub(crate) enum Solution {
    Source(PathBuf),
    /// A program and its arguments. Never empty.
    Command(Vec<OsString>),
}

pub(super) enum Built {
    Ready(Program),
    /// What the compiler said.
    Refused(String),
}

impl Built {
    fn after(compiler: Run, program: Program) -> Built {
        match compiler.succeeded() {
            true => Built::Ready(program),
            false => Built::Refused(compiler.stderr + &compiler.stdout),
        }
    }
}

pub(super) fn build(solution: &Solution, launcher: &Launcher) -> Result<Built, Stop> {
    let path = match solution {
        Solution::Source(path) => path,
        Solution::Command(arguments) => {
            return Ok(Built::Ready(Program {
                arguments: arguments.clone(),
                ..Program::default()
            }));
        }
    };
    let name = path.display().to_string();
    let unreadable = |error: std::io::Error| {
        Stop::Trouble(system::cannot_read(name.as_str(), error.to_string()))
    };
    let bytes = File::open(path).and_then(system::read_limited).map_err(unreadable)?;
    let path = std::path::absolute(path).map_err(unreadable)?;
    let builder = Builder { launcher, path: &path };
    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "c" => builder.native("CC", "cc", "c"),
        "cpp" | "cc" | "cxx" | "c++" => builder.native("CXX", "c++", "c++"),
        "java" => builder.java(&decode(&bytes).text),
        "py" => builder.python(),
        _ => Err(Stop::Trouble(unknown_language(name))),
    }
}

struct Builder<'a> {
    launcher: &'a Launcher,
    path: &'a Path,
}

impl Builder<'_> {
    fn native(&self, variable: &str, usual: &str, language: &str) -> Result<Built, Stop> {
        let binary =
            self.launcher.folder().join("solution").with_extension(env::consts::EXE_EXTENSION);
        let chosen = env::var_os(variable).filter(|it| !it.to_string_lossy().trim().is_empty());
        // The variable may hold arguments too, as in "ccache g++", unless it is one path.
        let mut arguments: Vec<OsString> = match chosen {
            Some(compiler) if Path::new(&compiler).is_file() => {
                vec![std::path::absolute(compiler).map_err(scratch_failed)?.into()]
            }
            Some(compiler) => {
                compiler.to_string_lossy().split_whitespace().map(Into::into).collect()
            }
            None => {
                vec![if cfg!(windows) { usual.replace("cc", "gcc") } else { usual.into() }.into()]
            }
        };
        if language == "c++"
            && !arguments.iter().any(|it| it.to_string_lossy().starts_with("-std="))
        {
            arguments.push("-std=gnu++20".into());
        }
        arguments.extend(["-O2", "-DONLINE_JUDGE", "-DBOJ", "-x", language].map(Into::into));
        arguments.extend([self.path.into(), "-o".into(), binary.clone().into(), "-lm".into()]);
        Ok(Built::after(self.compile(self.program(arguments))?, self.program([binary])))
    }

    /// The source is copied in UTF-8, under the name that javac demands, and every path is
    /// relative: the JVM cannot read a Korean path in the C locale.
    fn java(&self, text: &str) -> Result<Built, Stop> {
        let source = JavaSource::scan(text);
        let file = format!("{}.java", source.public_class.as_deref().unwrap_or("Main"));
        fs::write(self.launcher.folder().join(&file), text).map_err(scratch_failed)?;
        let tool = |name: &str, arguments: &[&str]| {
            let home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
            let path = home.map_or(name.into(), |home| Path::new(&home).join("bin").join(name));
            let mut program = self
                .program(std::iter::once(path.into()).chain(arguments.iter().map(OsString::from)));
            // Class files take the names of their classes, which may be Korean.
            if cfg!(not(any(windows, target_os = "macos"))) {
                program.environment.push(("LC_ALL", "C.UTF-8".into()));
            }
            program
        };
        let javac = tool("javac", &["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", ".", &file]);
        let java = [
            "-XX:-UsePerfData",
            "-XX:+UseSerialGC",
            "-Xss64m",
            "-Dfile.encoding=UTF-8",
            "-DONLINE_JUDGE=1",
        ];
        let java = tool("java", &[&java[..], &["-cp", ".", &source.main_class]].concat());
        Ok(Built::after(self.compile(javac)?, java))
    }

    fn python(&self) -> Result<Built, Stop> {
        let python = |interpreter: &str, arguments: &[&str]| {
            let words = std::iter::once(&interpreter).chain(arguments).map(OsString::from);
            let mut program = self.program(words.chain([self.path.into()]));
            program
                .environment
                .extend([("PYTHONUTF8", "1".into()), ("PYTHONDONTWRITEBYTECODE", "1".into())]);
            program
        };
        let usual = if cfg!(windows) { "python" } else { "python3" };
        // The user's folder may choose the version of Python.
        let checked =
            self.compile(Program { folder: None, ..python(usual, &["-c", CHECK_PYTHON]) })?;
        let chosen = Some(checked.stdout.trim()).filter(|it| Path::new(it).is_file());
        let program = python(chosen.unwrap_or(usual), &[]);
        Ok(Built::after(checked, program))
    }

    fn compile(&self, compiler: Program) -> Result<Run, Stop> {
        self.launcher.run_once(&compiling(), &compiler, COMPILE_TIME)
    }

    /// Whatever the program writes lands in our folder, and goes with it.
    fn program(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Program {
        let folder = self.launcher.folder();
        Program {
            arguments: arguments.into_iter().map(Into::into).collect(),
            environment: vec![("TMPDIR", folder.into())],
            folder: Some(folder.into()),
        }
    }
}

messages! {
    compiling() => "compiling", "컴파일하는 중";
    unknown_language(name) =>
        "{name} is not a .c, .cpp, .java or .py file: for anything else, give its command after --",
        "{name}의 확장자가 .c, .cpp, .java, .py가 아닙니다. 다른 프로그램은 -- 뒤에 실행 명령을 적으세요";
}
