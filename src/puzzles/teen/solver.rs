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
    poses: [Pose; FISH + 1],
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
        let mut poses = [Pose(0); FISH + 1];
        for (cell, &(fish, facing)) in input.cells.iter().enumerate() {
            poses[usize::from(fish)] = Pose::new(cell, facing);
        }
        let fish_at = input.cells.map(|(fish, _)| fish);
        let alive = ((1 << FISH) - 1) << 1;
        Sea { fish_at, poses, alive, shark: Pose(0), total: 0 }.after_eating(Cell::new(0, 0))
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
            let pushed = self.poses[usize::from(displaced)].moved_to(from);
            self.poses[usize::from(displaced)] = pushed;
            self.poses[usize::from(fish)] = to;
            let displaced = (displaced != 0).then_some((displaced, pushed));
            observe(FishMove { fish, from, to, displaced });
        }
    }

    /// The cells ahead of the shark that hold a fish, nearest first.
    pub fn prey(&self) -> impl Iterator<Item = Cell> {
        let ahead = |cell: &Cell| cell.step(self.shark.facing(), SIZE);
        std::iter::successors(ahead(&self.shark.cell()), ahead).filter(|&it| self.fish_at(it) != 0)
    }

    pub fn after_eating(mut self, cell: Cell) -> Sea {
        let fish = std::mem::take(&mut self.fish_at[cell.index(SIZE)]);
        self.alive &= !(1 << fish);
        self.shark = self.poses[usize::from(fish)];
        self.total += fish;
        self
    }

    /// The greatest total that the shark can end with, when the fish are next to move.
    pub fn best_total(mut self) -> u8 {
        // A shark that faces the edge has no jump left, wherever the fish go.
        if self.shark.cell().step(self.shark.facing(), SIZE).is_none() {
            return self.total;
        }
        self.move_fish(|_| {});
        let mut best = self.total;
        for cell in self.prey() {
            best = best.max(self.after_eating(cell).best_total());
            if best == SUM_OF_ALL_FISH {
                break;
            }
        }
        best
    }
}
