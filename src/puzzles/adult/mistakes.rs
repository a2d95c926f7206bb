//! The game as solvers write it, with a switch for each mistake that they make.

use super::input::WAYS;
use crate::model::{Cell, messages};
use crate::puzzles::Numbers;
use crate::puzzles::practice::{Log, mistakes};

mistakes! {
    LIMIT_999 = "limit-999", limit_999,
        "3 2 990\n0 0 0\n1 0 2\n0 0 0\n1 3\n\
         2 4 3 1\n3 2 1 4\n2 1 3 4\n1 4 2 3\n3 2 1 4\n2 1 4 3\n4 1 3 2\n2 1 3 4\n";
    LIMIT_1001 = "limit-1001", limit_1001,
        "3 2 992\n0 1 0\n0 0 2\n0 0 0\n1 1\n\
         1 4 3 2\n1 3 2 4\n2 4 1 3\n4 3 1 2\n3 2 4 1\n4 2 3 1\n2 3 1 4\n2 1 4 3\n";
    NO_INITIAL_SCENT = "no-initial-scent", no_initial_scent,
        "2 2 2\n0 1\n2 0\n2 1\n\
         1 2 4 3\n3 2 4 1\n2 4 1 3\n3 2 1 4\n3 2 4 1\n1 3 2 4\n3 1 4 2\n2 3 4 1\n";
    SCENT_TOO_SHORT = "scent-too-short", scent_too_short,
        "2 2 2\n1 0\n0 2\n1 1\n\
         3 4 1 2\n3 4 2 1\n2 3 1 4\n4 2 1 3\n2 3 4 1\n3 4 2 1\n1 4 2 3\n2 3 1 4\n";
    SCENT_TOO_LONG = "scent-too-long", scent_too_long,
        "2 2 1\n0 1\n2 0\n1 2\n\
         4 3 1 2\n2 4 3 1\n4 1 2 3\n1 4 2 3\n3 4 1 2\n4 3 2 1\n2 1 3 4\n2 1 3 4\n";
    MOVES_ONE_BY_ONE = "moves-one-by-one", moves_one_by_one,
        "2 2 1\n0 1\n2 0\n1 2\n\
         3 4 1 2\n2 4 1 3\n2 1 3 4\n4 3 2 1\n4 3 1 2\n1 3 4 2\n3 2 4 1\n1 3 4 2\n";
    RETREATS_TO_PREVIOUS_CELL = "retreats-to-previous-cell", retreats_to_previous_cell,
        "3 2 4\n0 0 1\n0 0 0\n2 0 0\n2 2\n\
         1 2 3 4\n4 1 3 2\n3 2 4 1\n2 4 1 3\n4 3 1 2\n2 1 4 3\n1 2 3 4\n1 2 3 4\n";
    FACING_NOT_UPDATED = "facing-not-updated", facing_not_updated,
        "2 2 1\n0 1\n2 0\n1 2\n\
         4 3 1 2\n2 4 3 1\n4 1 2 3\n1 4 2 3\n3 4 1 2\n4 3 2 1\n2 1 3 4\n2 1 3 4\n";
}

struct Shark<'a> {
    number: usize,
    cell: Cell,
    facing: usize,
    preferences: &'a [Vec<i64>],
}

pub(super) fn imitate(input: &Numbers, mistake: Option<&str>, log: &mut Log) -> Option<i64> {
    let makes = |id| mistake == Some(id);
    let size = input[0][0] as usize;
    let lasts = input[0][2] + i64::from(makes(SCENT_TOO_LONG)) - i64::from(makes(SCENT_TOO_SHORT));
    let limit = 1000 + i64::from(makes(LIMIT_1001)) - i64::from(makes(LIMIT_999));
    let mut sharks = read_sharks(input, size)?;
    // Each cell's last visitor, and the second of the visit.
    let mut scents: Vec<Option<(usize, i64)>> = vec![None; size * size];
    if !makes(NO_INITIAL_SCENT) {
        sharks.iter().for_each(|shark| scents[shark.cell.index(size)] = Some((shark.number, 0)));
    }
    for second in 1..=limit {
        for shark in &mut sharks {
            let owner = |cell: Cell| {
                scents[cell.index(size)].filter(|it| second <= it.1 + lasts).map(|it| it.0)
            };
            let neighbour = |way: usize| Some((way, shark.cell.step(WAYS[way], size)?));
            let options =
                shark.preferences[shark.facing].iter().filter_map(|&it| neighbour(it as usize - 1));
            let retreat = || match makes(RETREATS_TO_PREVIOUS_CELL) {
                // Opposite directions differ in their lowest bit.
                true => neighbour(shark.facing ^ 1),
                false => options.clone().find(|&(_, cell)| owner(cell) == Some(shark.number)),
            };
            let (way, to) =
                options.clone().find(|&(_, cell)| owner(cell).is_none()).or_else(retreat)?;
            log.note(|| moves(second, shark.number, shark.cell, to));
            shark.cell = to;
            shark.facing = if makes(FACING_NOT_UPDATED) { shark.facing } else { way };
            if makes(MOVES_ONE_BY_ONE) {
                scents[to.index(size)] = Some((shark.number, second));
            }
        }
        sharks.retain(|shark| {
            let scent = &mut scents[shark.cell.index(size)];
            let stays = scent.is_none_or(|(owner, laid)| laid < second || owner == shark.number);
            *scent = if stays { Some((shark.number, second)) } else { *scent };
            stays
        });
        if sharks.len() == 1 {
            log.note(|| alone(second));
            return Some(second);
        }
    }
    log.note(|| gives_up(limit));
    Some(-1)
}

fn read_sharks(input: &Numbers, size: usize) -> Option<Vec<Shark<'_>>> {
    let cells = input[1..=size].concat();
    let sharks = (1..).zip(&input[size + 1]).zip(input[size + 2..].chunks(4));
    let shark = |((number, &facing), preferences): ((usize, &i64), _)| {
        let cell = Cell::from_index(cells.iter().position(|&cell| cell == number as i64)?, size);
        Some(Shark { number, cell, facing: facing as usize - 1, preferences })
    };
    sharks.map(shark).collect()
}

messages! {
    moves(second, shark, from, to) =>
        "at second {second}, shark {shark} moves from {from} to {to}",
        "{second}초에 {shark}번 상어가 {from}에서 {to:으로/로} 이동합니다";
    alone(second) => "shark 1 is alone at second {second}", "{second}초에 1번 상어만 남습니다";
    gives_up(second) =>
        "the game stops after second {second}, with the answer -1",
        "{second}초까지만 진행하고 -1을 답으로 냅니다";

    limit_999() =>
        "The program gives -1 for a game that ends at second 1000 exactly. 1000 is a valid \
         answer; -1 is for games that are still open after it.",
        "정확히 1000초에 끝나는 입력에서 -1을 출력합니다. 1000도 답이 될 수 있고, 1000초가 지나도 끝나지 않을 때만 -1입니다.";
    limit_1001() =>
        "The program plays second 1001, and gives 1001 for a game that ends then. The answer is \
         -1 if others remain after second 1000.",
        "1001초까지 진행해서 그때 끝나는 입력에 1001을 출력합니다. 1000초가 지나도 다른 상어가 있으면 -1입니다.";
    no_initial_scent() =>
        "The program lays no scent before the first move. Every shark scents its starting cell \
         at second 0.",
        "첫 이동 전에 냄새를 뿌리지 않습니다. 모든 상어는 0초에 처음 위치에 냄새를 뿌립니다.";
    scent_too_short() =>
        "In the program, scent fades a second early: k - 1 moves notice it, where k should. Check \
         whether new scent is aged in the second that it is laid.",
        "냄새가 1초 일찍 사라집니다. k회 이동하는 동안 남아야 하는데 k - 1회 동안만 남습니다. 방금 뿌린 냄새까지 줄이고 있지 \
         않은지 확인하세요.";
    scent_too_long() =>
        "In the program, scent stays a second too long: k + 1 moves notice it, where k should.",
        "냄새가 1초 더 남습니다. k회 이동하는 동안만 남아야 하는데 k + 1회 동안 남습니다.";
    moves_one_by_one() =>
        "The program lets each shark scent its new cell before the next one chooses, so no two \
         ever meet, and the answer is always -1. All choose from the same board. Any other slip \
         that keeps sharks from meeting gives the same outputs.",
        "한 상어가 이동해 냄새를 뿌린 뒤에 다음 상어가 칸을 골라서, 상어끼리 만나는 일이 없고 답이 늘 -1입니다. 모두가 \
         같은 격자를 보고 골라야 합니다. 상어가 만나지 못하게 하는 다른 실수도 출력은 똑같습니다.";
    retreats_to_previous_cell() =>
        "With no free neighbour, the program sends a shark back the way it came. It must take the \
         first cell with its own scent, in its order of preference.",
        "냄새 없는 칸이 없을 때 상어를 직전 칸으로 돌려보냅니다. 자기 냄새가 있는 칸 중에서도 우선순위대로 골라야 합니다.";
    facing_not_updated() =>
        "The program always uses the preference row of a shark's starting direction. A shark \
         faces the way that it last moved.",
        "늘 처음 방향의 우선순위를 씁니다. 상어는 방금 이동한 방향을 보게 됩니다.";
}
