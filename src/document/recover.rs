//! Finds the likeliest reading of lines that are no valid case as they stand.
//!
//! Each puzzle proposes the end and the layout with the fewest faults of shape. The cheapest
//! proposal wins, if it looks like a case at all.

use std::cmp::Reverse;
use std::ops::Range;

use super::layout::{self, Fault, LONGEST_CASE, Layout};
use super::line::{Kind, Line};
use super::reading::Reading;
use super::recognize::{Expectation, FAULT_COST, Recognizer, WIDEST_GRID};
use super::{one_break, one_line};
use crate::puzzles::{PUZZLES, Puzzle, Shape, Sizes};

/// The rows that a case starting at some line could reach.
struct Window<'a> {
    rows: Vec<&'a Line>,
    /// For each row, the place in the file's lines just after it.
    ends: Vec<usize>,
    /// Rows further apart than this are set apart on purpose.
    usual_gap: u8,
}

struct Guess {
    sizes: Sizes,
    has_head: bool,
    head_faults: usize,
    /// The rows that a case of these sizes has.
    length: usize,
}

struct Proposal {
    /// Faults of shape, and each other sign that the case does not end here.
    doubts: usize,
    reading: Reading,
}

impl Recognizer<'_> {
    /// The best reading from `start` that costs `most` or less, with its cost.
    pub fn recover(
        &self,
        start: usize,
        expectation: Expectation,
        mut most: usize,
    ) -> Option<(usize, Reading)> {
        let certain = expectation.certain && self.lines[start].kind == Kind::Numbers;
        let mut best: Option<(_, Reading)> = None;
        for &puzzle in PUZZLES {
            let expected = expectation.puzzle == Some(puzzle);
            // Only a nearly sound case may contradict the puzzle that was named for it.
            let limit =
                if expected || expectation.puzzle.is_none() { most } else { most.min(FAULT_COST) };
            for Proposal { doubts, reading } in self.proposals(puzzle, start, limit / FAULT_COST) {
                let cost = doubts * FAULT_COST + reading.wrong_values();
                let rank = (cost, !expected, Reverse(reading.lines.end));
                let is_better =
                    cost <= limit && best.as_ref().is_none_or(|(known, _)| rank < *known);
                if is_better
                    && ((expected && certain) || self.looks_like_a_case(&reading, expectation))
                {
                    (most, best) = (cost, Some((rank, reading)));
                }
            }
        }
        best.map(|(_, reading)| (most, reading))
    }

    fn proposals(
        &self,
        puzzle: &'static Puzzle,
        start: usize,
        most_doubts: usize,
    ) -> Vec<Proposal> {
        if self.patience.get() == 0 {
            let exact = self.exact_reading(puzzle, start);
            return exact.into_iter().map(|reading| Proposal { doubts: 0, reading }).collect();
        }
        let in_rows = self.propose_rows(puzzle, start, most_doubts);
        let one_break = self.propose_one_break(puzzle, start);
        [one_break, in_rows, self.propose_one_line(puzzle, start)].into_iter().flatten().collect()
    }

    fn propose_rows(
        &self,
        puzzle: &'static Puzzle,
        start: usize,
        mut fewest: usize,
    ) -> Option<Proposal> {
        let shape = &puzzle.shape;
        let guesses = self.guesses(shape, start, fewest);
        let lengths = guesses.iter().map(|guess| guess.length).filter(|&it| it < LONGEST_CASE);
        let lengths: Vec<usize> = lengths.collect();
        guesses.first()?;
        let window = self.window(start, lengths.iter().max().map_or(0, |it| it * 2) + 8);

        let mut possible = self.possible_lengths(&window, &lengths);
        // In copies of a case with no head, any run of rows is valid; the first must not be cut.
        if !shape.has_head()
            && let Some(valid) = self.exact_reading(puzzle, start).filter(|it| it.game.is_some())
        {
            let whole = window.ends.partition_point(|&end| end <= valid.lines.end);
            possible.retain(|&(length, _)| length >= whole || window.crosses_gap(whole));
        }

        let mut best = Vec::new();
        for (length, doubts_at_end) in possible {
            let rows = &window.rows[..length];
            let least_doubts =
                |it: &Guess| doubts_at_end + it.head_faults + usize::from(it.length != length);
            let so_far = fewest;
            let hopeful = guesses.iter().filter(|guess| least_doubts(guess) <= so_far);
            for layout in
                hopeful.flat_map(|it| layout::divisions(shape, it.sizes, it.has_head, rows))
            {
                let doubts = doubts_at_end + overreach(shape, &layout, rows);
                let Some(most) = fewest.checked_sub(doubts) else { continue };
                self.spend(length + 20);
                let Some(faults) = layout.faults(shape, self.text, rows, most) else { continue };
                if faults.len() < most {
                    best.clear();
                }
                fewest = doubts + faults.len();
                best.push((length, layout, faults));
            }
        }
        let readings = best.into_iter().take(24).map(|(length, layout, faults)| {
            self.spend(window.rows[..length].iter().map(|row| row.width().min(400)).sum());
            let end = window.ends[length - 1];
            let reading = Reading::new(self.text, self.lines, puzzle, start..end, layout, faults);
            let loose_ends = (self.leaves_any_rows(end), window.crosses_gap(length));
            let is_natural = length - usize::from(layout.has_head) == shape.body_rows(layout.sizes);
            ((reading.wrong_values(), loose_ends, !is_natural, Reverse(end)), reading)
        });
        let best = readings.min_by_key(|(rank, _)| *rank);
        best.map(|(_, reading)| Proposal { doubts: fewest, reading })
    }

    /// The sizes that a case from `start` may have, unless its head alone has too many faults.
    fn guesses(&self, shape: &Shape, start: usize, most_faults: usize) -> Vec<Guess> {
        let rows = self.window(start, WIDEST_GRID + 4).rows;
        let head_fits = shape.has_head() && rows[0].width() <= shape.head.len() + 2;
        let mut guesses = Vec::new();
        for has_head in [true, false].into_iter().filter(|&has_head| !has_head || head_fits) {
            for sizes in layout::size_guesses(shape, self.text, &rows, has_head) {
                let layout = Layout { sizes, has_head, ..Layout::default() };
                let head_faults = layout.head_faults(shape, self.text, rows[0]).len();
                let length = shape.body_rows(sizes).saturating_add(has_head.into());
                guesses.extend((head_faults <= most_faults).then_some(Guess {
                    sizes,
                    has_head,
                    head_faults,
                    length,
                }));
            }
        }
        guesses
    }

    /// The numbers of rows after which the case may end, each with the doubts about ending there.
    fn possible_lengths(&self, window: &Window, natural: &[usize]) -> Vec<(usize, usize)> {
        let rows = &window.rows;
        let is_break = |&length: &usize| {
            rows[length].gap > window.usual_gap
                || rows[length].is_lone_number()
                || (rows[length].kind == Kind::Mixed
                    && !self.leaves_any_rows(window.ends[length - 1]))
                || self.starts_sound_case(window.ends[length] - 1)
        };
        let natural = natural.iter().copied().filter(|&length| length <= rows.len());
        let mut lengths: Vec<usize> =
            natural.chain((1..rows.len()).filter(is_break).take(8)).collect();
        lengths.push(rows.len());
        let mut possible: Vec<(usize, usize)> = Vec::new();
        for length in lengths {
            if possible.iter().all(|&(known, _)| known != length) {
                let leaves_rows = self.leaves_any_rows(window.ends[length - 1]);
                possible.push((
                    length,
                    usize::from(leaves_rows) + usize::from(window.crosses_gap(length)),
                ));
            }
        }
        possible
    }

    fn propose_one_line(&self, puzzle: &'static Puzzle, start: usize) -> Option<Proposal> {
        let (shape, line) = (&puzzle.shape, &self.lines[start]);
        if !(5..=LONGEST_CASE * 2).contains(&line.width()) {
            return None;
        }
        self.spend(line.width());
        let (layout, faults) = one_line::layout(shape, self.text, line)?;
        // Only a line wider than any row can be taken for a case with a wrong number of numbers.
        if faults == [Fault::LineLength] && line.width() <= WIDEST_GRID {
            return None;
        }
        Some(self.propose(puzzle, start..start + 1, layout, faults))
    }

    fn propose_one_break(&self, puzzle: &'static Puzzle, start: usize) -> Option<Proposal> {
        let (layout, fault, length) =
            one_break::layout(&puzzle.shape, self.text, &self.lines[start..])?;
        self.spend(puzzle.shape.numbers(layout.sizes));
        Some(self.propose(puzzle, start..start + length, layout, vec![fault]))
    }

    fn propose(
        &self,
        puzzle: &'static Puzzle,
        lines: Range<usize>,
        layout: Layout,
        faults: Vec<Fault>,
    ) -> Proposal {
        let doubts = faults.len() + usize::from(self.leaves_any_rows(lines.end));
        Proposal {
            doubts,
            reading: Reading::new(self.text, self.lines, puzzle, lines, layout, faults),
        }
    }

    fn window(&self, start: usize, most_rows: usize) -> Window<'_> {
        let lines = (start + 1..).zip(&self.lines[start..]).take(LONGEST_CASE);
        let lines = lines.take_while(|(_, line)| !line.ends_any_case()).inspect(|_| self.spend(1));
        let rows = lines.filter(|(end, line)| line.is_row() || *end == start + 1);
        let (ends, rows): (Vec<usize>, Vec<&Line>) = rows.take(most_rows).unzip();
        let usual_gap = rows.iter().skip(1).take(3).map(|row| row.gap).min().unwrap_or(0);
        Window { rows, ends, usual_gap }
    }

    fn leaves_any_rows(&self, end: usize) -> bool {
        self.leaves_rows(end, |start| self.starts_sound_case(start))
    }

    fn starts_sound_case(&self, start: usize) -> bool {
        self.spend(10);
        self.exact_readings(start)
            .filter(|it| !(it.layout.as_one_run && self.is_in_a_grid(start)))
            .any(|reading| {
                self.spend(reading.lines.len() * 10);
                let fills_its_place =
                    || !self.leaves_rows(reading.lines.end, |at| self.has_shape(at));
                let inside = &self.lines[start + 1..reading.lines.end];
                let is_even = inside.iter().all(|line| line.gap == inside[0].gap);
                (reading.problem_count == 0 && is_even)
                    || (reading.problem_count <= 2 && fills_its_place())
            })
    }

    fn spend(&self, effort: usize) {
        self.patience.set(self.patience.get().saturating_sub(effort));
    }
}

impl Window<'_> {
    fn crosses_gap(&self, length: usize) -> bool {
        self.rows[1..length].iter().any(|row| row.gap > self.usual_gap)
    }
}

/// One more doubt for a layout that swallows what is likelier a neighbour or a note.
fn overreach(shape: &Shape, layout: &Layout, rows: &[&Line]) -> usize {
    let wanted = shape.body_rows(layout.sizes);
    let extra = (rows.len() - usize::from(layout.has_head)).saturating_sub(wanted);
    let last_section = layout.row_counts.iter().rposition(|&count| count > 0);
    let last = rows[rows.len() - 1];
    let ends_in_a_stranger = last_section.is_some_and(|section| {
        last.can_stand_alone()
            && last.width().abs_diff(shape.sections[section].width.of(layout.sizes)) > 1
    });
    usize::from(extra > 1 && extra * 2 > wanted) + usize::from(ends_in_a_stranger)
}
