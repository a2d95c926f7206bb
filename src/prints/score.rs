//! The rules by which a reading is believed, and a grid is called wrong.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::due::{Due, due};
use super::grids::Grids;
use super::reading::Reading;
use super::walk::{Series, Visit, Walk};

/// Three arrays, printed before and after each move.
const LONGEST_STRIDE: usize = 6;
/// The cells of the smallest board. Fewer agree by chance too often.
const LEAST_EVIDENCE: usize = 4;
/// Even a whole board may agree by chance, if it is the only one.
pub(super) const LEAST_STEPS_TO_BE_SURE: usize = 2;
/// Past this many odd grids in a series, the first wrong board would not be known anyway.
const MOST_STRANGERS_WEIGHED: usize = 200;

/// What the grids of one layout are taken to show: for each series, the walks that do best.
pub(super) struct Belief<'a>(Vec<Vec<Walk<'a>>>);

/// A grid that departs from the rules.
pub(super) struct Claim<'a> {
    pub reading: Reading<'a>,
    pub field: usize,
    /// Its frame is the last one that agreed.
    pub stranger: Visit,
    /// `None` if the game was over.
    pub due: Option<Due>,
    pub differences: usize,
}

impl<'a> Belief<'a> {
    /// A series is read in whichever way takes it the furthest. So a form that is merely unusual
    /// is never taken for a mistake. Of the strides, those with the most evidence are kept.
    pub fn new(grids: &Grids, readings: &[Reading<'a>]) -> Belief<'a> {
        let best_walks = |series| {
            let walks = readings.iter().map(|&reading| Walk::new(grids, series, reading));
            let telling = walks.filter(|walk| walk.has_values && walk.evidence >= LEAST_EVIDENCE);
            greatest(telling, |walk| (walk.steps, walk.agreed.len()))
        };
        let with_stride = |stride| {
            let in_field = |field| (0..stride).map(move |first| Series { field, first, stride });
            let series = grids.fields().flat_map(in_field).map(best_walks);
            Belief(series.filter(|walks| !walks.is_empty()).collect())
        };
        let strides = (1..=LONGEST_STRIDE.min(grids.count())).map(with_stride);
        Belief(greatest(strides, Belief::evidence).into_iter().flat_map(|it| it.0).collect())
    }

    pub fn series(&self) -> &[Vec<Walk<'a>>] {
        &self.0
    }

    /// The most usual reading of each series.
    pub fn likeliest(&self) -> impl Iterator<Item = &Walk<'a>> {
        self.0.iter().map(|walks| &walks[0])
    }

    /// How many cells agree. Each subject counts once, or a game that goes round in circles would
    /// favour long strides.
    pub fn evidence(&self) -> usize {
        let mut most = BTreeMap::new();
        for walk in self.likeliest() {
            let evidence = most.entry(walk.reading.subject.id).or_insert(0);
            *evidence = walk.evidence.max(*evidence);
        }
        most.values().sum()
    }

    pub fn explains(&self, field: usize, grid: usize) -> bool {
        self.0.iter().flatten().any(|walk| walk.series.field == field && walk.agrees_at(grid))
    }

    /// The first departure of each series, by the reading that finds the least fault with it.
    pub fn claims(&self, grids: &Grids, may_play_on: bool) -> impl Iterator<Item = Claim<'a>> {
        self.0.iter().filter_map(move |walks| {
            let claims = walks.iter().filter_map(|walk| self.departure(grids, walk, may_play_on));
            let stride = walks[0].series.stride;
            claims.min_by_key(|claim| {
                (claim.stranger.grid, self.oddness_of_step(claim, stride), claim.differences)
            })
        })
    }

    /// Scents that are printed before the new ones are laid look like those of a second earlier.
    /// The step is that of the pieces that are printed with them, or else the earlier one.
    fn oddness_of_step(&self, claim: &Claim, stride: usize) -> (bool, usize) {
        let Some(due) = claim.due.filter(|_| !claim.reading.frames.has_choices) else {
            return (false, 0);
        };
        let is_beside = |it: &&Visit| it.grid / stride == claim.stranger.grid / stride;
        let pieces = self
            .likeliest()
            .filter(|it| it.series.stride == stride)
            .min_by_key(|it| it.reading.rank);
        let beside = pieces.and_then(|walk| walk.agreed.iter().find(is_beside));
        (beside.is_some_and(|visit| visit.frame != due.frame), due.frame)
    }

    fn departure(&self, grids: &Grids, walk: &Walk<'a>, may_play_on: bool) -> Option<Claim<'a>> {
        let (reading, frames, field) = (walk.reading, walk.reading.frames, walk.series.field);
        let witnesses = self.witnesses_of(walk);
        let is_unexplained = |it: &&Visit| !witnesses.iter().any(|other| other.agrees_at(it.grid));
        let strangers = walk.strangers.iter().filter(is_unexplained);
        for &stranger in strangers.take(MOST_STRANGERS_WEIGHED) {
            let (tokens, last) = (grids.tokens(stranger.grid, field), &frames.all[stranger.frame]);
            let due = due(walk, stranger, tokens);
            let right = due.map_or(last, |due| &frames.all[due.frame]);
            let is_a_board = reading.resembles(tokens, right) || reading.resembles(tokens, last);
            let comes_anyway =
                due.is_some_and(|due| witnesses.iter().any(|it| it.shows(&reading, due.frame)));
            let is_a_pause = reading.agrees(tokens, last) && (comes_anyway || due.is_none());
            if !is_a_board || is_a_pause {
                continue;
            }
            // This is the first odd board. If it cannot be placed, no later one is the first wrong.
            let has_no_place = due.is_none() && (may_play_on || frames.has_choices);
            let differences = reading.differences(tokens, right).count();
            let is_wrong = !comes_anyway && !has_no_place && stranger.steps > 0 && differences > 0;
            return is_wrong.then_some(Claim { reading, field, stranger, due, differences });
        }
        None
    }

    /// A walk, and the other series that may account for its odd grids. With a longer stride, one
    /// grid that agrees is not enough for that.
    fn witnesses_of<'w>(&'w self, walk: &'w Walk<'a>) -> Vec<&'w Walk<'a>> {
        let Series { field, stride, .. } = walk.series;
        let others =
            self.likeliest().filter(|it| it.series.field == field && it.series != walk.series);
        let sure =
            others.filter(|it| it.series.stride <= stride || it.steps >= LEAST_STEPS_TO_BE_SURE);
        sure.chain([walk]).collect()
    }
}

impl Claim<'_> {
    /// The least is reported: the first grid, and in that the most telling subject.
    pub fn order(&self) -> (usize, usize) {
        (self.stranger.grid, self.reading.rank)
    }
}

/// A run with the right answer is more likely misread than wrong, above all if some series of it
/// agrees to the end.
pub(super) fn is_credible(steps: usize, is_answer_right: bool, is_all_shown: bool) -> bool {
    !is_answer_right || (steps >= LEAST_STEPS_TO_BE_SURE && !is_all_shown)
}

/// All that share the greatest score.
fn greatest<T, Score: Ord>(items: impl Iterator<Item = T>, score: impl Fn(&T) -> Score) -> Vec<T> {
    let mut best: Vec<T> = Vec::new();
    for item in items {
        match best.first().map(|first| score(&item).cmp(&score(first))) {
            Some(Ordering::Less) => {}
            Some(Ordering::Equal) => best.push(item),
            _ => best = vec![item],
        }
    }
    best
}
