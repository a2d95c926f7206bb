"""A solution of baby shark with a common bug, to try `sharkls test` on."""

from collections import deque

size = int(input())
sea = [list(map(int, input().split())) for _ in range(size)]


def nearest_fish(start: tuple[int, int], shark: int) -> tuple[int, int, int]:
    """Its row, column and distance. The distance is 0 if there is none."""
    queue = deque([(*start, 0)])
    seen = {start}
    while queue:
        row, column, distance = queue.popleft()
        if 0 < sea[row][column] < shark:
            return row, column, distance
        for r, c in (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column):
            if 0 <= r < size and 0 <= c < size and (r, c) not in seen and sea[r][c] <= shark:
                seen.add((r, c))
                queue.append((r, c, distance + 1))
    return (*start, 0)


row, column = next((r, c) for r in range(size) for c in range(size) if sea[r][c] == 9)
sea[row][column] = 0
shark, eaten, seconds = 2, 0, 0
while True:
    row, column, distance = nearest_fish((row, column), shark)
    if distance == 0:
        break
    sea[row][column] = 0
    seconds += distance
    eaten += 1
    if eaten == shark:
        shark, eaten = shark + 1, 0
print(seconds)
