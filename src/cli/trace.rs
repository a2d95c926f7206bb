use std::io::Write;
use std::path::PathBuf;

use super::failure::{Failure, Outcome, Status};
use super::input::{Input, PuzzleFlag};
use crate::model::{Style, messages};
use crate::render::{Heading, html, trace_json, trace_text};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sharkls trace input.txt --boards
  sharkls trace cases.shark --case 2 --step 14 --origin 0
  sharkls trace input.txt --format html > game.html")]
pub(super) struct Trace {
    /// The file; - or none reads standard input
    file: Option<PathBuf>,
    /// Which case, from 1; needed where there are several
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    /// Draw the board after every step, however long the game
    #[arg(long)]
    boards: bool,
    /// Show only this meal or second, and the board after it; 0 is the start
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// Write arrows and other symbols in ASCII
    #[arg(long)]
    ascii: bool,
    /// The number of the first row and column: 0 or 1
    #[arg(long, default_value = "1", value_parser = clap::value_parser!(u8).range(0..=1))]
    origin: u8,
    /// html is a page that plays the game
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    puzzle: PuzzleFlag,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

impl Trace {
    pub fn run(self, out: &mut dyn Write, style: Style) -> Outcome {
        if self.step.is_some() && self.format != Format::Text {
            return Err(Failure(step_needs_text()));
        }
        let style = Style { ascii: self.ascii, origin: self.origin, ..style };
        let input = Input::new(self.file.as_deref());
        let document = input.read(self.puzzle.options(), style)?;
        let chosen = input.choose_case(&document, self.case, style)?;
        let game =
            chosen.and_then(|(number, case)| Heading::of(&document, number, case).zip(case.game()));
        let Some((heading, game)) = game else { return Ok(Status::Faulty) };
        let trace = game.trace();
        let text = match (self.format, self.step) {
            (Format::Text, None) => trace_text::whole(&heading, &trace, self.boards, style),
            (Format::Text, Some(number)) => {
                let last = trace.steps.iter().filter_map(|step| step.number).max().unwrap_or(0);
                let index = trace
                    .step_numbered(number)
                    .ok_or_else(|| Failure(no_such_step(number, last)))?;
                trace_text::single(&heading, &trace, index, style)
            }
            (Format::Json, _) => trace_json::json(&heading, &trace, style) + "\n",
            (Format::Html, _) => html::page(&heading, &trace, style),
        };
        out.write_all(text.as_bytes())?;
        Ok(Status::Fine)
    }
}

messages! {
    step_needs_text() =>
        "--step goes with --format text; the other formats hold every step",
        "--step은 --format text에서만 씁니다. 다른 형식에는 모든 단계가 들어 있습니다";
    no_such_step(number, last) =>
        "there is no step {number}: this game has steps 0 to {last}",
        "{number}단계는 없습니다. 이 케이스는 0단계부터 {last}단계까지입니다";
}
