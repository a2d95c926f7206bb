//! What a number means and what becomes of it; on a header or a first line, the whole game.

use crate::document::{Case, Document};
use crate::model::{Arg, Board, Message, Style, Trace, messages};
use crate::puzzles::{Form, Place, Story};
use crate::render::answer_line;
use crate::render::board::{Picture, plain};
use crate::render::markdown::{Block, crop, wrap};
use crate::text::{Span, Token, printable};

/// What VS Code shows without scrolling or wrapping.
pub(crate) const ROWS: usize = 13;
pub(crate) const COLUMNS: usize = 87;
const FENCE_ROWS: usize = 2;

pub(crate) struct Hover {
    pub span: Span,
    pub blocks: Vec<Block>,
}

/// What the cursor is on.
struct Target {
    span: Span,
    meaning: Option<Message>,
    /// `None` for whatever stands for the case as a whole.
    place: Option<Place>,
}

pub(crate) fn hover(document: &Document, offset: usize, style: Style) -> Option<Hover> {
    let case = document.cases.get(document.case_near(offset) - 1)?;
    let target = target(document, case, offset)?;
    let lines =
        |message: Message| wrap(&message.text(style), COLUMNS - 2).into_iter().map(Block::Line);
    let game = case.game().zip(case.answer());
    let first = match game {
        Some((game, answer)) => answer_line(answer, game.overview().details),
        None => no_answer(),
    };
    let mut blocks = vec![Block::Strong(crop(&first.text(style), COLUMNS - 6))];
    let title = case.title(&document.text).filter(|_| target.place.is_none());
    blocks.extend(title.map(|title| Block::Literal(crop(&printable(title), COLUMNS - 10))));

    let trace = game.map(|(game, _)| (game, game.trace()));
    let story = target
        .place
        .zip(trace.as_ref())
        .and_then(|(place, (game, trace))| game.story(place, trace));
    match (target.meaning, &story) {
        (Some(meaning), Some(story)) => {
            blocks.extend(lines(two_sentences(meaning, story.text.clone())))
        }
        (meaning, _) => blocks.extend(meaning.into_iter().flat_map(lines)),
    }
    match (&trace, story) {
        (Some((_, trace)), Some(story)) => add_board(&mut blocks, trace, &story, style),
        (Some((_, trace)), None) => {
            blocks.push(events(trace, ROWS - FENCE_ROWS - blocks.len(), style))
        }
        (None, _) => {}
    }
    Some(Hover { span: target.span, blocks })
}

fn target(document: &Document, case: &Case, offset: usize) -> Option<Target> {
    let whole_case = |span, meaning| Target { span, meaning, place: None };
    let puzzle = || Some(puzzle_name((case.puzzle.title)(), case.puzzle.number));
    if let Some(header) = case.header.filter(|header| header.span().touches(offset)) {
        return Some(whole_case(header.span(), puzzle()));
    }
    if let Some(span) = case.expected.and_then(|it| it.span).filter(|span| span.touches(offset)) {
        return Some(whole_case(span, Some(expected_answer())));
    }
    let form = document.form(case);
    // An N that a list only implies has no place.
    let mut head = form.head().iter().zip(form.shape.head);
    if let Some((token, parameter)) =
        head.find(|(token, _)| token.span.touches(offset) && !token.span.is_empty())
    {
        return Some(whole_case(
            token.span,
            Some(parameter_is(parameter.name, (parameter.meaning)())),
        ));
    }
    if let Some((place, token)) = field_at(&form, offset) {
        let meaning = Some((case.puzzle.meaning)(place, token.value));
        return Some(Target { span: token.span, meaning, place: Some(place) });
    }
    let first_line = document.lines_of(case).first()?.span;
    first_line.touches(offset).then(|| whole_case(first_line, puzzle()))
}

pub(super) fn field_at(form: &Form, offset: usize) -> Option<(Place, Token)> {
    form.fields().find(|(_, token)| token.span.touches(offset))
}

fn add_board(blocks: &mut Vec<Block>, trace: &Trace, story: &Story, style: Style) {
    let picture = Picture::new(trace, &Board::after(trace, story.step), story.step, style);
    let legend = picture.legend().map(|legend| legend.text(style));
    let room = ROWS - FENCE_ROWS - blocks.len() - usize::from(legend.is_some());
    let board = picture.around(story.focus, room, COLUMNS);
    blocks.push(Block::Code(board.iter().map(plain).chain(legend).collect()));
}

/// The events that fit, and the end.
fn events(trace: &Trace, rows: usize, style: Style) -> Block {
    let mut events: Vec<Message> =
        trace.steps.iter().filter(|it| it.is_event).map(|it| it.text.clone()).collect();
    let end = &trace.steps[trace.last_step()];
    if events.len() >= rows {
        let left_out = events.drain(rows - 2..).count();
        events.push(more_events(left_out));
    }
    events.push(end.text.clone());
    events.extend(end.notes.iter().take(rows - events.len()).cloned());
    Block::Code(events.iter().map(|event| crop(&event.text(style), COLUMNS)).collect())
}

messages! {
    no_answer() => "no answer: this case has an error", "답 없음: 이 케이스에 오류가 있습니다";
    puzzle_name(title, number) => "{title}, problem {number}", "{title}, {number}번 문제";
    expected_answer() => "The answer that the file expects", "파일이 기대하는 답";
    parameter_is(name, meaning) => "{name} is {meaning}", "{name:은/는} {meaning}입니다";
    more_events(count) => "… {count} more; the viewer has them all", "… {count}개 더 있습니다. 뷰어에서 모두 볼 수 있습니다";
}

fn two_sentences(first: Message, second: Message) -> Message {
    Message::verbatim(Arg::list([first, second], ". "))
}
