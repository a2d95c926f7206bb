//! One hint at the end of a line: the answer, the row decoded, and the course of the game.

use unicode_width::UnicodeWidthStr;

use crate::document::{Case, Document, Line, rows_of};
use crate::model::Style;
use crate::puzzles::Game;
use crate::render::answer_line;
use crate::text::Span;

/// Rows beside a board this narrow are all lined up with its hints.
const NARROW_BOARD: usize = 24;
const GUTTER: &str = "   ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(default, expecting = "hints to be an object with answer, trace or labels")]
pub(crate) struct HintKinds {
    pub answer: bool,
    pub trace: bool,
    pub labels: bool,
}

pub(crate) struct Hint {
    pub offset: usize,
    pub label: String,
}

impl Default for HintKinds {
    fn default() -> Self {
        Self { answer: true, trace: true, labels: true }
    }
}

/// The hints on the lines that meet `range`. Cases are solved only as the iterator reaches them.
pub(crate) fn inlay_hints(
    document: &Document,
    range: Span,
    kinds: HintKinds,
    style: Style,
) -> impl Iterator<Item = Hint> {
    let games = document.cases.iter().skip(first_case(document, range));
    let games = games.take_while(move |case| case.body.start() <= range.end());
    games.flat_map(move |case| match case.game() {
        Some(game) => case_hints(document, case, game, range, kinds, style),
        None => Vec::new(),
    })
}

/// A hint stands after a line's comment, and so may be in a range that its case is not in.
fn first_case(document: &Document, range: Span) -> usize {
    let end =
        |case: &Case| document.lines_of(case).last().map_or(case.body, |line| line.span).end();
    document.cases.partition_point(|case| end(case) < range.start())
}

fn case_hints(
    document: &Document,
    case: &Case,
    game: &dyn Game,
    range: Span,
    kinds: HintKinds,
    style: Style,
) -> Vec<Hint> {
    let rows: Vec<&Line> = rows_of(document.lines_of(case)).collect();
    let places: Vec<_> = case.row_places().collect();
    let is_beside_board =
        |place: &Option<(usize, usize)>| place.is_none_or(|(section, _)| section == 0);
    let board = &rows[..places.iter().take_while(|place| is_beside_board(place)).count()];
    let width = |row: &Line| row.span.of(&document.text).width();
    let margin = board.iter().map(|row| width(row)).max().unwrap_or(0);

    let board_is_visible = board.iter().any(|row| row.span.meets(range));
    let overview = (board_is_visible && (kinds.answer || kinds.trace)).then(|| game.overview());
    let (caption, course) = overview.map(|it| (it.caption, it.rows)).unwrap_or_default();
    let answer = (kinds.answer && board_is_visible).then(|| case.answer()).flatten();
    let answer = answer.map(|answer| answer_line(answer, caption).text(style));

    let visible =
        rows.iter().zip(&places).enumerate().filter(|(_, (row, _))| row.span.meets(range));
    let hints = visible.filter_map(|(index, (row, place))| {
        let mut parts: Vec<String> = Vec::new();
        match &answer {
            Some(answer) if index == 0 => parts.push(answer.clone()),
            // With no head, the answer shares the first row, and the others make room for it.
            Some(answer) if places[0].is_some() && is_beside_board(place) => {
                parts.push(" ".repeat(answer.width()))
            }
            _ => {}
        }
        if let &Some((section, row)) = place {
            parts.extend(kinds.labels.then(|| game.label(section, row, style)).flatten());
            let course = course.get(row).filter(|_| kinds.trace && section == 0);
            parts.extend(course.map(|message| message.text(style)));
        }
        let label = parts.join(GUTTER);
        let lined_up = is_beside_board(place) || margin <= NARROW_BOARD;
        let indent = if lined_up { margin.saturating_sub(width(row)) } else { 0 };
        let label = format!("{:indent$}{}", "", label.trim_end());
        (!label.trim().is_empty()).then(|| Hint { offset: row.span.end(), label })
    });
    hints.collect()
}
