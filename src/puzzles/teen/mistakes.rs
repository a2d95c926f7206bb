//! The game as solvers write it, with a switch for each mistake that they make.

use super::input::{FISH, SIZE};
use crate::model::{Arg, Cell, Direction, messages};
use crate::puzzles::Numbers;
use crate::puzzles::practice::{Log, mistakes};

mistakes! {
    STOPS_AT_EMPTY_CELL = "stops-at-empty-cell", stops_at_empty_cell,
        "1 7 13 4 9 4 8 1\n5 1 7 1 11 4 12 1\n6 1 15 7 2 1 16 1\n3 5 10 6 4 1 14 6\n";
    FIRST_FISH_NOT_COUNTED = "first-fish-not-counted", first_fish_not_counted,
        "1 1 5 1 13 1 16 1\n9 1 7 1 2 1 8 1\n14 1 6 1 12 1 4 1\n15 1 3 1 11 1 10 1\n";
    TURNS_CLOCKWISE = "turns-clockwise", turns_clockwise,
        "1 5 13 1 5 1 9 1\n16 1 15 1 4 2 12 1\n6 2 3 8 11 1 14 1\n7 1 2 6 10 1 8 1\n";
    TURN_NOT_KEPT = "turn-not-kept", turn_not_kept,
        "1 5 5 1 13 1 16 1\n9 1 7 1 2 4 8 1\n14 1 6 1 12 2 4 1\n15 3 3 2 11 6 10 1\n";
    GREEDY_CHOICE = "greedy-choice", greedy_choice,
        "1 5 10 1 7 1 11 1\n5 1 9 1 4 1 13 1\n3 6 2 1 6 3 16 1\n8 6 15 6 14 1 12 1\n";
    FISH_AVOID_EMPTY_CELLS = "fish-avoid-empty-cells", fish_avoid_empty_cells,
        "1 5 16 8 5 1 15 1\n4 6 10 8 9 1 11 1\n3 2 14 1 7 1 12 1\n6 1 2 1 13 1 8 1\n";
}

/// Each cell's fish and its direction.
type Board = [Option<(i64, Direction)>; FISH];

struct Imitation<'a> {
    mistake: Option<&'a str>,
    log: &'a mut Log,
    /// The fish eaten on the line that is being tried.
    eaten: Vec<i64>,
}

pub(super) fn imitate(input: &Numbers, mistake: Option<&str>, log: &mut Log) -> Option<i64> {
    let numbers = input.concat();
    let board = std::array::from_fn(|at| {
        Some((numbers[2 * at], Direction::ALL[numbers[2 * at + 1] as usize - 1]))
    });
    let first = if mistake == Some(FIRST_FISH_NOT_COUNTED) { 0 } else { numbers[0] };
    log.note(|| first_meal(numbers[0], first));
    let rest =
        Imitation { mistake, log, eaten: Vec::new() }.best_after_eating(board, Cell::new(0, 0))?;
    Some(first + rest)
}

impl Imitation<'_> {
    /// The most that the shark can eat after the fish in this cell.
    fn best_after_eating(&mut self, mut board: Board, shark: Cell) -> Option<i64> {
        let (fish, facing) = board[shark.index(SIZE)].take()?;
        self.eaten.push(fish);
        (1..=FISH as i64).try_for_each(|fish| self.move_fish(&mut board, fish, shark))?;

        let ahead = std::iter::successors(shark.step(facing, SIZE), |cell| cell.step(facing, SIZE));
        let ahead = ahead.map(|cell| board[cell.index(SIZE)].map(|(fish, _)| (fish, cell)));
        let stops = self.mistake == Some(STOPS_AT_EMPTY_CELL);
        let mut prey: Vec<_> = ahead.take_while(|it| it.is_some() || !stops).flatten().collect();
        if self.mistake == Some(GREEDY_CHOICE) {
            prey = prey.into_iter().max().into_iter().collect();
        }
        self.log.note(|| match prey.is_empty() {
            true => no_choice(line(&self.eaten), shark),
            false => tries(line(&self.eaten), shark, Arg::list(prey.iter().map(|it| it.0), ", ")),
        });
        let mut best = 0;
        for (fish, cell) in prey {
            best = best.max(fish + self.best_after_eating(board, cell)?);
        }
        self.eaten.pop();
        Some(best)
    }

    /// `None` if the fish lives and has no move.
    fn move_fish(&mut self, board: &mut Board, fish: i64, shark: Cell) -> Option<()> {
        let is_here =
            |cell: Cell| board[cell.index(SIZE)].filter(|it| it.0 == fish).map(|it| (cell, it.1));
        let Some((from, faced)) = Cell::all(SIZE).find_map(is_here) else { return Some(()) };
        let turn = if self.mistake == Some(TURNS_CLOCKWISE) { 7 } else { 1 };
        let avoids_empty = self.mistake == Some(FISH_AVOID_EMPTY_CELLS);
        let is_open =
            |to: &Cell| *to != shark && !(avoids_empty && board[to.index(SIZE)].is_none());
        let mut ways = (0..8).map(|turns| faced.turned(turns * turn));
        let (way, to) = ways.find_map(|way| Some((way, from.step(way, SIZE).filter(is_open)?)))?;
        let facing = if self.mistake == Some(TURN_NOT_KEPT) { faced } else { way };
        board[from.index(SIZE)] = board[to.index(SIZE)].replace((fish, facing));
        self.log.note(|| fish_moves(line(&self.eaten), fish, from, to, facing));
        Some(())
    }
}

fn line(eaten: &[i64]) -> Arg {
    Arg::list(eaten.iter().copied(), ", ")
}

messages! {
    first_meal(fish, total) =>
        "the shark eats fish {fish} first, and the sum is {total}",
        "상어가 처음에 {fish}번 물고기를 먹고, 합은 {total}입니다";
    fish_moves(eaten, fish, from, to, way) =>
        "after the shark eats {eaten}, fish {fish} moves from {from} to {to} and then faces {way}",
        "상어가 {eaten}번을 먹은 뒤, {fish}번 물고기가 {from}에서 {to:으로/로} 가고 {way} 방향을 봅니다";
    tries(eaten, cell, prey) =>
        "after eating {eaten}, the shark at {cell} tries fish {prey}",
        "{eaten}번을 먹은 뒤, {cell}의 상어가 {prey}번 물고기를 후보로 봅니다";
    no_choice(eaten, cell) =>
        "after eating {eaten}, the shark at {cell} finds no fish",
        "{eaten}번을 먹은 뒤, {cell}의 상어가 먹을 물고기를 찾지 못합니다";

    stops_at_empty_cell() =>
        "The program ends the shark's look ahead at the first empty cell. The shark cannot stop \
         there, but it can jump over it: use continue, not break.",
        "빈 칸을 만나면 그 너머를 보지 않습니다. 상어는 빈 칸에 멈출 수 없을 뿐 건너뛸 수는 있습니다. break가 아니라 \
         continue를 쓰세요.";
    first_fish_not_counted() =>
        "The program leaves the first fish, in the top left cell, out of the sum.",
        "맨 왼쪽 위 칸에서 처음 먹은 물고기를 합에 넣지 않습니다.";
    turns_clockwise() =>
        "The program turns fish clockwise. They turn counter-clockwise, which is the order of the \
         directions 1 to 8.",
        "물고기를 시계 방향으로 회전시킵니다. 방향 1부터 8까지의 순서인 반시계 방향이어야 합니다.";
    turn_not_kept() =>
        "The program lets a fish turn for one move, but does not store the new direction. A fish \
         keeps the direction in which it moved.",
        "물고기가 회전해서 이동한 뒤 새 방향을 저장하지 않습니다. 이동한 방향이 그 물고기의 방향이 됩니다.";
    greedy_choice() =>
        "The program always takes the biggest fish ahead. A smaller one may lead to more, so \
         every choice must be tried.",
        "앞에 있는 물고기 중 번호가 가장 큰 것만 먹습니다. 작은 쪽이 더 큰 합으로 이어질 수 있으니 모든 경우를 탐색해야 합니다.";
    fish_avoid_empty_cells() =>
        "The program keeps fish out of cells that the shark has left. Those are empty and open; \
         check that the shark's mark is cleared when it moves on.",
        "상어가 떠난 칸에 물고기가 들어가지 못합니다. 그 칸은 빈 칸이라 들어갈 수 있습니다. 상어가 떠날 때 표시를 \
         지우는지 확인하세요.";
}
