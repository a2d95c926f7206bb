use std::io::Write;

use base64::Engine;
use serde_json::{Value, json};

use super::*;
use crate::document::Document;
use crate::model::{
    Board, Cell, Change, Direction, Language, Message, Piece, PieceKind, Step, StepKind, Tile,
};
use crate::puzzles::PUZZLES;

const MARKUP: &str = r#"</script><b class="x">&amp; {{script}} <!--"#;

fn page_titled(title: Option<&str>, trace: &Trace, style: Style) -> String {
    let summary = Message::verbatim("answer 14");
    page(&Heading { puzzle: PUZZLES[0], title, number: 3, answer: 14, summary }, trace, style)
}

fn between<'a>(page: &'a str, start: &str, end: &str) -> &'a str {
    page.split_once(start).unwrap().1.split_once(end).unwrap().0
}

fn unpack(page: &str) -> Value {
    let packed = between(page, r#"<script id="trace" type="text/plain">"#, "</script>");
    let deflated = base64::engine::general_purpose::STANDARD.decode(packed).unwrap();
    let json = miniz_oxide::inflate::decompress_to_vec_zlib(&deflated).unwrap();
    serde_json::from_slice(&json).unwrap()
}

/// A shark eats a fish, and every text is markup.
fn one_meal() -> Trace {
    let shark = Piece::new(PieceKind::Shark, None, Cell::new(0, 0), None);
    let fish = Piece::new(PieceKind::Fish, Some(5), Cell::new(1, 0), Some(Direction::Down));
    let mut trace = Trace::new(2, vec![shark, fish]);
    let reason = Some(trace.add_reason(Message::verbatim(MARKUP)));
    let mut step = Step::new(StepKind::Meal, Some(1), Message::verbatim(MARKUP));
    step.notes.push(Message::verbatim(MARKUP));
    step.changes.push(Change::Leave { piece: 1 });
    step.changes.push(Change::Move { piece: 0, to: fish.cell, facing: fish.facing, reason });
    trace.steps.push(step);
    trace
}

/// Harder to compress than any real game: no shark is expelled, and none settles into a loop.
fn random_walk(sharks: u16, seconds: usize) -> Trace {
    const SIZE: usize = 20;
    let mut random = fastrand::Rng::with_seed(1);
    let shark = |index: u16| {
        Piece::new(PieceKind::Shark, Some(index + 1), Cell::from_index(index.into(), SIZE), None)
    };
    let mut pieces: Vec<Piece> = (0..sharks).map(shark).collect();
    let mut trace = Trace::new(SIZE, pieces.clone());
    trace.reasons = (0..1000_usize).map(Message::verbatim).collect();
    for second in 1..=seconds {
        let mut step = Step::new(StepKind::Second, Some(second), Message::verbatim(second));
        for (piece, shark) in (0..).zip(&mut pieces) {
            let way = Direction::Up.turned(2 * random.usize(..4));
            shark.cell = shark.cell.step(way, SIZE).unwrap_or(shark.cell);
            let reason = Some(random.u16(..1000));
            step.changes.push(Change::Move { piece, to: shark.cell, facing: Some(way), reason });
        }
        trace.steps.push(step);
    }
    trace
}

#[test]
fn a_title_shows_as_typed() {
    let page = page_titled(Some(MARKUP), &one_meal(), Style::default());
    let escaped = "&lt;/script&gt;&lt;b class=&quot;x&quot;&gt;&amp;amp; {{script}} &lt;!--";
    assert_eq!(between(&page, "<title>", "</title>"), escaped);
    assert_eq!(
        between(&page, r#"<h1 id="title" "#, "</h1>"),
        format!(r#"title="{escaped}">{escaped}"#)
    );
}

#[test]
fn nothing_ends_a_script_early() {
    let page = page_titled(Some(MARKUP), &one_meal(), Style::default());
    assert_eq!(page.matches("</script").count(), TEMPLATE.matches("</script").count());
    assert!(!page.contains("<!--"));
}

#[test]
fn the_packed_trace_keeps_texts_and_changes() {
    let packed = unpack(&page_titled(None, &one_meal(), Style::default()));
    let step = &packed["steps"][0];
    assert_eq!([&step["text"], &step["notes"][0], &packed["reasons"][0]], [MARKUP; 3]);
    assert_eq!(step["changes"], json!([1, -1, -1, -1, 0, 2, 4, 0]));
}

#[test]
fn labels_follow_the_language() {
    let page = page_titled(None, &one_meal(), Language::Korean.into());
    assert!(page.contains(r#"<html lang="ko">"#));
    assert!(between(&page, r#"<button id="next" "#, ">").contains("다음 단계"));
    assert_eq!(unpack(&page)["pieces"][1]["name"], "물고기 5");
}

#[test]
fn the_joined_script_declares_all_that_its_modules_import() {
    let joined: String = script_lines().collect();
    let lines = SCRIPTS.iter().flat_map(|script| script.lines());
    let imports: Vec<&str> = lines.filter(|line| line.starts_with("import ")).collect();
    assert!(!imports.is_empty());
    for import in imports {
        assert!(import.ends_with(';'), "an import must fit on one line: {import}");
        for name in between(import, "{ ", " }").split(", ") {
            let forms =
                [format!("const {name} "), format!("function {name}("), format!("class {name} ")];
            assert!(forms.iter().any(|it| joined.contains(&format!("export {it}"))), "no {name}");
        }
    }
}

/// Every cell after each step, from the last step to the first, as the page's script has them.
fn replayed_by_the_page(trace: &Trace) -> std::io::Result<Value> {
    const PRINT_BOARDS: &str = "
        const replay = new Replay(trace);
        const tile = (frame, cell) => {
          const piece = pieceAt(frame, cell), scent = scentAt(frame, cell);
          if (piece !== NONE) return { piece: trace.pieces[piece].number, facing: frame.facings[piece] };
          return scent && { scent: trace.pieces[scent.owner].number, left: scent.timeLeft };
        };
        const frames = [...trace.steps.keys()].reverse().map((index) => replay.after(index));
        const boards = frames.map((it) => Array.from({ length: trace.size ** 2 }, (_, cell) => tile(it, cell)));
        console.log(JSON.stringify(boards));";
    let modules = [include_str!("script/trace.js"), include_str!("script/replay.js")].concat();
    let modules: String =
        modules.split_inclusive('\n').filter(|it| !it.starts_with("import ")).collect();
    let packed = unpack(&page_titled(None, trace, Style::default()));
    let script = tempfile::Builder::new().suffix(".mjs").tempfile()?;
    std::fs::write(&script, format!("{modules}const trace = {packed};{PRINT_BOARDS}"))?;
    let output = std::process::Command::new("node").arg(script.path()).output()?;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn the_page_replays_each_game_as_the_board_does() {
    let examples = [
        include_str!("../../../examples/baby.shark"),
        include_str!("../../../examples/teen.shark"),
        include_str!("../../../examples/adult.shark"),
    ];
    let tile = |tile: Tile| match tile {
        Tile::Water => Value::Null,
        Tile::Piece(it) => {
            json!({ "piece": it.number, "facing": it.facing.map_or(-1, |it| it as i32) })
        }
        Tile::Scent { owner, time_left } => json!({ "scent": owner.number, "left": time_left }),
    };
    for case in Document::read(examples.concat(), &Default::default()).cases {
        let trace = case.game().unwrap().trace();
        let Ok(replayed) = replayed_by_the_page(&trace) else {
            assert!(std::env::var_os("CI").is_none(), "node is needed");
            // Past the harness's capture.
            _ = writeln!(std::io::stderr(), "SKIPPED, as node is missing: the page's replay");
            return;
        };
        let board =
            |step| Board::after(&trace, step).tiles().into_iter().map(tile).collect::<Value>();
        assert_eq!(replayed, (0..trace.steps.len()).rev().map(board).collect::<Value>());
    }
}

#[test]
fn the_longest_game_fits_in_two_megabytes() {
    let bytes = page_titled(None, &random_walk(260, 1000), Style::default()).len();
    assert!(bytes <= 2_000_000, "{bytes} bytes");
}
