//! Packs a trace for the page. The format is private: `script/trace.js` is its only reader.
//!
//! The trace is serialised as it is walked, since a long game has hundreds of thousands of moves.

use std::collections::BTreeMap;

use base64::Engine;
use serde::{Serialize, Serializer};

use super::labels;
use crate::model::{Change, Direction, Mark, Piece, PieceKind, Step, Style, Trace};

const NONE: i32 = -1;
const COMPRESSION_LEVEL: u8 = 3;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PackedTrace<'a> {
    size: usize,
    origin: u8,
    scent_lasts: Option<u16>,
    arrows: [&'static str; 8],
    labels: BTreeMap<&'static str, String>,
    pieces: Vec<PackedPiece>,
    reasons: Vec<String>,
    steps: Vec<PackedStep<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PackedPiece {
    kind: &'static str,
    number: Option<u16>,
    name: String,
    cell: usize,
    facing: i32,
    on_board: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PackedStep<'a> {
    number: Option<usize>,
    text: String,
    notes: Vec<String>,
    is_event: bool,
    changes: PackedChanges<'a>,
    path: Vec<usize>,
    marks: Vec<(usize, &'static str)>,
    choices: Vec<(usize, i64, bool)>,
}

/// One flat list, with four numbers for each change.
struct PackedChanges<'a> {
    changes: &'a [Change],
    size: usize,
}

/// The trace as deflated JSON in base64, which can stand anywhere in HTML without escaping.
pub(super) fn pack(trace: &Trace, style: Style) -> String {
    let packed = PackedTrace {
        size: trace.size,
        origin: style.origin,
        scent_lasts: trace.scent_lasts,
        arrows: Direction::ALL.map(|direction| style.arrow(direction)),
        labels: script_labels(style),
        pieces: trace.pieces.iter().map(|piece| pack_piece(piece, trace.size, style)).collect(),
        reasons: trace.reasons.iter().map(|reason| reason.text(style)).collect(),
        steps: trace.steps.iter().map(|step| pack_step(step, trace.size, style)).collect(),
    };
    let json = serde_json::to_vec(&packed).expect("plain data can be serialised");
    let deflated = miniz_oxide::deflate::compress_to_vec_zlib(&json, COMPRESSION_LEVEL);
    base64::engine::general_purpose::STANDARD.encode(deflated)
}

fn script_labels(style: Style) -> BTreeMap<&'static str, String> {
    let labels = [
        (Mark::Meal.name(), labels::meal()),
        (Mark::Collision.name(), labels::collision()),
        (Mark::PassedOver.name(), labels::passed_over()),
        ("path", labels::path()),
        ("choice", labels::choice()),
        ("scent", labels::scent()),
        ("water", labels::water()),
        ("movesTo", labels::moves_to("$cell")),
        ("scentOf", labels::scent_of("$owner", "$time")),
    ];
    labels.into_iter().map(|(key, label)| (key, label.text(style))).collect()
}

fn pack_piece(piece: &Piece, size: usize, style: Style) -> PackedPiece {
    let name = match piece.kind {
        PieceKind::Shark => piece.number.map_or_else(labels::the_shark, labels::shark),
        PieceKind::Fish => piece.number.map_or_else(labels::a_fish, labels::fish),
    };
    PackedPiece {
        kind: piece.kind.name(),
        number: piece.number,
        name: name.text(style),
        cell: piece.cell.index(size),
        facing: pack_facing(piece.facing),
        on_board: piece.on_board,
    }
}

fn pack_step(step: &Step, size: usize, style: Style) -> PackedStep<'_> {
    PackedStep {
        number: step.number,
        text: step.text.text(style),
        notes: step.notes.iter().map(|note| note.text(style)).collect(),
        is_event: step.is_event,
        changes: PackedChanges { changes: &step.changes, size },
        path: step.path.iter().map(|cell| cell.index(size)).collect(),
        marks: step.marks.iter().map(|(cell, mark)| (cell.index(size), mark.name())).collect(),
        choices: step.choices.iter().map(|it| (it.cell.index(size), it.total, it.taken)).collect(),
    }
}

fn pack_facing(facing: Option<Direction>) -> i32 {
    facing.map_or(NONE, |direction| direction as i32)
}

impl Serialize for PackedChanges<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.changes.iter().flat_map(|&change| match change {
            Change::Move { piece, to, facing, reason } => {
                let reason = reason.map_or(NONE, i32::from);
                [piece.into(), to.index(self.size) as i32, pack_facing(facing), reason]
            }
            Change::Leave { piece } => [piece.into(), NONE, NONE, NONE],
        }))
    }
}
