//! Java and Kotlin. The source is copied in UTF-8, and every path is relative: the JVM cannot read
//! a Korean path in the C locale.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::java_names::JavaSource;
use super::{Build, Builder};
use crate::runner::process::{BUILD_FOLDER_FROM_DESK, Place, Program, Stop};

const JAVA_FLAGS: [&str; 5] = [
    "-XX:-UsePerfData",
    "-XX:+UseSerialGC",
    "-Xss64m",
    "-Dfile.encoding=UTF-8",
    "-DONLINE_JUDGE=1",
];

impl Builder<'_> {
    pub(super) fn java(&self) -> Result<Build, Stop> {
        let names = JavaSource::scan(&self.source.text);
        // javac demands this name.
        let copy = format!("{}.java", names.public_class.as_deref().unwrap_or("Main"));
        let javac = ["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", ".", &copy];
        // The desk is there for a program that reads its input as a resource.
        let class_path = [BUILD_FOLDER_FROM_DESK, "."].join(if cfg!(windows) { ";" } else { ":" });
        let start = ["-cp", &class_path, &names.main_class];
        self.for_the_jvm(&copy, jdk_tool("javac"), &javac, &start)
    }

    pub(super) fn kotlin(&self) -> Result<Build, Stop> {
        let compiler = if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" };
        let kotlinc = ["Main.kt", "-nowarn", "-include-runtime", "-d", "solution.jar"];
        let jar = format!("{BUILD_FOLDER_FROM_DESK}/solution.jar");
        self.for_the_jvm("Main.kt", compiler.into(), &kotlinc, &["-jar", &jar])
    }

    fn for_the_jvm(
        &self,
        copy: &str,
        compiler: OsString,
        compiler_flags: &[&str],
        start: &[&str],
    ) -> Result<Build, Stop> {
        fs::write(self.launcher.build_folder().join(copy), &self.source.text)?;
        let tool = |place, name: OsString, flags: &[&str]| {
            let words = std::iter::once(name).chain(flags.iter().map(OsString::from));
            let original = self.source.file_name().display();
            let renamed = Some((format!("{copy}:"), format!("{original}:")));
            let mut program = Program { renamed, ..self.program(place, words) };
            // Class files take the names of their classes, which may be Korean.
            if cfg!(not(any(windows, target_os = "macos"))) {
                program.environment.push(("LC_ALL", "C.UTF-8".into()));
            }
            program
        };
        let run = self.compile(&tool(Place::BuildFolder, compiler, compiler_flags))?;
        Ok(Build::after(run, tool(Place::Desk, jdk_tool("java"), &[&JAVA_FLAGS, start].concat())))
    }
}

fn jdk_tool(name: &str) -> OsString {
    let home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
    home.map_or(name.into(), |home| Path::new(&home).join("bin").join(name).into())
}
