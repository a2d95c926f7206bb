//! What is kept from the version of a text before an edit.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Document;
use super::case::{Case, Solved};
use crate::base::text::Span;
use crate::puzzles::Puzzle;

/// The valid cases, by their text. They need not be checked or solved again.
#[derive(Default)]
pub(super) struct KnownGames<'a>(FxHashMap<&'a str, (&'static Puzzle, &'a Arc<Solved>)>);

impl<'a> KnownGames<'a> {
    pub fn of(earlier: Option<&'a Document>) -> KnownGames<'a> {
        let Some(Document { cases, text, .. }) = earlier else { return KnownGames::default() };
        let games = cases
            .iter()
            .filter_map(|case| Some((case.body_text(text), (case.puzzle, case.solved.as_ref()?))));
        KnownGames(games.collect())
    }

    pub fn get(&self, puzzle: &Puzzle, body: &str) -> Option<Arc<Solved>> {
        let &(known_puzzle, solved) = self.0.get(body)?;
        (known_puzzle == puzzle).then(|| solved.clone())
    }
}

/// Where the cases are in the new text, in order. One that was mostly replaced is left out.
pub(super) struct KnownPlaces<'a>(Vec<(Span, &'a Case)>);

impl<'a> KnownPlaces<'a> {
    pub fn of(earlier: Option<&'a Document>, text: &str) -> KnownPlaces<'a> {
        let Some(earlier) = earlier else { return KnownPlaces(Vec::new()) };
        let (removed, added) = difference(earlier.text.as_bytes(), text.as_bytes());
        let moved = |offset: usize| match offset.checked_sub(removed.end()) {
            Some(past_the_edit) => added.end() + past_the_edit,
            None => offset.min(added.start()),
        };
        let is_mostly_kept = |body: Span| {
            let lost =
                body.end().min(removed.end()).saturating_sub(body.start().max(removed.start()));
            lost * 2 < body.range().len()
        };
        // What is added right after a case is no part of it.
        let place = |body: Span| Span::new(moved(body.start()), moved(body.end() - 1) + 1);
        let kept = earlier.cases.iter().filter(|case| is_mostly_kept(case.body));
        KnownPlaces(kept.map(|case| (place(case.body), case)).collect())
    }

    /// The first case that was within or across this span.
    pub fn case_in(&self, span: Span) -> Option<&'a Case> {
        let first = self.0.partition_point(|(place, _)| place.end() <= span.start());
        let &(place, case) = self.0.get(first)?;
        (place.start() < span.end()).then_some(case)
    }
}

/// What is left of the old and of the new text without the start and the end that they share.
fn difference(old: &[u8], new: &[u8]) -> (Span, Span) {
    /// Whole chunks are compared far sooner than their bytes.
    const CHUNK: usize = 256;
    let same = old.chunks_exact(CHUNK).zip(new.chunks_exact(CHUNK)).take_while(|(a, b)| a == b);
    let mut start = same.count() * CHUNK;
    start += old[start..].iter().zip(&new[start..]).take_while(|(a, b)| a == b).count();

    let (old_rest, new_rest) = (&old[start..], &new[start..]);
    let same = old_rest.rchunks_exact(CHUNK).zip(new_rest.rchunks_exact(CHUNK));
    let mut end = same.take_while(|(a, b)| a == b).count() * CHUNK;
    let bytes = old_rest.iter().rev().skip(end).zip(new_rest.iter().rev().skip(end));
    end += bytes.take_while(|(a, b)| a == b).count();
    (Span::new(start, old.len() - end), Span::new(start, new.len() - end))
}
