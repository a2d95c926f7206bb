// Plays a puzzle with a planted bug, and prints its boards as C++ programs do.
// See tests/it/runner/planted.rs for the arguments and the output.
#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

using Table = vector<vector<int>>;
struct Shown {
    string step, path;
    Table cells;
};

const int SHARK = 99;
const int FOUR[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
const int EIGHT[8][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};
vector<Shown> shown;
string bug;
int n;

Table table(int rows, int columns) {
    Table numbers(rows, vector<int>(columns));
    for (auto &row : numbers)
        for (int &number : row) cin >> number;
    return numbers;
}

// -1 off the board.
int ahead(int cell, const int *way, int steps = 1) {
    int r = cell / n + way[0] * steps, c = cell % n + way[1] * steps;
    return r < 0 || c < 0 || r >= n || c >= n ? -1 : r * n + c;
}

int baby(Table sea) {
    int at = 0, size = 2, eaten = 0, seconds = 0;
    while (sea[at][0] != 9) at++;
    for (int meals = 0;; meals++) {
        sea[at][0] = 9;
        shown.push_back({to_string(meals), "-", sea});
        sea[at][0] = 0;
        vector<int> distance(n * n), queue{at};
        distance[at] = 1;
        for (size_t head = 0; head < queue.size(); head++) {
            for (auto &way : FOUR) {
                int to = ahead(queue[head], way);
                if (to < 0 || distance[to] || sea[to][0] > size - (bug == "blocked-by-equal")) continue;
                distance[to] = distance[queue[head]] + 1;
                queue.push_back(to);
            }
        }
        at = -1;
        for (int place = 0; place < n * n; place++) {
            int cell = bug == "column-first" ? place % n * n + place / n : place;
            bool isFood = distance[cell] && sea[cell][0] && sea[cell][0] < size + (bug == "eats-equal");
            if (isFood && (at < 0 || distance[cell] < distance[at])) at = cell;
        }
        if (at < 0) return seconds;
        seconds += distance[at] - 1;
        if (++eaten != size) continue;
        size++;
        if (bug != "count-not-reset") eaten = 0;
    }
}

void moveFish(Table &sea, int from) {
    for (int turns = 0; turns < 8; turns++) {
        int way = (sea[from][1] + (bug == "clockwise" ? 8 - turns : turns)) % 8;
        int to = ahead(from, EIGHT[way]);
        if (to < 0 || sea[to][0] == SHARK || (bug == "avoids-empty" && !sea[to][0])) continue;
        if (bug != "turn-not-kept") sea[from][1] = way;
        return swap(sea[from], sea[to]);
    }
}

// Directions count from 0, and an empty cell keeps its old one. After the first meal, it prints
// only once the fish have moved.
int teen(Table &before, int at, int meal, string path) {
    Table own = before, &sea = bug == "shared-board" ? before : own;
    int fish = sea[at][0], way = sea[at][1], best = 0;
    sea[at][0] = SHARK;
    if (meal == 1) shown.push_back({"1", path, sea});
    for (int number = 1; number <= 16; number++) {
        int from = find_if(sea.begin(), sea.end(), [&](auto &it) { return it[0] == number; }) - sea.begin();
        if (from < 16) moveFish(sea, from);
    }
    shown.push_back({to_string(meal) + "+", path, sea});
    sea[at][0] = 0;
    for (int jump = 1, to; (to = ahead(at, EIGHT[way], jump)) >= 0; jump++)
        if (sea[to][0]) best = max(best, teen(sea, to, meal + 1, path + "," + to_string(to)));
    return fish + best;
}

// A cell has its shark, the owner of its scent and the time left. The owner is never cleared.
int adult(const Table &start, int k, Table facing, const Table &preferences) {
    Table sea;
    for (auto &cell : start) sea.push_back({cell[0], cell[0], cell[0] ? k : 0});
    for (int second = 0; second <= 1000; second++) {
        shown.push_back({to_string(second), "-", sea});
        map<int, int> moved;
        for (int at = 0; at < n * n; at++) {
            int shark = sea[at][0], bestRank = 3, chosen = 0;
            if (!shark) continue;
            for (int way : preferences[4 * (shark - 1) + facing[shark - 1][0] - 1]) {
                int to = ahead(at, FOUR[way - 1]);
                int rank = to < 0 ? 3 : !sea[to][2] ? 0 : sea[to][1] == shark || bug == "any-scent" ? 1 : 2;
                if (rank < bestRank) bestRank = rank, chosen = way;
            }
            moved[shark] = ahead(at, FOUR[chosen - 1]);
            if (bug != "facing-not-updated") facing[shark - 1][0] = chosen;
        }
        if (moved.size() == 1) return second;
        for (auto &cell : sea) cell = {0, cell[1], max(cell[2] - 1, 0)};
        for (auto [shark, to] : moved) {
            int stays = !sea[to][0] || bug == "highest-survives" ? shark : sea[to][0];
            sea[to] = {stays, bug == "loser-scents" ? shark : stays, k};
        }
    }
    return -1;
}

string joined(const vector<int> &cell, const string &separator) {
    string text = to_string(cell[0]);
    for (size_t field = 1; field < cell.size(); field++) text += separator + to_string(cell[field]);
    return text;
}

void print(const string &shape, const Shown &board) {
    size_t layers = shape == "bare" || shape == "framed" ? board.cells[0].size() : 1;
    if (shape == "pairs") cout << board.step << ' ' << layers << '\n';
    for (size_t layer = 0; layer < layers; layer++) {
        for (int r = 0; r < n; r++) {
            if (shape == "framed") cout << "+----+----+\n|";
            if (shape == "labelled") cout << "row " << r << ": ";
            for (int c = 0; c < n; c++) {
                auto &cell = board.cells[r * n + c];
                if (shape == "bare") cout << cell[layer] << ' ';
                if (shape == "framed") cout << ' ' << cell[layer] << " |";
                if (shape == "pairs") cout << '(' << joined(cell, " ") << ")\t";
                if (shape == "labelled") cout << joined(cell, ",") << ' ';
                if (shape == "coloured") cout << "\033[31m" << joined(cell, ":") << "\033[0m  ";
            }
            cout << "\r\n";
        }
    }
    if (shape != "bare") cout << '\n';
}

int main(int count, char **arguments) {
    string puzzle = arguments[1];
    for (int cases = table(1, 1)[0][0]; cases > 0; cases--) {
        int m = 0, k = 0;
        n = puzzle == "teen" ? 4 : table(1, 1)[0][0];
        if (puzzle == "adult") cin >> m >> k;
        Table sea = table(n * n, puzzle == "teen" ? 2 : 1), facing = table(m, 1), preferences = table(4 * m, 4);
        if (puzzle == "teen")
            for (auto &cell : sea) cell[1]--;
        for (int place = 2; place < count; place++) {
            bug = arguments[place];
            shown.clear();
            Table own = sea;
            int answer = m ? adult(sea, k, facing, preferences) : puzzle == "teen" ? teen(own, 0, 1, "0") : baby(sea);
            cout << "@run " << answer << '\n';
            for (auto &board : shown) {
                cout << "@board " << board.step << ' ' << board.path;
                for (auto &cell : board.cells) cout << ' ' << joined(cell, ",");
                cout << '\n';
            }
            for (string shape : {"bare", "framed", "pairs", "labelled", "coloured"}) {
                cout << "@log " << shape << '\n';
                for (auto &board : shown) print(shape, board);
                cout << answer << '\n';
            }
        }
    }
}
