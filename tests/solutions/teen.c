/* A correct solution of problem 19236. */
#include <stdio.h>

static const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};

typedef struct {
    int fish_at[16]; /* 0 for an empty cell. */
    int cell_of[17]; /* -1 once eaten. */
    int facing[17];
} Sea;

/* The cell that lies `steps` away in a direction, or -1 off the board. */
static int ahead(int cell, int direction, int steps) {
    int r = cell / 4 + DR[direction] * steps, c = cell % 4 + DC[direction] * steps;
    return r < 0 || c < 0 || r > 3 || c > 3 ? -1 : r * 4 + c;
}

static void move_fish(Sea *sea, int fish, int shark) {
    int from = sea->cell_of[fish], to, other;
    while ((to = ahead(from, sea->facing[fish], 1)) < 0 || to == shark)
        sea->facing[fish] = (sea->facing[fish] + 1) % 8;
    other = sea->fish_at[to];
    sea->fish_at[to] = fish;
    sea->cell_of[fish] = to;
    sea->fish_at[from] = other;
    sea->cell_of[other] = from;
}

static int eat(Sea sea, int shark) {
    int meal = sea.fish_at[shark], best = 0, to;
    sea.fish_at[shark] = 0;
    sea.cell_of[meal] = -1;
    for (int fish = 1; fish <= 16; fish++)
        if (sea.cell_of[fish] >= 0) move_fish(&sea, fish, shark);
    for (int steps = 1; (to = ahead(shark, sea.facing[meal], steps)) >= 0; steps++) {
        int sum = sea.fish_at[to] ? eat(sea, to) : 0;
        if (sum > best) best = sum;
    }
    return meal + best;
}

int main(void) {
    Sea sea = {{0}, {0}, {0}};
    for (int cell = 0; cell < 16; cell++) {
        int fish, direction;
        if (scanf("%d %d", &fish, &direction) != 2) return 1;
        if (fish < 1 || fish > 16 || direction < 1 || direction > 8) return 1;
        sea.fish_at[cell] = fish;
        sea.cell_of[fish] = cell;
        sea.facing[fish] = direction - 1;
    }
    printf("%d\n", eat(sea, 0));
    return 0;
}
