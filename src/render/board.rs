//! Draws a board as lines of text.
//!
//! Arrows and the middle dot are twice as wide in some fonts. On a board with directions every
//! cell has exactly one of them, so that the columns line up either way.

use std::ops::Range;

use crate::base::model::{
    Board, Cell, Direction, Mark, Message, Piece, PieceKind, Scent, Step, Style, Tile, messages,
};

/// A stretch of a line, and what it shows.
pub(crate) struct Segment {
    pub text: String,
    pub role: Option<SegmentRole>,
    /// The number of the shark that it belongs to.
    pub owner: Option<u16>,
    pub cell: Option<Cell>,
}

pub(crate) type StyledLine = Vec<Segment>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SegmentRole {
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
    wrong_cells: Vec<Cell>,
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

/// Some rows of the board, written out.
struct Table {
    first_row: usize,
    rows: Vec<Vec<Segment>>,
    /// The room of each column, with the blank before it.
    widths: Vec<usize>,
}

const AXIS_WIDTH: usize = 2;

impl Segment {
    pub fn new(text: impl Into<String>, role: Option<SegmentRole>) -> Segment {
        Segment { text: text.into(), role, owner: None, cell: None }
    }
}

pub(crate) fn plain(line: &StyledLine) -> String {
    line.iter().map(|segment| segment.text.as_str()).collect()
}

impl<'a> Picture<'a> {
    pub fn new(board: &Board<'a>, style: Style) -> Self {
        let trace = board.trace();
        Picture {
            size: trace.size,
            tiles: board.tiles(),
            step: board.step(),
            wrong_cells: board.step().differences(),
            has_directions: trace.pieces.iter().any(|piece| piece.facing.is_some()),
            has_scent: trace.scent_lasts.is_some(),
            style,
        }
    }

    /// The whole board, and how to read it.
    pub fn whole(&self, most_columns: usize) -> Vec<StyledLine> {
        let table = |detail| self.table(0..self.size, detail, most_columns);
        let draw = |table| self.draw(table, 0..self.size, &self.wrong_cells);
        let caption =
            |text: Message| vec![Segment::new(text.text(self.style), Some(SegmentRole::Axis))];
        let everything = table(Detail::Everything);
        if everything.width(0..self.size) <= most_columns || !self.has_scent {
            return draw(everything)
                .into_iter()
                .chain(self.legend().into_iter().map(caption))
                .collect();
        }
        let mut lines = vec![caption(owners_caption())];
        lines.extend(draw(table(Detail::Owners)));
        lines.extend([Vec::new(), caption(time_left_caption())]);
        lines.extend(draw(table(Detail::TimeLeft)));
        if self.has_scent_that_ran_out() {
            lines.push(caption(ran_out_legend()));
        }
        if !self.wrong_cells.is_empty() {
            lines.push(caption(difference_legend()));
        }
        lines
    }

    /// As much as fits around a cell, which is set in brackets. One row goes to the axis.
    pub fn around(&self, focus: Cell, most_rows: usize, most_columns: usize) -> Vec<StyledLine> {
        let window = |centre: u8, room: usize| {
            let length = room.clamp(1, self.size);
            let start = usize::from(centre).saturating_sub(length / 2).min(self.size - length);
            start..start + length
        };
        let room = most_columns - "]".len();
        let table = self.table(window(focus.row, most_rows - 1), Detail::Everything, room);
        let mut windows = (1..=self.size).rev().map(|length| window(focus.column, length));
        let columns = windows.find(|columns| table.width(columns.clone()) <= room);
        self.draw(table, columns.unwrap_or(window(focus.column, 1)), &[focus])
    }

    pub fn legend(&self) -> Vec<Message> {
        let scent = self.has_scent.then(|| scent_legend(Direction::Up, self.scent_mark()));
        let ran_out = self.has_scent_that_ran_out().then(ran_out_legend);
        let difference = (!self.wrong_cells.is_empty()).then(difference_legend);
        scent.into_iter().chain(ran_out).chain(difference).collect()
    }

    fn has_scent_that_ran_out(&self) -> bool {
        self.step.marks.iter().any(|&(_, mark)| mark == Mark::ScentRanOut)
    }

    /// Columns are equally wide if there is room for that.
    fn table(&self, rows: Range<usize>, detail: Detail, most_columns: usize) -> Table {
        let first_row = rows.start;
        let cells =
            |row| (0..self.size).map(move |column| self.cell(Cell::new(row, column), detail));
        let rows: Vec<Vec<Segment>> = rows.map(|row| cells(row).collect()).collect();
        let axis_digits = if self.size < 10 { 1 } else { 2 };
        let width = |column: usize| {
            let lengths = rows.iter().map(|row| row[column].text.chars().count());
            1 + lengths.fold(axis_digits, usize::max)
        };
        let mut widths: Vec<usize> = (0..self.size).map(width).collect();
        let widest = widths.iter().copied().max().unwrap_or(0);
        if AXIS_WIDTH + widest * self.size <= most_columns {
            widths.fill(widest);
        }
        Table { first_row, rows, widths }
    }

    /// Neighbours in a row share a pair of brackets, as there is room for one between two cells.
    fn draw(&self, table: Table, columns: Range<usize>, in_brackets: &[Cell]) -> Vec<StyledLine> {
        let label =
            |index: usize, width| format!("{:>width$}", index + usize::from(self.style.origin));
        let axis: String = columns.clone().map(|it| label(it, table.widths[it])).collect();
        let mut lines =
            vec![vec![Segment::new(format!("{:AXIS_WIDTH$}{axis}", ""), Some(SegmentRole::Axis))]];
        for (row, mut cells) in (table.first_row..).zip(table.rows) {
            let mut line = vec![Segment::new(label(row, AXIS_WIDTH), Some(SegmentRole::Axis))];
            let mut is_open = false;
            for (segment, width) in cells.drain(columns.clone()).zip(&table.widths[columns.clone()])
            {
                let is_inside = segment.cell.is_some_and(|cell| in_brackets.contains(&cell));
                let blanks = " ".repeat(width - 1 - segment.text.chars().count());
                let gap = match (is_open, is_inside) {
                    (true, false) => "]".to_owned() + &blanks,
                    (false, true) => blanks + "[",
                    _ => blanks + " ",
                };
                line.extend([Segment::new(gap, None), segment]);
                is_open = is_inside;
            }
            if is_open {
                line.push(Segment::new("]", None));
            }
            lines.push(line);
        }
        lines
    }

    fn cell(&self, cell: Cell, detail: Detail) -> Segment {
        let Tile { piece, scent } = self.tiles[cell.index(self.size)];
        let (text, role) = match (piece, scent) {
            (Some(piece), _) if piece.kind == PieceKind::Fish => {
                (self.piece(piece), SegmentRole::Fish)
            }
            (Some(shark), _) => (self.shark(shark, scent, detail), SegmentRole::Shark),
            (None, Some(scent)) => (self.scent(scent, detail), SegmentRole::Scent),
            _ if !self.has_directions && self.step.path.contains(&cell) => {
                ("*".into(), SegmentRole::Path)
            }
            _ if detail == Detail::TimeLeft => (".".into(), SegmentRole::Water),
            _ => (self.dot().into(), SegmentRole::Water),
        };
        let is_marked =
            role != SegmentRole::Shark && self.step.marks.iter().any(|&(at, _)| at == cell);
        let is_marked = is_marked || self.wrong_cells.contains(&cell);
        let role = Some(if is_marked { SegmentRole::Mark } else { role });
        Segment { text, role, owner: scent.map(|scent| scent.owner), cell: Some(cell) }
    }

    fn piece(&self, piece: Piece) -> String {
        let number = piece.number.or(self.step.shark_size.map(u16::from));
        let arrow = piece.facing.map_or("", |facing| self.style.arrow(facing));
        number.map(|it| it.to_string()).unwrap_or_default() + arrow
    }

    fn shark(&self, shark: Piece, scent: Option<Scent>, detail: Detail) -> String {
        let time_left = scent.map(|it| it.time_left.to_string()).unwrap_or_default();
        match detail {
            Detail::Everything => format!("S{}{time_left}", self.piece(shark)),
            Detail::Owners => self.piece(shark),
            Detail::TimeLeft => time_left,
        }
    }

    fn scent(&self, Scent { owner, time_left }: Scent, detail: Detail) -> String {
        match detail {
            Detail::Everything => format!("{owner}{}{time_left}", self.scent_mark()),
            Detail::Owners => format!("{owner}{}", self.dot()),
            Detail::TimeLeft => time_left.to_string(),
        }
    }

    fn dot(&self) -> &'static str {
        if self.has_directions && !self.style.ascii { "·" } else { "." }
    }

    fn scent_mark(&self) -> &'static str {
        if self.style.ascii { ":" } else { "·" }
    }
}

impl Table {
    fn width(&self, columns: Range<usize>) -> usize {
        AXIS_WIDTH + self.widths[columns].iter().sum::<usize>()
    }
}

messages! {
    scent_legend(up, mark) =>
        "2{mark}3 is shark 2's scent with 3 seconds left; S2{up}4 is shark 2 on its scent",
        "2{mark}3은 3초 남은 2번 상어의 냄새, S2{up}4는 4초 남은 자기 냄새 위의 2번 상어";
    ran_out_legend() =>
        "A scent with 0 seconds left decided a move in this second, and then ran out",
        "0초 남은 냄새는 이번 이동에 영향을 준 뒤 방금 사라진 냄새";
    difference_legend() => "Your board is wrong inside the brackets", "대괄호 안이 내 풀이에서 틀린 칸입니다";
    owners_caption() => "Sharks (with a direction) and the owners of scents", "상어(방향 표시)와 냄새의 주인";
    time_left_caption() => "Seconds left of each scent", "냄새가 남은 시간(초)";
}
