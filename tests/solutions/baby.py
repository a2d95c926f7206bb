"""A correct solution of problem 16236."""

import sys


def nearest_meal(sea, start, size):
    """The distance and cell of the next meal, or None."""
    n = len(sea)
    seen = {start}
    ring = [start]
    distance = 0
    while ring:
        meals = [(r, c) for r, c in ring if 0 < sea[r][c] < size]
        if meals:
            return distance, min(meals)
        next_ring = []
        for row, column in ring:
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < n and 0 <= c < n and (r, c) not in seen and sea[r][c] <= size:
                    seen.add((r, c))
                    next_ring.append((r, c))
        ring = next_ring
        distance += 1
    return None


def main():
    n = int(sys.stdin.readline())
    sea = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    shark = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
    size, eaten, seconds = 2, 0, 0
    while True:
        sea[shark[0]][shark[1]] = 0
        meal = nearest_meal(sea, shark, size)
        if meal is None:
            break
        distance, shark = meal
        seconds += distance
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0
    print(seconds)


main()
