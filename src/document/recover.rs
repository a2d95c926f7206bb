//! Finds the likeliest reading of lines that are no valid case as they stand.
//!
//! Each puzzle proposes the end and the layout with the fewest faults of shape. The cheapest
//! proposal wins, if it looks like a case at all.

use std::cmp::Reverse;

use super::layout::{self, Fault, LONGEST_CASE, Layout};
use super::line::{Kind, Line, rows_of};
use super::reading::Reading;
use super::recognize::{Expectation, FAULT_COST, Recognizer};
use crate::puzzles::{PUZZLES, Puzzle, Shape};

/// Only a line wider than any row can be taken for a case with a wrong number of numbers.
const WIDEST_GRID: usize = 20;

/// The rows that a case starting at some line could reach.
struct Window<'a> {
    rows: Vec<&'a Line>,
    /// For each row, the place in the file's lines just after it.
    ends: Vec<usize>,
    /// Rows further apart than this are set apart on purpose.
    usual_gap: u8,
}

struct Proposal {
    /// Faults of shape, and each other sign that the case does not end here.
    doubts: usize,
    reading: Reading,
}

impl Recognizer<'_> {
    /// The best reading from `start`, with its cost.
    pub fn recover(&self, start: usize, expectation: Expectation) -> Option<(usize, Reading)> {
        let mut proposals = Vec::new();
        if self.patience.get() == 0 {
            proposals
                .extend(self.exact_readings(start).map(|reading| Proposal { doubts: 0, reading }));
        } else {
            for &puzzle in PUZZLES {
                proposals.extend(self.propose_rows(puzzle, start));
                proposals.extend(self.propose_one_line(puzzle, start));
            }
        }
        let certain = expectation.certain && self.lines[start].kind == Kind::Numbers;
        let priced = proposals.into_iter().filter_map(|Proposal { doubts, reading }| {
            let cost = doubts * FAULT_COST + reading.wrong_values();
            let expected = expectation.puzzle == Some(reading.puzzle);
            // Only a nearly sound case may contradict the puzzle that was named for it.
            let allowed = expected || expectation.puzzle.is_none() || cost <= FAULT_COST;
            let credible = (expected && certain) || self.looks_like_a_case(&reading, expectation);
            (allowed && credible)
                .then_some(((cost, !expected, Reverse(reading.lines.end)), reading))
        });
        priced.min_by_key(|(rank, _)| *rank).map(|((cost, ..), reading)| (cost, reading))
    }

    fn propose_rows(&self, puzzle: &'static Puzzle, start: usize) -> Option<Proposal> {
        let shape = &puzzle.shape;
        let opening = self.window(start, 4 + WIDEST_GRID * 2);
        let head_fits = shape.has_head() && opening.rows[0].width() <= shape.head.len() + 2;
        let heads = [true, false].into_iter().filter(|&has_head| !has_head || head_fits);
        let guesses = heads.flat_map(|has_head| {
            let sizes = layout::size_guesses(shape, self.text, &opening.rows, has_head);
            sizes.into_iter().map(move |sizes| (has_head, sizes))
        });
        let guesses: Vec<_> = guesses.collect();
        let lengths =
            guesses.iter().map(|&(head, sizes)| shape.body_rows(sizes).saturating_add(head.into()));
        let lengths: Vec<usize> = lengths.filter(|&length| length < LONGEST_CASE).collect();
        let window = self.window(start, lengths.iter().max().map_or(0, |it| it * 2) + 8);

        let mut fewest = usize::MAX;
        let mut best = Vec::new();
        for (length, doubts_at_end) in self.possible_lengths(&window, &lengths) {
            let rows = &window.rows[..length];
            let layouts = guesses
                .iter()
                .flat_map(|&(head, sizes)| layout::divisions(shape, sizes, head, rows));
            for layout in layouts {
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
            ((reading.wrong_values(), loose_ends, Reverse(end)), reading)
        });
        let best = readings.min_by_key(|(rank, _)| *rank);
        best.map(|(_, reading)| Proposal { doubts: fewest, reading })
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
        let (layout, faults) = super::one_line::layout(shape, self.text, line)?;
        if faults == [Fault::LineLength] && line.width() <= WIDEST_GRID {
            return None;
        }
        let doubts = faults.len() + usize::from(self.leaves_any_rows(start + 1));
        let reading = Reading::new(self.text, self.lines, puzzle, start..start + 1, layout, faults);
        Some(Proposal { doubts, reading })
    }

    /// Tells a broken case from a table in source code or the input of another problem.
    fn looks_like_a_case(&self, reading: &Reading, expectation: Expectation) -> bool {
        let (shape, layout) = (&reading.puzzle.shape, &reading.layout);
        let wrong = reading.wrong_values();
        if layout.one_line {
            let width = self.lines[reading.lines.start].width();
            return reading.problem_count <= (width / 8).max(1);
        }
        let widths = shape.sections.iter().map(|section| section.width.of(layout.sizes));
        if widths.clone().any(|width| width < 2) {
            return expectation.is_first && reading.faults.is_empty() && wrong <= 1;
        }
        let wanted = widths
            .zip(layout.row_counts)
            .flat_map(|(width, rows)| std::iter::repeat_n(width, rows));
        let body = rows_of(&self.lines[reading.lines.clone()]).skip(layout.has_head.into());
        let uniform = matches!(reading.faults[..], [Fault::AllWidths { .. }]);
        let is_near = |found: usize, wanted: usize| {
            found > 2 && found.abs_diff(wanted) <= (wanted / 4).max(1)
        };
        let fitting = body.zip(wanted).filter(|&(row, width)| {
            row.width() == width || (uniform && is_near(row.width(), width))
        });
        let (rows, numbers) =
            fitting.fold((0, 0), |(rows, sum), (row, _)| (rows + 1, sum + row.width()));
        let body_rows: usize = layout.row_counts.iter().sum();
        let head_agrees = layout.has_head
            && !reading.faults.iter().any(|it| matches!(it, Fault::HeadWidth | Fault::Size(_)));
        let enough_rows = match head_agrees {
            true => {
                rows >= 1 && (rows * 2 >= body_rows || body_rows == shape.body_rows(layout.sizes))
            }
            false => rows >= 2 && rows * 2 >= body_rows.max(shape.body_rows(layout.sizes)),
        };
        match reading.lacks_sound_head() {
            true => enough_rows && !reading.nondescript && wrong * 8 <= numbers,
            false => {
                enough_rows && (wrong * 2 <= numbers || (head_agrees && reading.faults.is_empty()))
            }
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
        self.exact_readings(start).any(|reading| {
            self.spend(reading.lines.len() * 10);
            let fills_its_place = || !self.leaves_rows(reading.lines.end, |at| self.has_shape(at));
            reading.problem_count == 0 || (reading.problem_count <= 2 && fills_its_place())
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
