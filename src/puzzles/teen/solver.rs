//! The rules. The whole state is a few dozen bytes, so each branch works on its own copy.

use super::input::{FISH, Input, SIZE};
use crate::model::{Cell, Direction};

/// A cell and a direction in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pose(u8);

#[derive(Clone, Copy)]
pub(super) struct Sea {
    /// The number of the fish in each cell; 0 where there is none.
    fish_at: [u8; FISH],
    /// By fish number. Entry 0 takes the writes meant for an empty cell's fish, which saves a test.
    /// The spare entries save the bounds checks.
    poses: [Pose; 32],
    /// Bit n is set while fish n lives.
    alive: u32,
    pub shark: Pose,
    /// The sum of the fish eaten so far.
    pub total: u8,
}

pub(super) struct FishMove {
    pub fish: u8,
    pub from: Pose,
    pub to: Pose,
    /// The fish that it swapped with, and that one's new pose.
    pub displaced: Option<(u8, Pose)>,
}

const SUM_OF_ALL_FISH: u8 = (FISH * (FISH + 1) / 2) as u8;

/// For each cell of the shark and each pose of a fish, its pose after it has turned and moved.
static FISH_MOVES: [[Pose; 256]; FISH] = {
    let mut table = [[Pose(0); 256]; FISH];
    let mut entry = 0;
    while entry < FISH * FISH * 8 {
        let (shark, pose) = (entry / (FISH * 8), entry % (FISH * 8));
        table[shark][pose] = turn_and_move(Pose(pose as u8), shark);
        entry += 1;
    }
    table
};

/// For each pose of the shark, the cells ahead of it, nearest first, and how many there are.
static RAYS: [([u8; SIZE - 1], u8); 256] = {
    let mut table = [([0; SIZE - 1], 0); 256];
    let mut pose = 0;
    while pose < FISH * 8 {
        let (shark, (cells, length)) = (Pose(pose as u8), &mut table[pose]);
        let mut cell = shark.cell();
        while let Some(next) = cell.step(shark.facing(), SIZE) {
            cells[*length as usize] = next.index(SIZE) as u8;
            (cell, *length) = (next, *length + 1);
        }
        pose += 1;
    }
    table
};

/// Even a corner has three neighbours, so a fish always finds a way.
const fn turn_and_move(fish: Pose, shark: usize) -> Pose {
    let mut facing = fish.facing();
    loop {
        match fish.cell().step(facing, SIZE) {
            Some(cell) if cell.index(SIZE) != shark => return Pose::new(cell.index(SIZE), facing),
            _ => facing = facing.turned(1),
        }
    }
}

impl Pose {
    const fn new(cell: usize, facing: Direction) -> Pose {
        Pose((cell as u8) << 3 | facing as u8)
    }

    const fn index(self) -> usize {
        (self.0 >> 3) as usize % FISH
    }

    const fn moved_to(self, other: Pose) -> Pose {
        Pose(other.0 & !7 | self.0 & 7)
    }

    pub const fn cell(self) -> Cell {
        Cell::from_index(self.index(), SIZE)
    }

    pub const fn facing(self) -> Direction {
        Direction::ALL[(self.0 & 7) as usize]
    }
}

impl Sea {
    pub fn after_first_meal(input: &Input) -> Sea {
        let mut poses = [Pose(0); _];
        for (cell, &(fish, facing)) in input.cells.iter().enumerate() {
            poses[usize::from(fish)] = Pose::new(cell, facing);
        }
        let fish_at = input.cells.map(|(fish, _)| fish);
        let alive = ((1 << FISH) - 1) << 1;
        Sea { fish_at, poses, alive, shark: Pose(0), total: 0 }.after_eating(0)
    }

    pub fn fish_at(&self, cell: Cell) -> u8 {
        self.fish_at[cell.index(SIZE)]
    }

    /// Moves every living fish, lowest number first.
    pub fn move_fish(&mut self, mut observe: impl FnMut(FishMove)) {
        let moves = &FISH_MOVES[self.shark.index()];
        let mut waiting = self.alive;
        while waiting != 0 {
            let fish = waiting.trailing_zeros() as u8;
            waiting &= waiting - 1;
            let from = self.poses[usize::from(fish)];
            let to = moves[usize::from(from.0)];
            let displaced = std::mem::replace(&mut self.fish_at[to.index()], fish);
            self.fish_at[from.index()] = displaced;
            let pushed = &mut self.poses[usize::from(displaced % 32)];
            *pushed = pushed.moved_to(from);
            let pushed = *pushed;
            self.poses[usize::from(fish)] = to;
            let displaced = (displaced != 0).then_some((displaced, pushed));
            observe(FishMove { fish, from, to, displaced });
        }
    }

    /// The cells ahead of the shark that hold a fish, nearest first.
    pub fn prey(&self) -> impl Iterator<Item = usize> {
        let (cells, length) = &RAYS[usize::from(self.shark.0)];
        let ahead = cells.iter().take(usize::from(*length)).map(|&cell| usize::from(cell) % FISH);
        ahead.filter(|&cell| self.fish_at[cell] != 0)
    }

    /// `cell` is a place in reading order.
    pub fn after_eating(mut self, cell: usize) -> Sea {
        let fish = std::mem::take(&mut self.fish_at[cell]) % 32;
        self.alive &= !(1 << fish);
        self.shark = self.poses[usize::from(fish)];
        self.total += fish;
        self
    }

    /// The greatest total that the shark can end with, when the fish are next to move.
    pub fn best_total(mut self) -> u8 {
        self.move_fish(|_| {});
        let mut best = self.total;
        for cell in self.prey() {
            // A shark that takes on a direction towards the edge has no jump left.
            let fish = self.fish_at[cell] % 32;
            let is_last = RAYS[usize::from(self.poses[usize::from(fish)].0)].1 == 0;
            best = best.max(if is_last {
                self.total + fish
            } else {
                self.after_eating(cell).best_total()
            });
            if best == SUM_OF_ALL_FISH {
                break;
            }
        }
        best
    }
}
