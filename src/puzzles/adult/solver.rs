//! The rules. Scent does not fade cell by cell: each cell remembers when its scent runs out.

use super::input::{Input, LARGEST_BOARD, WAYS};
use crate::model::Cell;

pub(super) const LAST_SECOND: u16 = 1000;

/// The board lies inside a border that smells for ever, so a move needs no test for the edge.
const STRIDE: usize = LARGEST_BOARD + 2;
const SPOTS: usize = (STRIDE * STRIDE).next_power_of_two();
const BORDER: Scent = Scent { owner: u16::MAX, until: u16::MAX };

/// Watches a game. Sharks are counted from 0. The unit type watches nothing, and costs nothing.
pub(super) trait Observer {
    fn moved(&mut self, _move: Move, _ocean: &Ocean) {}
    fn expelled(&mut self, _shark: u16, _by: u16, _cell: Cell, _second: u16) {}
    fn second_ended(&mut self, _second: u16) {}
}

impl Observer for () {}

pub(super) struct Move {
    pub shark: u16,
    pub from: Cell,
    pub faced: u8,
    /// The way taken, as a place in the shark's order of preference.
    pub rank: usize,
    pub onto_own_scent: bool,
}

#[derive(Clone, Copy)]
struct Scent {
    owner: u16,
    /// The last second whose moves notice it.
    until: u16,
}

/// A cell, as a place in the bordered board.
#[derive(Clone, Copy)]
struct Spot(u16);

#[derive(Clone, Copy)]
struct Swimmer {
    shark: u16,
    spot: Spot,
    facing: u8,
    preferences: [[u8; 4]; 4],
}

pub(super) struct Ocean {
    scents: [Scent; SPOTS],
    scent_lasts: u16,
    second: u16,
}

/// Plays the game, and returns its answer.
pub(super) fn play(input: &Input, observer: &mut impl Observer) -> i64 {
    let mut ocean = Ocean { scents: [BORDER; SPOTS], scent_lasts: input.scent_lasts, second: 0 };
    for cell in Cell::all(input.size) {
        ocean.scents[Spot::of(cell).index()].until = 0;
    }
    let swimmers = (0..).zip(&input.sharks).map(|(shark, it)| Swimmer {
        shark,
        spot: Spot::of(it.start),
        facing: it.facing,
        preferences: it.preferences,
    });
    let mut swimmers: Vec<Swimmer> = swimmers.collect();
    swimmers.retain(|swimmer| ocean.settle(swimmer, observer));
    for second in 1..=LAST_SECOND {
        ocean.second = second;
        // Everyone chooses from the same board, before anyone lays new scent.
        swimmers.iter_mut().for_each(|swimmer| ocean.swim(swimmer, observer));
        swimmers.retain(|swimmer| ocean.settle(swimmer, observer));
        observer.second_ended(second);
        if swimmers.len() == 1 {
            return second.into();
        }
    }
    -1
}

impl Ocean {
    /// The shark whose scent a move in this second finds in a cell.
    pub fn scent_owner(&self, cell: Cell) -> Option<u16> {
        let scent = self.scents[Spot::of(cell).index()];
        (scent.until >= self.second).then_some(scent.owner)
    }

    #[inline]
    fn swim(&self, swimmer: &mut Swimmer, observer: &mut impl Observer) {
        let order = swimmer.preferences[usize::from(swimmer.facing % 4)];
        let scents = order.map(|way| self.scents[swimmer.spot.step(way).index()]);
        let fresh = scents.iter().position(|scent| scent.until < self.second);
        // With no fresh neighbour, the cell that it came from still has its scent.
        let rank = fresh
            .or_else(|| scents.iter().position(|scent| scent.owner == swimmer.shark))
            .expect("a shark of a valid input always has a move");
        let (shark, from, faced) = (swimmer.shark, swimmer.spot.cell(), swimmer.facing);
        observer.moved(Move { shark, from, faced, rank, onto_own_scent: fresh.is_none() }, self);
        swimmer.facing = order[rank];
        swimmer.spot = swimmer.spot.step(order[rank]);
    }

    /// Lays a shark's scent, unless a lower number has just done so here. Says whether it stays.
    #[inline]
    fn settle(&mut self, swimmer: &Swimmer, observer: &mut impl Observer) -> bool {
        let scent = &mut self.scents[swimmer.spot.index()];
        let until = self.second + self.scent_lasts;
        if scent.until == until {
            observer.expelled(swimmer.shark, scent.owner, swimmer.spot.cell(), self.second);
            return false;
        }
        *scent = Scent { owner: swimmer.shark, until };
        true
    }
}

impl Spot {
    const STEPS: [i16; 4] = {
        let mut steps = [0; 4];
        let mut way = 0;
        while way < 4 {
            let (down, right) = WAYS[way].offset();
            steps[way] = (down * STRIDE as isize + right) as i16;
            way += 1;
        }
        steps
    };

    fn of(cell: Cell) -> Spot {
        Spot((cell.index(STRIDE) + STRIDE + 1) as u16)
    }

    fn cell(self) -> Cell {
        Cell::from_index(self.index().wrapping_sub(STRIDE + 1), STRIDE)
    }

    /// The remainders here change nothing, but they let the compiler drop its bounds checks.
    fn index(self) -> usize {
        usize::from(self.0) % SPOTS
    }

    fn step(self, way: u8) -> Spot {
        Spot(self.0.wrapping_add_signed(Self::STEPS[usize::from(way % 4)]))
    }
}
