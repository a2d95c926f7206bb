//! A trace for the terminal.

use super::Heading;
use super::board::{Picture, plain};
use crate::model::{Board, Change, Message, Piece, PieceKind, Step, Style, Trace, messages};

/// A game with quiet steps and more moves than this is summed up, unless boards are asked for.
const MOST_MOVES_UNASKED: usize = 200;
const BOARD_COLUMNS: usize = 120;

pub(crate) fn whole(heading: &Heading, trace: &Trace, boards: bool, style: Style) -> String {
    let mut out = top(heading, style);
    let is_quiet = |step: &Step| !step.is_event && step.number.is_some_and(|number| number > 0);
    if trace.steps.iter().any(is_quiet) {
        for step in trace.steps.iter().filter(|step| step.is_event || step.number.is_none()) {
            write_step(&mut out, step, step.notes.iter().cloned(), style);
        }
        out.push('\n');
        let moves: usize = trace.steps.iter().map(|step| step.changes.len()).sum();
        if moves > MOST_MOVES_UNASKED && !boards {
            return out + &ask_for_more().text(style) + "\n";
        }
    }
    let mut board = Board::after(trace, 0);
    for (index, step) in trace.steps.iter().enumerate() {
        write_step(&mut out, step, reasons(trace, &board, step), style);
        board.play_through(index);
        if boards && (index == 0 || !step.changes.is_empty()) {
            write_board(&mut out, &Picture::new(trace, &board, index, style));
            out.push('\n');
        }
    }
    out
}

/// One step, and the board after it.
pub(crate) fn single(heading: &Heading, trace: &Trace, index: usize, style: Style) -> String {
    let mut out = top(heading, style);
    let mut board = Board::after(trace, index.saturating_sub(1));
    let step = &trace.steps[index];
    write_step(&mut out, step, reasons(trace, &board, step), style);
    board.play_through(index);
    write_board(&mut out, &Picture::new(trace, &board, index, style));
    out
}

/// A step's notes, then each move that has a reason. `before` is the board before the step.
pub(crate) fn reasons(trace: &Trace, before: &Board, step: &Step) -> Vec<Message> {
    let mut reasons = step.notes.clone();
    before.preview(step, |piece, change| {
        if let Change::Move { to, reason: Some(reason), .. } = change {
            let reason = trace.reasons[usize::from(reason)].clone();
            reasons.push(movement(name(piece), piece.cell, to, reason));
        }
    });
    reasons
}

fn name(piece: Piece) -> Message {
    match piece.kind {
        PieceKind::Shark => shark(piece.number.unwrap_or(1)),
        PieceKind::Fish => fish(piece.number.unwrap_or(1)),
    }
}

fn top(heading: &Heading, style: Style) -> String {
    format!("{}\n{}\n\n", heading.name(style), heading.summary.text(style))
}

fn write_step(
    out: &mut String,
    step: &Step,
    details: impl IntoIterator<Item = Message>,
    style: Style,
) {
    *out += &(step.text.text(style) + "\n");
    details.into_iter().for_each(|detail| *out += &format!("    {}\n", detail.text(style)));
}

fn write_board(out: &mut String, picture: &Picture) {
    out.push('\n');
    for line in picture.whole(BOARD_COLUMNS) {
        *out += format!("    {}", plain(&line)).trim_end();
        out.push('\n');
    }
}

messages! {
    shark(number) => "shark {number}", "{number}번 상어";
    fish(number) => "fish {number}", "{number}번 물고기";
    movement(who, from, to, reason) => "{who} {from} → {to}: {reason}", "{who} {from} → {to}, 이유: {reason}";
    ask_for_more() =>
        "The game is long: --step N shows the moves and the board of one second, and --boards shows them all.",
        "과정이 깁니다. --step N은 그 시각의 이동과 격자를, --boards는 전부를 보여 줍니다.";
}
