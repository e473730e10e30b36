import java.util.*;

public class MazeGame {
    static int n, sr, sc;
    static String[] g;
    static int[][] L = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};

    static boolean wins(int[] t, int mask) {
        for (int[] l : L) {
            int need = 1 << l[0] | 1 << l[1] | 1 << l[2];
            if ((mask & need) == need && t[l[1]] == 2 && t[l[0]] != t[l[2]]) return true;
        }
        return false;
    }

    static boolean canMake(int[] t, int full) {
        boolean[][][] seen = new boolean[n][n][512];
        Deque<int[]> q = new ArrayDeque<>();
        q.add(new int[]{sr, sc, 0});
        while (!q.isEmpty()) {
            int[] s = q.poll();
            int r = s[0], c = s[1], m = s[2];
            char ch = g[r].charAt(3 * c);
            if (ch == '#') continue;
            if (ch == 'M' || ch == 'O') {
                int k = (g[r].charAt(3 * c + 1) - '1') * 3 + g[r].charAt(3 * c + 2) - '1';
                if ((m >> k & 1) == 0 && t[k] != (ch == 'M' ? 1 : 2)) continue;
                m |= 1 << k;
            }
            if (m == full) return true;
            if (seen[r][c][m] || wins(t, m)) continue;
            seen[r][c][m] = true;
            q.add(new int[]{r + 1, c, m});
            q.add(new int[]{r - 1, c, m});
            q.add(new int[]{r, c + 1, m});
            q.add(new int[]{r, c - 1, m});
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        g = new String[n];
        for (int i = 0; i < n; i++) {
            g[i] = in.next();
            if (g[i].contains("B")) { sr = i; sc = g[i].indexOf('B') / 3; }
        }
        int ans = 0;
        for (int code = 0; code < 19683; code++) {
            int[] t = new int[9];
            int full = 0;
            for (int i = 0, x = code; i < 9; i++, x /= 3) {
                t[i] = x % 3;
                if (t[i] > 0) full |= 1 << i;
            }
            if (wins(t, full) && canMake(t, full)) ans++;
        }
        System.out.println(ans);
    }
}
