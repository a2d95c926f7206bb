// Problem 19236, written from its rules alone. Correct, unless one of these macros is defined.
//
// Mistakes that sharkls knows:
//   STOPS_AT_EMPTY_CELL, FIRST_FISH_NOT_COUNTED, TURNS_CLOCKWISE, TURN_NOT_KEPT, GREEDY_CHOICE,
//   FISH_AVOID_EMPTY_CELLS, BOARD_NOT_RESTORED, FISH_MOVES_NOT_UNDONE, DIRECTIONS_NOT_RESTORED
// Bugs that it must not name:
//   WRAPS_TO_2                 a fish that turns on from direction 8 skips direction 1
//   SWAP_EXCHANGES_DIRECTIONS  directions stay with the cells when two fish swap
//   JUMPS_AT_MOST_TWO          the shark never jumps three cells
#include <cstdio>
#include <cstdlib>
#include <cstring>

const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};

#ifdef TURNS_CLOCKWISE
const int TURN = 7;
#else
const int TURN = 1;
#endif

#ifdef JUMPS_AT_MOST_TWO
const int LONGEST_JUMP = 2;
#else
const int LONGEST_JUMP = 3;
#endif

int sea[4][4];  // A fish's number, or 0.
int facing[17];

bool inside(int r, int c) { return r >= 0 && c >= 0 && r < 4 && c < 4; }

void exchange(int &a, int &b) {
    int kept = a;
    a = b;
    b = kept;
}

void moveFish(int r, int c, int sharkR, int sharkC) {
    int fish = sea[r][c];
    for (int turns = 0; turns < 8; turns++) {
        int d = (facing[fish] + turns * TURN) % 8;
#ifdef WRAPS_TO_2
        if (d == 0 && turns > 0) continue;
#endif
        int nr = r + DR[d], nc = c + DC[d];
        if (!inside(nr, nc) || (nr == sharkR && nc == sharkC)) continue;
#ifdef FISH_AVOID_EMPTY_CELLS
        if (sea[nr][nc] == 0) continue;
#endif
#ifndef TURN_NOT_KEPT
        facing[fish] = d;
#endif
#ifdef SWAP_EXCHANGES_DIRECTIONS
        if (sea[nr][nc] != 0) exchange(facing[fish], facing[sea[nr][nc]]);
#endif
        exchange(sea[r][c], sea[nr][nc]);
        return;
    }
}

void moveAllFish(int sharkR, int sharkC) {
    for (int fish = 1; fish <= 16; fish++) {
        for (int at = 0; at < 16; at++) {
            if (sea[at / 4][at % 4] != fish) continue;
            moveFish(at / 4, at % 4, sharkR, sharkC);
            break;
        }
    }
}

// The best sum from eating the fish at (r,c) onwards.
int eat(int r, int c) {
    int savedSea[4][4], savedFacing[17];
    memcpy(savedSea, sea, sizeof sea);
    memcpy(savedFacing, facing, sizeof facing);

    int fish = sea[r][c], d = facing[fish];
    sea[r][c] = 0;
    moveAllFish(r, c);

    int jumps[3], jumpCount = 0;
    for (int jump = 1; jump <= LONGEST_JUMP; jump++) {
        int nr = r + DR[d] * jump, nc = c + DC[d] * jump;
        if (!inside(nr, nc)) break;
#ifdef STOPS_AT_EMPTY_CELL
        if (sea[nr][nc] == 0) break;
#endif
        if (sea[nr][nc] == 0) continue;
#ifdef GREEDY_CHOICE
        if (jumpCount > 0 && sea[nr][nc] < sea[r + DR[d] * jumps[0]][c + DC[d] * jumps[0]]) continue;
        jumpCount = 0;
#endif
        jumps[jumpCount++] = jump;
    }

    int best = 0;
    for (int i = 0; i < jumpCount; i++) {
        int nr = r + DR[d] * jumps[i], nc = c + DC[d] * jumps[i];
        int sum = sea[nr][nc] == 0 ? 0 : eat(nr, nc);
        if (sum > best) best = sum;
    }

#if defined(BOARD_NOT_RESTORED)
    // The next branch starts from whatever this one left.
#elif defined(FISH_MOVES_NOT_UNDONE)
    sea[r][c] = fish;
#elif defined(DIRECTIONS_NOT_RESTORED)
    memcpy(sea, savedSea, sizeof sea);
#else
    memcpy(sea, savedSea, sizeof sea);
    memcpy(facing, savedFacing, sizeof facing);
#endif
    return fish + best;
}

int main() {
    for (int at = 0; at < 16; at++) {
        int fish, direction;
        if (scanf("%d %d", &fish, &direction) != 2) return EXIT_FAILURE;
        if (fish < 1 || fish > 16 || direction < 1 || direction > 8) return EXIT_FAILURE;
        sea[at / 4][at % 4] = fish;
        facing[fish] = direction - 1;
    }
    int answer = 0;
#ifdef FIRST_FISH_NOT_COUNTED
    answer -= sea[0][0];
#endif
    answer += eat(0, 0);
    printf("%d\n", answer);
}
