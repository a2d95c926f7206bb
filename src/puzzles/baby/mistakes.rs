//! The game as solvers write it, with a switch for each mistake that they make.

use std::collections::VecDeque;

use super::input::SHARK;
use crate::model::{Cell, Direction, messages};
use crate::puzzles::Numbers;
use crate::puzzles::practice::{Log, mistakes};

mistakes! {
    BFS_ORDER_TIE = "bfs-order-tie", bfs_order_tie, "3\n9 0 2\n3 0 0\n1 0 1\n";
    COLUMN_FIRST_TIE = "column-first-tie", column_first_tie, "3\n0 0 0\n0 0 1\n1 1 9\n";
    START_CELL_BLOCKS = "start-cell-blocks", start_cell_blocks, "2\n1 9\n3 1\n";
    START_CELL_EATEN = "start-cell-eaten", start_cell_eaten,
        "7\n1 1 1 1 1 1 1\n1 1 1 1 1 1 1\n1 0 1 1 1 1 1\n\
         1 1 1 1 1 1 1\n9 1 1 1 1 1 1\n1 1 1 1 1 1 1\n1 1 1 1 0 0 0\n";
    MANHATTAN_DISTANCE = "manhattan-distance", manhattan_distance, "2\n1 3\n3 9\n";
    STOPS_AT_UNREACHABLE = "stops-at-unreachable", stops_at_unreachable,
        "3\n0 1 0\n0 9 3\n0 3 1\n";
    EATS_EQUAL_SIZE = "eats-equal-size", eats_equal_size, "2\n0 9\n2 0\n";
    BLOCKED_BY_EQUAL_SIZE = "blocked-by-equal-size", blocked_by_equal_size, "2\n9 2\n2 1\n";
    MEAL_COUNT_NOT_RESET = "meal-count-not-reset", meal_count_not_reset,
        "3\n0 1 0\n1 1 0\n9 3 0\n";
}

pub(super) fn imitate(input: &Numbers, mistake: Option<&str>, log: &mut Log) -> Option<i64> {
    let makes = |id| mistake == Some(id);
    let (board_size, mut cells) = (input.len() - 1, input[1..].concat());
    let start = cells.iter().position(|&cell| cell == SHARK)?;
    if !makes(START_CELL_BLOCKS) && !makes(START_CELL_EATEN) {
        cells[start] = 0;
    }
    let mut shark = Cell::from_index(start, board_size);
    let (mut size, mut eaten, mut clock) = (2, 0, 0);
    for number in 1_usize.. {
        let can_cross = |fish: i64| match mistake {
            Some(MANHATTAN_DISTANCE) => true,
            Some(START_CELL_EATEN) => fish <= size || fish == SHARK,
            Some(BLOCKED_BY_EQUAL_SIZE) => fish < size,
            _ => fish <= size,
        };
        let can_eat =
            |fish: i64| fish > 0 && (fish < size || (fish == size && makes(EATS_EQUAL_SIZE)));
        let mut prey = search(shark, board_size, |cell| can_cross(cells[cell.index(board_size)]));
        prey.retain(|(cell, _)| can_eat(cells[cell.index(board_size)]));
        if makes(STOPS_AT_UNREACHABLE)
            && prey.len() < cells.iter().filter(|&&it| can_eat(it)).count()
        {
            break;
        }
        let nearest =
            prey.into_iter().min_by_key(|&(Cell { row, column }, distance)| match mistake {
                Some(BFS_ORDER_TIE) => (distance, 0, 0),
                Some(COLUMN_FIRST_TIE) => (distance, column, row),
                _ => (distance, row, column),
            });
        let Some((cell, distance)) = nearest else { break };
        cells[cell.index(board_size)] = 0;
        (clock, eaten) = (clock + distance, eaten + 1);
        if eaten == size {
            size += 1;
            eaten = if makes(MEAL_COUNT_NOT_RESET) { eaten } else { 0 };
        }
        log.note(|| meal(number, shark, cell, distance, size));
        shark = cell;
    }
    log.note(|| stops(shark, clock));
    Some(clock)
}

/// The cells that can be reached and their distances, in the order that the search meets them.
fn search(from: Cell, size: usize, can_cross: impl Fn(Cell) -> bool) -> Vec<(Cell, i64)> {
    let mut seen = vec![false; size * size];
    seen[from.index(size)] = true;
    let (mut met, mut queue) = (Vec::new(), VecDeque::from([(from, 0)]));
    while let Some((cell, distance)) = queue.pop_front() {
        for way in [Direction::Up, Direction::Left, Direction::Right, Direction::Down] {
            let Some(next) = cell.step(way, size).filter(|&next| can_cross(next)) else { continue };
            if !std::mem::replace(&mut seen[next.index(size)], true) {
                met.push((next, distance + 1));
                queue.push_back((next, distance + 1));
            }
        }
    }
    met
}

messages! {
    meal(number, from, to, distance, size) =>
        "meal {number} is at {to}, {distance:step/steps} from {from}, and the shark then has size {size}",
        "먹이 {number:은/는} {from}에서 거리 {distance}인 {to}이고, 먹은 뒤 상어 크기는 {size}입니다";
    stops(cell, clock) => "the shark stops at {cell}, at second {clock}", "상어가 {clock}초에 {cell}에서 멈춥니다";

    bfs_order_tie() =>
        "The program takes the first fish that a search in the order up, left, right, down meets. \
         That is not always the topmost, then leftmost, of the nearest fish: collect all at the \
         shortest distance, and compare them.",
        "위, 왼쪽, 오른쪽, 아래 순서의 BFS가 처음 만난 물고기를 먹습니다. 그 물고기가 가장 위, 가장 왼쪽이라는 \
         보장은 없습니다. 거리가 가장 짧은 물고기를 모두 모은 뒤 비교하세요.";
    column_first_tie() =>
        "The program breaks a tie by the column first. The rule takes the smallest row, and only \
         then the smallest column; check whether x and y are swapped.",
        "거리가 같을 때 열부터 비교합니다. 규칙은 행이 먼저, 열이 그다음입니다. x와 y가 바뀌지 않았는지 확인하세요.";
    start_cell_blocks() =>
        "The program leaves the 9 on the board, where it blocks the way as a big fish would. Set \
         the starting cell to 0 after reading it.",
        "9를 공간에 남겨 두어 큰 물고기처럼 길을 막습니다. 입력을 읽은 뒤 시작 칸을 0으로 바꾸세요.";
    start_cell_eaten() =>
        "The program lets the shark cross the 9 but leaves it on the board, so at size 10 the \
         shark eats it. Set the starting cell to 0 after reading it.",
        "9를 지나갈 수는 있게 했지만 공간에 남겨 두어, 크기가 10이 되면 9를 먹습니다. 입력을 읽은 뒤 시작 칸을 \
         0으로 바꾸세요.";
    manhattan_distance() =>
        "The program measures distance as rows plus columns. Bigger fish are walls: the way round \
         them is longer, and there may be none.",
        "거리를 행과 열의 차이의 합으로 계산합니다. 더 큰 물고기는 벽이므로 돌아가야 하고, 아예 갈 수 없을 수도 있습니다.";
    stops_at_unreachable() =>
        "The program stops as soon as one edible fish cannot be reached. Such a fish just does \
         not count; the game goes on while any can be reached.",
        "먹을 수 있는 물고기 중 하나라도 갈 수 없으면 멈춥니다. 그런 물고기는 빼고, 갈 수 있는 먹이가 있는 한 계속해야 합니다.";
    eats_equal_size() =>
        "The program eats fish of the shark's own size. Those can be crossed, but only smaller \
         ones are eaten.",
        "상어와 크기가 같은 물고기를 먹습니다. 크기가 같으면 지나갈 수만 있고, 더 작아야 먹을 수 있습니다.";
    blocked_by_equal_size() =>
        "The program treats fish of the shark's own size as walls. Only bigger ones are.",
        "상어와 크기가 같은 물고기를 벽으로 봅니다. 더 큰 물고기만 길을 막습니다.";
    meal_count_not_reset() =>
        "The program goes on counting meals after the shark grows, so it grows too fast. The \
         count starts from zero at each new size.",
        "크기가 커진 뒤에도 먹은 수를 이어서 세어 너무 빨리 자랍니다. 크기가 커지면 0부터 다시 세어야 합니다.";
}
