// Problem 19237, written from its rules alone. Correct, unless one of these macros is defined.
//
// Mistakes that sharkls knows:
//   LIMIT_999, LIMIT_1001, NO_INITIAL_SCENT, SCENT_TOO_SHORT, SCENT_TOO_LONG, MOVES_ONE_BY_ONE,
//   RETREATS_TO_PREVIOUS_CELL, FACING_NOT_UPDATED, OLD_SCENT_CLEARS_CELL, LOSER_SCENTS_CELL
// Bugs that it must not name:
//   HIGHEST_SURVIVES       the highest number stays after a collision, and the last shark wins
//   EXPELLED_SCENT_ERASED  an expelled shark's old scent goes with it
//   LAST_OWN_SCENT         of several cells with its own scent, a shark takes the least preferred
//   OWNER_IN_A_CHAR        a scent cannot name a shark above 127
//   THIRD_SURVIVES         a collision expels one shark at most
#include <cstdio>
#include <cstdlib>

const int MAX_N = 20;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

#if defined(LIMIT_999)
const int LIMIT = 999;
#elif defined(LIMIT_1001)
const int LIMIT = 1001;
#else
const int LIMIT = 1000;
#endif

struct Shark {
    int r, c, facing, preference[4][4];
    bool expelled;
};

struct Record {
    int r, c, runsOut;
};

#ifdef OLD_SCENT_CLEARS_CELL
#include <deque>
std::deque<Record> records;
#endif
int n, m, k, second;
Shark sharks[MAX_N * MAX_N + 1];
int owner[MAX_N][MAX_N], timeLeft[MAX_N][MAX_N], loser[MAX_N][MAX_N];

int readNumber(int least, int most) {
    int number;
    if (scanf("%d", &number) != 1 || number < least || number > most) exit(EXIT_FAILURE);
    return number;
}

void readInput() {
    n = readNumber(2, MAX_N);
    m = readNumber(2, n * n);
    k = readNumber(1, 1000);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            Shark &shark = sharks[readNumber(0, m)];
            shark.r = r;
            shark.c = c;
        }
    }
    for (int id = 1; id <= m; id++) sharks[id].facing = readNumber(1, 4) - 1;
    for (int id = 1; id <= m; id++)
        for (auto &row : sharks[id].preference)
            for (int &direction : row) direction = readNumber(1, 4) - 1;
}

bool inside(int r, int c) { return r >= 0 && c >= 0 && r < n && c < n; }

// The first direction whose cell has this owner's scent (0 for none), or -1.
int firstWithScent(const Shark &shark, int wanted) {
    for (int d : shark.preference[shark.facing]) {
        int r = shark.r + DR[d], c = shark.c + DC[d];
        if (inside(r, c) && owner[r][c] == wanted) return d;
    }
    return -1;
}

void moveShark(int id) {
    Shark &shark = sharks[id];
    int d = firstWithScent(shark, 0);
#ifdef RETREATS_TO_PREVIOUS_CELL
    int back = shark.facing ^ 1;
    if (d < 0 && inside(shark.r + DR[back], shark.c + DC[back])) d = back;
#elif defined(LAST_OWN_SCENT)
    if (d < 0)
        for (int way : shark.preference[shark.facing]) {
            int r = shark.r + DR[way], c = shark.c + DC[way];
            if (inside(r, c) && owner[r][c] == id) d = way;
        }
#else
    if (d < 0) d = firstWithScent(shark, id);
#endif
    if (d < 0) return;
    shark.r += DR[d];
    shark.c += DC[d];
#ifndef FACING_NOT_UPDATED
    shark.facing = d;
#endif
#ifdef MOVES_ONE_BY_ONE
    owner[shark.r][shark.c] = id;
#endif
}

// Returns how many sharks are left.
int collide() {
    bool taken[MAX_N][MAX_N] = {};
    int left = 0;
    for (int rank = 1; rank <= m; rank++) {
#ifdef HIGHEST_SURVIVES
        Shark &shark = sharks[m + 1 - rank];
#else
        Shark &shark = sharks[rank];
#endif
        if (shark.expelled) continue;
        shark.expelled = taken[shark.r][shark.c];
#ifdef THIRD_SURVIVES
        taken[shark.r][shark.c] = !shark.expelled;
#else
        taken[shark.r][shark.c] = true;
#endif
#ifdef LOSER_SCENTS_CELL
        if (shark.expelled) loser[shark.r][shark.c] = rank;
#endif
        if (!shark.expelled) left++;
    }
    return left;
}

void fadeScent() {
#ifdef OLD_SCENT_CLEARS_CELL
    while (!records.empty() && records.front().runsOut == second) {
        timeLeft[records.front().r][records.front().c] = 0;
        records.pop_front();
    }
#endif
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
#ifdef EXPELLED_SCENT_ERASED
            if (sharks[owner[r][c]].expelled) timeLeft[r][c] = 0;
#endif
            if (timeLeft[r][c] > 0) timeLeft[r][c]--;
            if (timeLeft[r][c] == 0) owner[r][c] = 0;
        }
    }
}

void layScent() {
    if (k == 0) return;
    for (int id = 1; id <= m; id++) {
        if (sharks[id].expelled) continue;
        int r = sharks[id].r, c = sharks[id].c;
        owner[r][c] = loser[r][c] ? loser[r][c] : id;
#ifdef OWNER_IN_A_CHAR
        owner[r][c] = (signed char)id;
#endif
        loser[r][c] = 0;
        timeLeft[r][c] = k;
#ifdef OLD_SCENT_CLEARS_CELL
        records.push_back({r, c, second + k});
#endif
    }
}

int play() {
#ifndef NO_INITIAL_SCENT
    layScent();
#endif
    for (second = 1; second <= LIMIT; second++) {
        for (int id = 1; id <= m; id++)
            if (!sharks[id].expelled) moveShark(id);
        if (collide() == 1) return second;
        fadeScent();
        layScent();
    }
    return -1;
}

int main() {
    readInput();
#if defined(SCENT_TOO_SHORT)
    k--;
#elif defined(SCENT_TOO_LONG)
    k++;
#endif
    printf("%d\n", play());
}
