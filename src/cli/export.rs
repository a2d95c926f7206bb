use std::io::Write;
use std::path::{Path, PathBuf};

use super::failure::{Failure, Outcome, Status, tell};
use super::help::{examples, say};
use super::input::{Input, PuzzleFlag};
use crate::document::{Case, Document};
use crate::model::{Style, messages};
use crate::system::Transaction;

#[derive(clap::Args)]
#[command(after_help = examples("\
sharkls export notes.txt --case 2 | ./solution
sharkls export cases.shark --out data/"))]
pub(super) struct Export {
    #[arg(help = say(
        "The file; - or none reads standard input",
        "입력 파일. 생략하거나 -를 쓰면 표준 입력을 읽습니다"
    ))]
    file: Option<PathBuf>,
    #[arg(help = say(
        "Which case, from 1; needed where there are several, unless with --out",
        "케이스 번호(1부터). 케이스가 여러 개이고 --out이 없을 때 필요합니다"
    ))]
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    #[arg(help = say(
        "Write each case to this folder, as an .in file and an .out file with its answer",
        "이 폴더에 케이스마다 .in 파일과 답이 든 .out 파일을 씁니다"
    ))]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(help = say("Overwrite files in that folder", "그 폴더에 이미 있는 파일을 덮어씁니다"))]
    #[arg(long, requires = "out")]
    force: bool,
    #[command(flatten)]
    puzzle: PuzzleFlag,
}

impl Export {
    pub fn run(self, out: &mut dyn Write, style: Style) -> Outcome {
        let input = Input::single(self.file.as_deref())?;
        let document = input.read(self.puzzle.options(), style)?;
        let cases: Vec<(usize, &Case)> = match self.out.is_some() && self.case.is_none() {
            true if input.report_errors(&document, |_| true, style) => Vec::new(),
            true => (1..).zip(&document.cases).collect(),
            false => input.choose_case(&document, self.case, style)?.into_iter().collect(),
        };
        match (&self.out, cases.first()) {
            (_, None) => return Ok(Status::Faulty),
            (None, Some((_, case))) => {
                out.write_all(document.judge_input(case).unwrap_or_default().as_bytes())?
            }
            (Some(folder), _) => {
                self.write_files(folder, &input, &document, &cases)?;
                tell(&wrote(cases.len(), folder.display().to_string()).text(style));
            }
        }
        Ok(Status::Fine)
    }

    /// Writes nothing if any of the files is in the way, or cannot be written.
    fn write_files(
        &self,
        folder: &Path,
        input: &Input,
        document: &Document,
        cases: &[(usize, &Case)],
    ) -> Result<(), Failure> {
        let stem = input.path.as_deref().and_then(Path::file_stem).unwrap_or("case".as_ref());
        let digits = document.cases.len().to_string().len();
        let path = |number: usize, extension| {
            let mut name = stem.to_owned();
            name.push(format!("-{number:0digits$}.{extension}"));
            folder.join(name)
        };
        let mut paths =
            cases.iter().flat_map(|&(number, _)| [path(number, "in"), path(number, "out")]);
        if let Some(taken) = paths.find(|path| !self.force && path.symlink_metadata().is_ok()) {
            return Err(Failure(exists(taken.display().to_string())));
        }
        let failure = |path: &Path, error| Failure::writing(&path.display().to_string(), &error);
        let mut transaction =
            Transaction::in_folder(folder).map_err(|error| failure(folder, error))?;
        for &(number, case) in cases {
            let Some((text, answer)) = document.judge_input(case).zip(case.answer()) else {
                continue;
            };
            for (path, content) in
                [(path(number, "in"), text), (path(number, "out"), format!("{answer}\n"))]
            {
                transaction
                    .add(&path, content.as_bytes())
                    .map_err(|error| failure(&path, error))?;
            }
        }
        transaction.commit().map_err(|error| failure(folder, error))
    }
}

messages! {
    exists(path) =>
        "{path} exists, so nothing was written: add --force to overwrite",
        "{path} 파일이 이미 있어 아무것도 쓰지 않았습니다. 덮어쓰려면 --force를 붙이세요";
    wrote(count, folder) => "wrote {count:case/cases} to {folder}", "{folder}에 케이스 {count}개를 썼습니다";
}
