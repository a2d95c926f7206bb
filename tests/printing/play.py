"""Plays a puzzle with a planted bug, and prints its boards as Python programs do.

See tests/it/runner/planted.rs for the arguments and the output.
"""

import copy
import sys
from pprint import pformat

PUZZLE, BUGS = sys.argv[1], sys.argv[2:]
SHARK = -1
FOUR = [(-1, 0), (1, 0), (0, -1), (0, 1)]
EIGHT = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
numbers = iter(map(int, sys.stdin.read().split()))


def table(rows, columns):
    return [[next(numbers) for _ in range(columns)] for _ in range(rows)]


def baby(sea, bug, show):
    n = len(sea)
    at = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
    size, eaten, seconds, meals = 2, 0, 0, 0
    while True:
        sea[at[0]][at[1]] = 0
        show(
            meals,
            "",
            [[[SHARK if (r, c) == at else sea[r][c]] for c in range(n)] for r in range(n)],
        )
        distance, queue = {at: 0}, [at]
        for row, column in queue:
            for r, c in ((row + dr, column + dc) for dr, dc in FOUR):
                is_new = 0 <= r < n and 0 <= c < n and (r, c) not in distance
                if is_new and sea[r][c] <= size - (bug == "blocked-by-equal"):
                    distance[r, c] = distance[row, column] + 1
                    queue.append((r, c))
        food = [(r, c) for r, c in queue if 0 < sea[r][c] < size + (bug == "eats-equal")]
        if not food:
            return seconds
        at = min(food, key=lambda it: (distance[it], it[::-1] if bug == "column-first" else it))
        seconds, meals, eaten = seconds + distance[at], meals + 1, eaten + 1
        if eaten == size:
            size, eaten = size + 1, eaten if bug == "count-not-reset" else 0


def teen(rows, bug, show):
    def move(sea, r, c):
        for turns in range(8):
            way = (sea[r][c][1] - 1 + (-turns if bug == "clockwise" else turns)) % 8
            nr, nc = r + EIGHT[way][0], c + EIGHT[way][1]
            if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc][0] >= (bug == "avoids-empty"):
                if bug != "turn-not-kept":
                    sea[r][c][1] = way + 1
                sea[r][c], sea[nr][nc] = sea[nr][nc], sea[r][c]
                return

    def eat(sea, r, c, path):
        sea = sea if bug == "shared-board" else copy.deepcopy(sea)
        (fish, way), path = sea[r][c], path + [4 * r + c]
        sea[r][c][0] = SHARK
        show(len(path), path, sea)
        for number in range(1, 17):
            found = [(y, x) for y in range(4) for x in range(4) if sea[y][x][0] == number]
            if found:
                move(sea, *found[0])
        show(f"{len(path)}+", path, sea)
        sea[r][c], best = [0, 0], 0
        for jump in (1, 2, 3):
            nr, nc = r + EIGHT[way - 1][0] * jump, c + EIGHT[way - 1][1] * jump
            if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc][0] > 0:
                best = max(best, eat(sea, nr, nc, path))
        return fish + best

    return eat([[row[at : at + 2] for at in range(0, 8, 2)] for row in rows], 0, 0, [])


def adult(case, bug, show):
    k, sea, (facing,), preferences = case
    n = len(sea)
    sharks = {sea[r][c]: (r, c) for r in range(n) for c in range(n) if sea[r][c]}
    scent = {at: [shark, k] for shark, at in sharks.items()}
    for second in range(1001):
        here = {at: shark for shark, at in sharks.items()}
        rows = [[(r, c) for c in range(n)] for r in range(n)]
        show(second, "", [[[here.get(at, 0), *scent.get(at, [0, 0])] for at in it] for it in rows])
        if len(sharks) == 1:
            return second
        moved = {}
        for shark, (r, c) in sorted(sharks.items()):
            order = preferences[4 * (shark - 1) + facing[shark - 1] - 1]
            ways = [(way, (r + FOUR[way - 1][0], c + FOUR[way - 1][1])) for way in order]
            ways = [(way, to) for way, to in ways if 0 <= min(to) and max(to) < n]
            own = [it for it in ways if bug == "any-scent" or scent.get(it[1], [0])[0] == shark]
            way, moved[shark] = ([it for it in ways if it[1] not in scent] + own + ways)[0]
            if bug != "facing-not-updated":
                facing[shark - 1] = way
        ranked = sorted(moved, reverse=bug != "highest-survives")
        sharks = {shark: at for at, shark in {moved[it]: it for it in ranked}.items()}
        scent = {at: [owner, left - 1] for at, (owner, left) in scent.items() if left > 1}
        scent |= {at: [it, k] for it, at in (moved if bug == "loser-scents" else sharks).items()}
    return -1


def plain(cell):
    return cell[0] if len(cell) == 1 else cell


def nested(step, board):
    return str([[plain(cell) for cell in row] for row in board])


def rows_with_none(step, board):
    rows = [[plain(tuple(cell)) if any(cell) else None for cell in row] for row in board]
    return "\n".join(map(str, rows)) + f"\ntime {step} size 2"


def layers_with_arrows(step, board):
    def text(cell, field):
        return (
            " ↑↖←↙↓↘→↗"[cell[1]].strip() or "X" if (PUZZLE, field) == ("teen", 1) else cell[field]
        )

    fields = range(len(board[0][0]))
    layers = ["\n".join(" ".join(str(text(it, f)) for it in row) for row in board) for f in fields]
    return "\n=========\n".join(layers) + "\n"


def pretty_from_zero(step, board):
    def cell_of(cell):
        return [cell[0], cell[1] - 1] if PUZZLE == "teen" else plain([max(it, 0) for it in cell])

    return pformat([[cell_of(cell) for cell in row] for row in board], width=30)


def markers(step, board):
    def text(cell):
        return "/".join("S" if it == SHARK else str(it) for it in cell) if any(cell) else "."

    return f"{step}번째 이동 후\n" + "\n".join("\t".join(map(text, row)) for row in board)


def read_case():
    if PUZZLE == "teen":
        return table(4, 8)
    n = next(numbers)
    if PUZZLE == "baby":
        return table(n, n)
    m, k = next(numbers), next(numbers)
    return k, table(n, n), table(1, m), table(4 * m, 4)


def run(case, bug):
    boards = []
    answer = globals()[PUZZLE](
        copy.deepcopy(case), bug, lambda *it: boards.append(copy.deepcopy(it))
    )
    print("@run", answer)
    for step, path, board in boards:
        print(
            "@board",
            step,
            str(path).replace(" ", "") or "-",
            *(",".join(map(str, it)) for row in board for it in row),
        )
    for shape in (nested, rows_with_none, layers_with_arrows, pretty_from_zero, markers):
        print("@log", shape.__name__)
        print(*(shape(step, board) for step, _, board in boards), answer, sep="\n")


for case in [read_case() for _ in range(next(numbers))]:
    for bug in BUGS:
        run(case, bug)
