import java.io.*;
import java.util.*;

public class mazetactoe {
    static int n;
    static int[][] val, pos;
    static boolean[][][] vis;
    static TreeSet<Integer> ans = new TreeSet<>();

    public static void main(String[] args) {
        Kattio io = new Kattio();
        n = io.nextInt();
        val = new int[n][n];
        pos = new int[n][n];
        vis = new boolean[n][n][(int) Math.pow(3, 8)];
        int sr = -1, sc = -1;
        for (int i = 0; i < n; i++) {
            char[] s = io.next().toCharArray();
            for (int j = 0; j < 3 * n; j += 3) {
                if (s[j] == '#') val[i][j / 3] = -1;
                else if (s[j] == 'B') { sr = i; sc = j / 3; }
                else if (s[j] != '.') {
                    val[i][j / 3] = s[j] == 'M' ? 1 : 2;
                    pos[i][j / 3] = (int) Math.pow(3, (s[j + 1] - '1') * 3 + s[j + 2] - '1');
                }
            }
        }
        dfs(sr, sc, 0);
        io.println(ans.size());
        io.close();
    }

    static void dfs(int r, int c, int state) {
        if (val[r][c] == -1 || vis[r][c][state]) return;
        vis[r][c][state] = true;
        if (val[r][c] > 0 && state / pos[r][c] == 0) {
            state += val[r][c] * pos[r][c];
            if (test(state)) { ans.add(state); return; }
        }
        dfs(r, c + 1, state); dfs(r, c - 1, state);
        dfs(r + 1, c, state); dfs(r - 1, c, state);
    }

    static boolean test(int x) {
        int[] d = new int[9];
        for (int i = 0; i < 9; i++, x /= 3) d[i] = x % 3;
        for (int i = 0; i < 3; i++)
            if (ok(d[i], d[i + 3], d[i + 6]) || ok(d[3 * i], d[3 * i + 1], d[3 * i + 2])) return true;
        return ok(d[0], d[4], d[8]) || ok(d[6], d[4], d[2]);
    }

    static boolean ok(int a, int b, int c) { return b == 2 && a + c == 3; }

    static class Kattio extends PrintWriter {
        private BufferedReader r;
        private StringTokenizer st;
        public Kattio() { this(System.in, System.out); }
        public Kattio(InputStream i, OutputStream o) {
            super(o);
            r = new BufferedReader(new InputStreamReader(i));
        }
        public String next() {
            try {
                while (st == null || !st.hasMoreTokens()) st = new StringTokenizer(r.readLine());
                return st.nextToken();
            } catch (Exception e) { }
            return null;
        }
        public int nextInt() { return Integer.parseInt(next()); }
    }
}
