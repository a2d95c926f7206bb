//! Draws a board as lines of text.
//!
//! Arrows and the middle dot are twice as wide in some fonts. On a board with directions every
//! cell has exactly one of them, so that the columns line up either way.

use std::ops::Range;

use crate::model::{Board, Cell, Message, Piece, PieceKind, Step, Style, Tile, Trace, messages};

/// A stretch of a line, and what it shows.
pub(crate) struct Segment {
    pub text: String,
    pub role: Option<Role>,
    /// The number of the shark that it belongs to.
    pub owner: Option<u16>,
}

pub(crate) type StyledLine = Vec<Segment>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    Heading,
    Axis,
    Water,
    Fish,
    Shark,
    Scent,
    Path,
    Mark,
}

pub(crate) struct Picture<'a> {
    size: usize,
    tiles: Vec<Tile>,
    step: &'a Step,
    has_directions: bool,
    has_scent: bool,
    style: Style,
}

/// What to show of a scent. A wide board is drawn twice, with one half each time.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Everything,
    Owners,
    TimeLeft,
}

const AXIS_WIDTH: usize = 2;

impl Segment {
    pub fn new(text: impl Into<String>, role: Option<Role>) -> Segment {
        Segment { text: text.into(), role, owner: None }
    }
}

pub(crate) fn plain(line: &StyledLine) -> String {
    line.iter().map(|segment| segment.text.as_str()).collect()
}

impl<'a> Picture<'a> {
    /// `board` is the trace played through `step`.
    pub fn new(trace: &'a Trace, board: &Board, step: usize, style: Style) -> Self {
        Picture {
            size: trace.size,
            tiles: board.tiles(),
            step: &trace.steps[step],
            has_directions: trace.pieces.iter().any(|piece| piece.facing.is_some()),
            has_scent: trace.scent_lasts.is_some(),
            style,
        }
    }

    /// The whole board, and how to read it.
    pub fn whole(&self, most_columns: usize) -> Vec<StyledLine> {
        let draw = |detail| self.draw(0..self.size, 0..self.size, detail, None);
        let caption = |text: Message| vec![Segment::new(text.text(self.style), Some(Role::Axis))];
        let width = AXIS_WIDTH + self.size * (self.cell_width(Detail::Everything) + 1);
        if width <= most_columns || !self.has_scent {
            return draw(Detail::Everything)
                .into_iter()
                .chain(self.legend().map(caption))
                .collect();
        }
        let mut lines = vec![caption(owners_caption())];
        lines.extend(draw(Detail::Owners));
        lines.extend([Vec::new(), caption(time_left_caption())]);
        lines.extend(draw(Detail::TimeLeft));
        lines
    }

    /// As much as fits around a cell, which is set in brackets. One row goes to the axis.
    pub fn around(&self, focus: Cell, most_rows: usize, most_columns: usize) -> Vec<StyledLine> {
        let window = |centre: u8, room: usize| {
            let length = room.clamp(1, self.size);
            let start = usize::from(centre).saturating_sub(length / 2).min(self.size - length);
            start..start + length
        };
        let cells = (most_columns - AXIS_WIDTH - 1) / (self.cell_width(Detail::Everything) + 1);
        let (rows, columns) = (window(focus.row, most_rows - 1), window(focus.column, cells));
        self.draw(rows, columns, Detail::Everything, Some(focus))
    }

    pub fn legend(&self) -> Option<Message> {
        self.has_scent.then(|| scent_legend(self.scent_mark()))
    }

    fn draw(
        &self,
        rows: Range<usize>,
        columns: Range<usize>,
        detail: Detail,
        focus: Option<Cell>,
    ) -> Vec<StyledLine> {
        let width = self.cell_width(detail) + 1;
        let label = |index: usize| index + usize::from(self.style.origin);
        let axis: String =
            columns.clone().map(|column| format!("{:>width$}", label(column))).collect();
        let mut lines =
            vec![vec![Segment::new(format!("{:AXIS_WIDTH$}{axis}", ""), Some(Role::Axis))]];
        for row in rows {
            let mut line =
                vec![Segment::new(format!("{:>AXIS_WIDTH$}", label(row)), Some(Role::Axis))];
            let mut after_focus = false;
            for cell in columns.clone().map(|column| Cell::new(row, column)) {
                let segment = self.cell(cell, detail);
                let is_focus = focus == Some(cell);
                let blanks =
                    width - segment.text.chars().count() - usize::from(is_focus || after_focus);
                let (close, open) =
                    (if after_focus { "]" } else { "" }, if is_focus { "[" } else { "" });
                line.extend([Segment::new(format!("{close}{:blanks$}{open}", ""), None), segment]);
                after_focus = is_focus;
            }
            line.extend(after_focus.then(|| Segment::new("]", None)));
            lines.push(line);
        }
        lines
    }

    fn cell_width(&self, detail: Detail) -> usize {
        let widths = Cell::all(self.size).map(|cell| self.cell(cell, detail).text.chars().count());
        widths.max().unwrap_or(0).max(if self.size < 10 { 1 } else { 2 })
    }

    fn cell(&self, cell: Cell, detail: Detail) -> Segment {
        let dot = if self.has_directions && !self.style.ascii { "·" } else { "." };
        let number = |piece: Piece| piece.number.map(|it| it.to_string()).unwrap_or_default();
        let (text, role, owner) = match (self.tiles[cell.index(self.size)], detail) {
            (Tile::Water, _) if !self.has_directions && self.step.path.contains(&cell) => {
                ("*".into(), Role::Path, None)
            }
            (Tile::Water, Detail::TimeLeft) => (".".into(), Role::Water, None),
            (Tile::Water, _) => (dot.into(), Role::Water, None),
            (Tile::Piece(shark), Detail::TimeLeft) => ("S".into(), Role::Shark, shark.number),
            (Tile::Piece(piece), _) => {
                let arrow = piece.facing.map_or("", |facing| self.style.arrow(facing));
                let letter = if detail == Detail::Everything { "S" } else { "" };
                match piece.kind {
                    PieceKind::Fish => (format!("{}{arrow}", number(piece)), Role::Fish, None),
                    PieceKind::Shark => {
                        (format!("{letter}{}{arrow}", number(piece)), Role::Shark, piece.number)
                    }
                }
            }
            (Tile::Scent { owner, time_left }, _) => {
                let text = match detail {
                    Detail::Everything => {
                        format!("{}{}{time_left}", number(owner), self.scent_mark())
                    }
                    Detail::Owners => format!("{}{dot}", number(owner)),
                    Detail::TimeLeft => time_left.to_string(),
                };
                (text, Role::Scent, owner.number)
            }
        };
        let marked = role != Role::Shark && self.step.marks.iter().any(|&(at, _)| at == cell);
        Segment { text, role: Some(if marked { Role::Mark } else { role }), owner }
    }

    fn scent_mark(&self) -> &'static str {
        if self.style.ascii { ":" } else { "·" }
    }
}

messages! {
    scent_legend(mark) =>
        "S2 is shark 2; 2{mark}3 is its scent, with 3 seconds left",
        "S2는 2번 상어, 2{mark}3은 3초 남은 2번 상어의 냄새";
    owners_caption() => "Sharks (with a direction) and the owners of scents", "상어(방향 표시)와 냄새의 주인";
    time_left_caption() => "Seconds left of each scent", "냄새가 남은 시간(초)";
}
