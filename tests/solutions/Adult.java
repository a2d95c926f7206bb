import java.io.BufferedInputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;

/** A correct solution of problem 19237. */
public class Adult {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int n;
    static int k;
    static Shark[][] owner;
    /** The last second whose moves see the cell's scent. */
    static int[][] seenUntil;

    static class Shark {
        int r;
        int c;
        int facing;
        final int[][] preference = new int[4][4];

        boolean stepOnto(Shark scent, int second) {
            for (int d : preference[facing]) {
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
                if ((seenUntil[nr][nc] >= second ? owner[nr][nc] : null) != scent) continue;
                r = nr;
                c = nc;
                facing = d;
                return true;
            }
            return false;
        }
    }

    static List<Shark> read(Scanner in) {
        n = in.nextInt();
        int m = in.nextInt();
        k = in.nextInt();
        List<Shark> sharks = new ArrayList<>();
        for (int i = 0; i < m; i++) sharks.add(new Shark());
        for (int cell = 0; cell < n * n; cell++) {
            int id = in.nextInt();
            if (id == 0) continue;
            sharks.get(id - 1).r = cell / n;
            sharks.get(id - 1).c = cell % n;
        }
        for (Shark shark : sharks) shark.facing = in.nextInt() - 1;
        for (Shark shark : sharks) {
            for (int[] row : shark.preference) {
                for (int i = 0; i < 4; i++) row[i] = in.nextInt() - 1;
            }
        }
        return sharks;
    }

    static int play(List<Shark> sharks) {
        owner = new Shark[n][n];
        seenUntil = new int[n][n];
        for (int second = 1; second <= 1000; second++) {
            for (Shark shark : sharks) {
                owner[shark.r][shark.c] = shark;
                seenUntil[shark.r][shark.c] = second - 1 + k;
            }
            Set<Integer> taken = new HashSet<>();
            List<Shark> survivors = new ArrayList<>();
            for (Shark shark : sharks) {
                if (!shark.stepOnto(null, second)) shark.stepOnto(shark, second);
                if (taken.add(shark.r * n + shark.c)) survivors.add(shark);
            }
            sharks = survivors;
            if (sharks.size() == 1) return second;
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.println(play(read(new Scanner(new BufferedInputStream(System.in)))));
    }
}
