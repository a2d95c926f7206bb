import java.util.*;
import java.util.function.Function;
import java.util.stream.*;

/**
 * Plays a puzzle with a planted bug, and prints its boards as Java programs do. See
 * tests/it/runner/planted.rs for the arguments and the output.
 */
public class Play {
    static final int SHARK = -1;
    static final int[][] FOUR = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int[][] EIGHT = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};
    static final Scanner IN = new Scanner(System.in);
    static final List<Shown> SHOWN = new ArrayList<>();
    static String bug;
    static int n;

    static class Shown {
        String step, path;
        int[][] cells;
    }

    static void show(String step, String path, int[][] cells) {
        Shown shown = new Shown();
        shown.step = step;
        shown.path = path;
        shown.cells = copy(cells);
        SHOWN.add(shown);
    }

    static int[][] copy(int[][] cells) {
        return Arrays.stream(cells).map(int[]::clone).toArray(int[][]::new);
    }

    static int[][] table(int rows, int columns) {
        int[][] table = new int[rows][columns];
        for (int[] row : table) Arrays.setAll(row, column -> IN.nextInt());
        return table;
    }

    static int has(String wanted) {
        return bug.equals(wanted) ? 1 : 0;
    }

    /** -1 off the board. */
    static int ahead(int cell, int[] way, int steps) {
        int r = cell / n + way[0] * steps, c = cell % n + way[1] * steps;
        return r < 0 || c < 0 || r >= n || c >= n ? -1 : r * n + c;
    }

    static int baby(int[][] sea) {
        int at = 0, size = 2, eaten = 0, seconds = 0;
        while (sea[at][0] != 9) at++;
        for (int meals = 0; ; meals++) {
            sea[at][0] = SHARK;
            show("" + meals, "-", sea);
            sea[at][0] = 0;
            int[] distance = new int[n * n];
            distance[at] = 1;
            for (Deque<Integer> queue = new ArrayDeque<>(List.of(at)); !queue.isEmpty(); queue.poll()) {
                for (int[] way : FOUR) {
                    int to = ahead(queue.peek(), way, 1);
                    if (to < 0 || distance[to] > 0 || sea[to][0] > size - has("blocked-by-equal")) continue;
                    distance[to] = distance[queue.peek()] + 1;
                    queue.add(to);
                }
            }
            at = -1;
            for (int place = 0; place < n * n; place++) {
                int cell = has("column-first") > 0 ? place % n * n + place / n : place;
                boolean isFood = distance[cell] > 0 && sea[cell][0] > 0 && sea[cell][0] < size + has("eats-equal");
                if (isFood && (at < 0 || distance[cell] < distance[at])) at = cell;
            }
            if (at < 0) return seconds;
            seconds += distance[at] - 1;
            if (++eaten != size) continue;
            size++;
            eaten *= has("count-not-reset");
        }
    }

    static void moveFish(int[][] sea, int from) {
        for (int turns = 0; turns < 8; turns++) {
            int way = Math.floorMod(sea[from][1] - 1 + (has("clockwise") > 0 ? -turns : turns), 8);
            int to = ahead(from, EIGHT[way], 1);
            if (to < 0 || sea[to][0] < has("avoids-empty")) continue;
            if (has("turn-not-kept") == 0) sea[from][1] = way + 1;
            Collections.swap(Arrays.asList(sea), from, to);
            return;
        }
    }

    /** It tries the furthest jump first. */
    static int teen(int[][] before, int at, int meal, String path) {
        int[][] sea = has("shared-board") > 0 ? before : copy(before);
        int fish = sea[at][0], way = sea[at][1] - 1, best = 0;
        sea[at][0] = SHARK;
        show("" + meal, path, sea);
        for (int number = 1; number <= 16; number++) {
            int from = 0;
            while (from < 16 && sea[from][0] != number) from++;
            if (from < 16) moveFish(sea, from);
        }
        show(meal + "+", path, sea);
        sea[at] = new int[2];
        for (int jump = 3; jump > 0; jump--) {
            int to = ahead(at, EIGHT[way], jump);
            if (to >= 0 && sea[to][0] > 0) best = Math.max(best, teen(sea, to, meal + 1, path + "," + to));
        }
        return fish + best;
    }

    /** A cell has its shark, the owner of its scent, and the second at which that runs out. */
    static int adult(int[][] start, int k, int[][] facing, int[][] preferences) {
        int[][] sea = new int[n * n][3];
        for (int at = 0; at < n * n; at++) if (start[at][0] > 0) sea[at] = new int[] {start[at][0], start[at][0], k};
        for (int second = 0; second <= 1000; second++) {
            show("" + second, "-", sea);
            if (Arrays.stream(sea).filter(cell -> cell[0] > 0).count() == 1) return second;
            int[][] next = copy(sea);
            for (int[] cell : next) cell[0] = 0;
            Map<Integer, Integer> moved = new TreeMap<>();
            for (int at = 0; at < n * n; at++) {
                int shark = sea[at][0], bestRank = 3, chosen = 0;
                if (shark == 0) continue;
                for (int way : preferences[4 * (shark - 1) + facing[shark - 1][0] - 1]) {
                    int to = ahead(at, FOUR[way - 1], 1);
                    if (to < 0) continue;
                    int rank = sea[to][2] <= second ? 0 : sea[to][1] == shark || has("any-scent") > 0 ? 1 : 2;
                    if (rank >= bestRank) continue;
                    bestRank = rank;
                    chosen = way;
                }
                moved.put(shark, ahead(at, FOUR[chosen - 1], 1));
                if (has("facing-not-updated") == 0) facing[shark - 1][0] = chosen;
            }
            for (Map.Entry<Integer, Integer> move : moved.entrySet()) {
                int[] cell = next[move.getValue()];
                if (cell[0] == 0 || has("highest-survives") > 0) cell[0] = move.getKey();
                cell[1] = has("loser-scents") > 0 ? move.getKey() : cell[0];
                cell[2] = second + 1 + k;
            }
            sea = next;
        }
        return -1;
    }

    static String join(int count, String separator, Function<Integer, Object> item) {
        return IntStream.range(0, count).mapToObj(it -> "" + item.apply(it)).collect(Collectors.joining(separator));
    }

    static String text(String shape, Shown shown) {
        int[][] cells = shown.cells;
        int fields = cells[0].length;
        switch (shape) {
            case "deepToString":
                return "map = [" + join(n, ", ", r -> Arrays.deepToString(Arrays.copyOfRange(cells, r * n, r * n + n))) + "]";
            case "countedFromOne":
                return join(fields, "\n\n", f -> join(n + 1, "\n", r ->
                    "[" + join(n + 1, ", ", c -> r * c == 0 ? 0 : cells[(r - 1) * n + c - 1][f]) + "]")) + "\n";
            case "objects":
                return join(n, "\n", r -> "[" + join(n, ", ", c -> Arrays.equals(cells[r * n + c], new int[fields]) ? null
                    : "Cell [" + join(fields, ", ", f -> "abc".charAt(f) + "=" + cells[r * n + c][f]) + "]") + "]") + "\n";
            case "sideBySide":
                return join(n, "\n", r -> join(fields, " |", f -> join(n, "", c -> String.format("%5d", cells[r * n + c][f])))) + "\n";
            default:
                return "***** step " + shown.step + " *****\n"
                    + join(fields, "\n-----\n", f -> join(n, "\n", r -> join(n, ",", c -> cells[r * n + c][f])));
        }
    }

    public static void main(String[] args) {
        String puzzle = args[0];
        for (int cases = IN.nextInt(); cases > 0; cases--) {
            n = puzzle.equals("teen") ? 4 : IN.nextInt();
            int m = puzzle.equals("adult") ? IN.nextInt() : 0, k = m > 0 ? IN.nextInt() : 0;
            int[][] sea = table(n * n, puzzle.equals("teen") ? 2 : 1), facing = table(m, 1), preferences = table(4 * m, 4);
            for (int place = 1; place < args.length; place++) {
                bug = args[place];
                SHOWN.clear();
                int answer = m > 0 ? adult(sea, k, copy(facing), preferences)
                    : puzzle.equals("teen") ? teen(copy(sea), 0, 1, "0") : baby(copy(sea));
                StringBuilder out = new StringBuilder("@run " + answer + "\n");
                for (Shown it : SHOWN) {
                    String cells = join(n * n, " ", at -> Arrays.toString(it.cells[at]).replace(" ", ""));
                    out.append("@board " + it.step + " " + it.path + " " + cells + "\n");
                }
                for (String shape : List.of("deepToString", "countedFromOne", "objects", "sideBySide", "banners")) {
                    out.append("@log " + shape + "\n" + join(SHOWN.size(), "\n", it -> text(shape, SHOWN.get(it))) + "\n" + answer + "\n");
                }
                System.out.print(out);
            }
        }
    }
}
