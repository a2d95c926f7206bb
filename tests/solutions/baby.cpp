// Problem 16236, written from its rules alone. Correct, unless one of these macros is defined.
//
// Mistakes that sharkls knows:
//   BFS_ORDER_TIE, COLUMN_FIRST_TIE, START_CELL_BLOCKS, START_CELL_EATEN, MANHATTAN_DISTANCE,
//   STOPS_AT_UNREACHABLE, EATS_EQUAL_SIZE, BLOCKED_BY_EQUAL_SIZE, MEAL_COUNT_NOT_RESET,
//   DISTANCE_CAPPED
// Bugs that it must not name:
//   ONLY_AT_20       the search never enters a twentieth row or column
//   SIZE_CAPPED      the shark stops growing at size 6
//   BOTTOM_ROW_TIE   a tie goes to the largest row
//   ROW_ONLY_TIE     a tie in one row goes to the fish that the search meets first
//   NONE_IS_100      a distance of just 100 is taken to mean that there is no food
//   MISSES_COLUMN_1  a shark in the first column is not found
//   PATH_OVERFLOWS   a distance is kept in five bits
//   AVOIDS_ROW_1     the search never enters the first row
//   JOINED_KEY       a visit is marked under the row and the column joined as text
#include <cstdio>
#include <cstdlib>
#include <cstring>
#ifdef JOINED_KEY
#include <set>
#include <string>
#endif

const int MAX_N = 20;
const int DR[4] = {-1, 0, 0, 1};
const int DC[4] = {0, -1, 1, 0};

struct Cell {
    int r, c;
};

int n, sea[MAX_N][MAX_N], dist[MAX_N][MAX_N];
int sharkSize = 2;
Cell reached[MAX_N * MAX_N];
int reachedCount;

bool inside(int r, int c) {
#ifdef ONLY_AT_20
    if (r >= MAX_N - 1 || c >= MAX_N - 1) return false;
#endif
#ifdef AVOIDS_ROW_1
    if (r == 0) return false;
#endif
    return r >= 0 && c >= 0 && r < n && c < n;
}

bool passable(int fish) {
#if defined(MANHATTAN_DISTANCE)
    return fish >= 0;
#elif defined(BLOCKED_BY_EQUAL_SIZE)
    return fish < sharkSize;
#elif defined(START_CELL_EATEN)
    return fish <= sharkSize || fish == 9;
#else
    return fish <= sharkSize;
#endif
}

bool edible(int fish) {
#ifdef EATS_EQUAL_SIZE
    return fish > 0 && fish <= sharkSize;
#else
    return fish > 0 && fish < sharkSize;
#endif
}

void search(Cell from) {
    memset(dist, -1, sizeof dist);
    dist[from.r][from.c] = 0;
#ifdef JOINED_KEY
    std::set<std::string> visited;
#endif
    reached[0] = from;
    reachedCount = 1;
    for (int head = 0; head < reachedCount; head++) {
        Cell at = reached[head];
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (!inside(r, c) || dist[r][c] >= 0 || !passable(sea[r][c])) continue;
#ifdef JOINED_KEY
            if (!visited.insert(std::to_string(r) + std::to_string(c)).second) continue;
#endif
            dist[r][c] = dist[at.r][at.c] + 1;
            reached[reachedCount++] = {r, c};
        }
    }
}

bool better(Cell a, Cell b) {
    if (dist[a.r][a.c] != dist[b.r][b.c]) return dist[a.r][a.c] < dist[b.r][b.c];
#if defined(BFS_ORDER_TIE)
    return false;
#elif defined(COLUMN_FIRST_TIE)
    return a.c != b.c ? a.c < b.c : a.r < b.r;
#elif defined(ROW_ONLY_TIE)
    return a.r < b.r;
#elif defined(BOTTOM_ROW_TIE)
    return a.r != b.r ? a.r > b.r : a.c < b.c;
#else
    return a.r != b.r ? a.r < b.r : a.c < b.c;
#endif
}

bool chooseMeal(Cell &meal) {
#ifdef STOPS_AT_UNREACHABLE
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (edible(sea[r][c]) && dist[r][c] < 0) return false;
#endif
    bool found = false;
    for (int i = 1; i < reachedCount; i++) {
        Cell at = reached[i];
#ifdef DISTANCE_CAPPED
        if (dist[at.r][at.c] >= 99) continue;
#endif
        if (!edible(sea[at.r][at.c]) || (found && !better(at, meal))) continue;
        meal = at;
        found = true;
    }
#ifdef NONE_IS_100
    if (dist[meal.r][meal.c] == 100) return false;
#endif
    return found;
}

int main() {
    Cell shark = {0, 0};
    if (scanf("%d", &n) != 1 || n < 1 || n > MAX_N) return EXIT_FAILURE;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (scanf("%d", &sea[r][c]) != 1) return EXIT_FAILURE;
#ifdef MISSES_COLUMN_1
            if (c == 0) continue;
#endif
            if (sea[r][c] == 9) shark = {r, c};
        }
    }
#if !defined(START_CELL_BLOCKS) && !defined(START_CELL_EATEN)
    sea[shark.r][shark.c] = 0;
#endif

    int seconds = 0, eaten = 0;
    for (search(shark); chooseMeal(shark); search(shark)) {
#ifdef PATH_OVERFLOWS
        dist[shark.r][shark.c] %= 32;
#endif
        seconds += dist[shark.r][shark.c];
        sea[shark.r][shark.c] = 0;
        if (++eaten != sharkSize) continue;
#ifdef SIZE_CAPPED
        if (sharkSize == 6) continue;
#endif
        sharkSize++;
#ifndef MEAL_COUNT_NOT_RESET
        eaten = 0;
#endif
    }
    printf("%d\n", seconds);
}
