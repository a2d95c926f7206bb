//! What a puzzle offers for testing other people's solutions: inputs, and known mistakes.

use std::ops::{Range, RangeInclusive};

use super::Numbers;
use crate::model::Message;

/// Defines a constant for each mistake's id, and the list of them all.
macro_rules! mistakes {
    ($($name:ident = $id:literal, $explanation:ident, $example:literal;)*) => {
        $(const $name: &str = $id;)*
        pub(super) const ALL: &[$crate::puzzles::Mistake] = &[
            $($crate::puzzles::Mistake { id: $name, explanation: $explanation, example: $example }),*
        ];
    };
}
pub(super) use mistakes;

#[derive(Debug)]
pub(crate) struct Practice {
    /// The sizes that the board may have.
    pub sizes: RangeInclusive<usize>,
    /// A valid input with a board of the given size.
    pub generate: fn(&mut Dice, usize) -> Numbers,
    /// Inputs at the bounds of the problem.
    pub edge_cases: fn() -> Vec<Numbers>,
    /// Simpler variants of a valid input, the boldest first. Some may be invalid.
    pub simplify: fn(&Numbers) -> Vec<Numbers>,
    pub mistakes: &'static [Mistake],
    /// Plays a valid input by the rules, or with the mistake that has this id. There is no answer
    /// where the mistake leaves someone without a move, because real programs differ there.
    pub imitate: fn(&Numbers, Option<&str>, &mut Log) -> Option<i64>,
}

#[derive(Debug)]
pub(crate) struct Mistake {
    /// Stable: programs match on it.
    pub id: &'static str,
    pub explanation: fn() -> Message,
    /// A small input on which it gives a wrong answer.
    pub example: &'static str,
}

/// What an imitation did, if anybody wants to know.
#[derive(Default)]
pub(crate) struct Log(Option<Vec<Message>>);

/// The first thing that a mistake does differently.
pub(crate) struct Departure {
    pub by_the_rules: Message,
    pub with_the_mistake: Message,
}

/// Random numbers that depend on the seed alone, and not on the machine's word size.
pub(crate) struct Dice(fastrand::Rng);

impl Practice {
    pub fn answer_with(&self, mistake: &Mistake, input: &Numbers) -> Option<i64> {
        (self.imitate)(input, Some(mistake.id), &mut Log::default())
    }

    pub fn departure(&self, mistake: &Mistake, input: &Numbers) -> Option<Departure> {
        let [right, wrong] = [None, Some(mistake.id)].map(|mistake| {
            let mut log = Log(Some(Vec::new()));
            (self.imitate)(input, mistake, &mut log);
            log.0.unwrap_or_default()
        });
        let (by_the_rules, with_the_mistake) =
            right.into_iter().zip(wrong).find(|(a, b)| a != b)?;
        Some(Departure { by_the_rules, with_the_mistake })
    }
}

impl Mistake {
    /// The numbers of its example.
    pub fn input(&self) -> Numbers {
        let numbers = |line: &str| line.split(' ').filter_map(|it| it.parse().ok()).collect();
        self.example.lines().map(numbers).collect()
    }
}

impl Log {
    pub(super) fn note(&mut self, event: impl FnOnce() -> Message) {
        if let Some(events) = &mut self.0 {
            events.push(event());
        }
    }
}

impl Dice {
    /// Each pair gives its own stream, so inputs can be made in any order and on any thread.
    pub fn new(seed: u64, index: usize) -> Dice {
        let mixed = fastrand::Rng::with_seed(seed).u64(..) ^ index as u64;
        Dice(fastrand::Rng::with_seed(mixed).fork())
    }

    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.u32(*range.start() as u32..=*range.end() as u32) as usize
    }

    /// As [`Dice::roll`], but mostly near the low end.
    pub fn roll_low(&mut self, range: RangeInclusive<usize>) -> usize {
        let low = *range.start();
        let high = self.roll(range);
        let high = self.roll(low..=high);
        self.roll(low..=high)
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.roll(1..=100) <= chance
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        (1..items.len()).for_each(|last| items.swap(last, self.roll(0..=last)));
        items
    }
}

/// A square grid with one row and one column taken out, in several ways.
pub(super) fn smaller_grids(grid: &[Vec<i64>]) -> Vec<Numbers> {
    let last = grid.len() - 1;
    let all = (0..=last).rev().flat_map(|row| (0..=last).rev().map(move |column| (row, column)));
    let cuts = all.filter(|&(row, column)| last < 6 || row == column || row + column == last);
    let without = |(row, column): (usize, usize)| {
        let mut grid = grid.to_vec();
        grid.remove(row);
        grid.iter_mut().for_each(|cells| _ = cells.remove(column));
        grid
    };
    cuts.map(without).collect()
}

/// Runs of places in a list: its halves, then its quarters, and so on down to single places.
pub(super) fn shrinking_runs(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(length.div_ceil(2).max(1)), |&it| {
        (it > 1).then(|| it.div_ceil(2))
    });
    widths
        .flat_map(move |width| (0..length).step_by(width).map(move |at| at..length.min(at + width)))
}
