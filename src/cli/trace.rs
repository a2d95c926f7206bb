use std::io::Write;
use std::path::PathBuf;

use super::failure::{Failure, Outcome, Status};
use super::input::{Input, PuzzleFlag};
use crate::model::{self, StepName, Style, messages};
use crate::puzzles::{Game, branches};
use crate::render::{Heading, html, trace_grids, trace_json, trace_text, trace_tree};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sharkls trace input.txt --boards
  sharkls trace cases.shark --case 2 --step 14 --origin 0
  sharkls trace teen.txt --tree
  sharkls trace teen.txt --line 7,12 --step 2+
  sharkls trace input.txt --format grids | diff - my-boards.txt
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
    /// Show only this meal or second, and the board after it; 0 is the start. In teen, 2+ is when
    /// the fish have moved after meal 2, and 2.7 is the move of fish 7
    #[arg(long, value_name = "N")]
    step: Option<StepName>,
    /// In teen, eat these fish, from the first, and then the best ones
    #[arg(long, value_name = "FISH,...", value_delimiter = ',', value_parser = fish_number)]
    line: Vec<u16>,
    /// In teen, list every branch, or with --line those that follow from it
    #[arg(long, conflicts_with = "step")]
    tree: bool,
    /// Write arrows and other symbols in ASCII
    #[arg(long)]
    ascii: bool,
    /// The number of the first row and column: 0 or 1
    #[arg(long, default_value = "1", value_parser = clap::value_parser!(u8).range(0..=1))]
    origin: u8,
    /// grids is plain numbers, for diff; html is a page that plays the game
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    puzzle: PuzzleFlag,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Grids,
    Json,
    Html,
}

impl Trace {
    pub fn run(self, out: &mut dyn Write, style: Style) -> Outcome {
        if self.step.is_some() && matches!(self.format, Format::Json | Format::Html) {
            return Err(Failure(step_needs_text()));
        }
        let style = Style { ascii: self.ascii, origin: self.origin, ..style };
        // A failure may name cells and directions, so it is worded in this style too.
        self.print(out, style).or_else(|failure| Ok(failure.report(style)))
    }

    fn print(&self, out: &mut dyn Write, style: Style) -> Outcome {
        let input = Input::new(self.file.as_deref());
        let document = input.read(self.puzzle.options(), style)?;
        let chosen = input.choose_case(&document, self.case, style)?;
        let Some((number, game)) = chosen.and_then(|(number, case)| Some((number, case.game()?)))
        else {
            return Ok(Status::Faulty);
        };
        let trace = match self.line.is_empty() {
            true => game.trace(),
            false => game.trace_along(&self.line).map_err(Failure)?,
        };
        let heading = Heading::of(&document, number, &trace);
        let text = match self.step {
            Some(name) => self.one_step(&heading, &trace.in_parts(), name, style)?,
            None => self.whole_game(&heading, game, &trace, style)?,
        };
        out.write_all(text.as_bytes())?;
        Ok(Status::Fine)
    }

    fn whole_game(
        &self,
        heading: &Heading,
        game: &dyn Game,
        trace: &model::Trace,
        style: Style,
    ) -> Result<String, Failure> {
        let tree = self.tree.then(|| branches(game, &self.line)).transpose().map_err(Failure)?;
        Ok(match (self.format, tree.as_deref()) {
            (Format::Text, None) => trace_text::whole(heading, trace, self.boards, style),
            (Format::Text, Some(tree)) => trace_tree::text(heading, tree, self.boards, style),
            (Format::Grids, None) => trace_grids::whole(heading.puzzle, trace),
            (Format::Grids, Some(tree)) => trace_grids::tree(heading.puzzle, trace, tree),
            (Format::Json, tree) => trace_json::json(heading, trace, tree, style) + "\n",
            (Format::Html, _) => html::page(heading, game, trace, style),
        })
    }

    fn one_step(
        &self,
        heading: &Heading,
        trace: &model::Trace,
        name: StepName,
        style: Style,
    ) -> Result<String, Failure> {
        let index =
            trace.step_named(name).ok_or_else(|| Failure(trace_text::missing_step(trace, name)))?;
        Ok(match self.format {
            Format::Grids => trace_grids::single(heading.puzzle, trace, index),
            _ => trace_text::single(heading, trace, index, style),
        })
    }
}

fn fish_number(text: &str) -> Result<u16, &'static str> {
    text.trim().parse().map_err(|_| "a line is the numbers of fish, such as 7,12")
}

messages! {
    step_needs_text() =>
        "--step goes with --format text or grids; the other formats hold every step",
        "--step은 --format text나 grids에서만 씁니다. 다른 형식에는 모든 단계가 들어 있습니다";
}
