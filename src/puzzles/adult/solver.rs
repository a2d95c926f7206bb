//! The rules. Scent does not fade cell by cell: each cell remembers when its scent runs out.

use super::input::{Input, LARGEST_BOARD};
use crate::model::Cell;

pub(super) const LAST_SECOND: u16 = 1000;

/// The board lies inside a border that smells for ever, so a move needs no test for the edge.
const STRIDE: usize = LARGEST_BOARD + 2;
const SPOTS: usize = (STRIDE * STRIDE).next_power_of_two();
/// Where a cell and its neighbours lie in the scents, counted from its spot.
const HERE: u8 = STRIDE as u8 + 1;
const NEIGHBOURS: [u8; 4] = [HERE - STRIDE as u8, HERE + STRIDE as u8, HERE - 1, HERE + 1];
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

/// A cell, as the place in the bordered board of the corner above and left of it.
#[derive(Clone, Copy)]
struct Spot(u16);

#[derive(Clone, Copy)]
struct Swimmer {
    shark: u16,
    spot: Spot,
    facing: u8,
    preferences: [[Way; 4]; 4],
}

#[derive(Clone, Copy)]
struct Way {
    facing: u8,
    neighbour: u8,
}

pub(super) struct Ocean {
    /// Long enough for any spot and any offset, so that the compiler drops its bounds checks.
    scents: [Scent; SPOTS + 256],
    scent_lasts: u16,
    second: u16,
}

/// Plays the game, and returns its answer.
pub(super) fn play(input: &Input, observer: &mut impl Observer) -> i64 {
    let mut ocean = Ocean { scents: [BORDER; _], scent_lasts: input.scent_lasts, second: 0 };
    for cell in Cell::all(input.size) {
        ocean.scents[Spot::of(cell).at(HERE)].until = 0;
    }
    let way = |facing: u8| Way { facing, neighbour: NEIGHBOURS[usize::from(facing)] };
    let swimmers = (0..).zip(&input.sharks).map(|(shark, it)| Swimmer {
        shark,
        spot: Spot::of(it.start),
        facing: it.facing,
        preferences: it.preferences.map(|order| order.map(way)),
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
        let scent = self.scents[Spot::of(cell).at(HERE)];
        (scent.until >= self.second).then_some(scent.owner)
    }

    #[inline]
    fn swim(&self, swimmer: &mut Swimmer, observer: &mut impl Observer) {
        let Swimmer { shark, spot, facing, .. } = *swimmer;
        let order = &swimmer.preferences[usize::from(facing % 4)];
        let is_fresh = |neighbour: u8| self.scents[spot.at(neighbour)].until < self.second;
        let onto_own_scent = !NEIGHBOURS.into_iter().any(is_fresh);
        let rank = match onto_own_scent {
            false => order.iter().position(|way| is_fresh(way.neighbour)),
            true => order.iter().position(|way| self.scents[spot.at(way.neighbour)].owner == shark),
        };
        // With no fresh neighbour, the cell that it came from still has its scent.
        let rank = rank.expect("a shark of a valid input always has a move");
        observer
            .moved(Move { shark, from: spot.cell(), faced: facing, rank, onto_own_scent }, self);
        (swimmer.spot, swimmer.facing) = (spot.step(order[rank]), order[rank].facing);
    }

    /// Lays a shark's scent, unless a lower number has just done so here. Says whether it stays.
    #[inline]
    fn settle(&mut self, swimmer: &Swimmer, observer: &mut impl Observer) -> bool {
        let scent = &mut self.scents[swimmer.spot.at(HERE)];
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
    fn of(cell: Cell) -> Spot {
        Spot(cell.index(STRIDE) as u16)
    }

    fn cell(self) -> Cell {
        Cell::from_index(self.0.into(), STRIDE)
    }

    fn at(self, offset: u8) -> usize {
        usize::from(self.0) % SPOTS + usize::from(offset)
    }

    fn step(self, way: Way) -> Spot {
        Spot(self.0 + u16::from(way.neighbour) - u16::from(HERE))
    }
}
