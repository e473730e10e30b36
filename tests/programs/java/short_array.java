import java.io.*;
import java.util.*;

public class P1 {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static PrintWriter out = new PrintWriter(System.out);
    static char[][] g = new char[25][];
    static boolean[][][] vis = new boolean[25][25][6561];
    static HashSet<Integer> hs = new HashSet<>();

    public static void main(String[] args) throws IOException {
        int n = Integer.parseInt(in.readLine());
        for (int i = 0; i < n; i++) g[i] = in.readLine().toCharArray();
        outer:
        for (int i = 0; i < n; i++)
            for (int j = 0; j < 3 * n; j += 3)
                if (g[i][j] == 'B') {
                    ff(i, j, new int[9]);
                    break outer;
                }
        out.println(hs.size());
        out.flush();
    }

    static void ff(int i, int j, int[] b) {
        if (g[i][j] == '#') return;
        if (g[i][j] == 'M' || g[i][j] == 'O') {
            int k = 3 * (g[i][j + 1] - '1') + g[i][j + 2] - '1';
            if (b[k] == 0) {
                b = Arrays.copyOf(b, 9);
                b[k] = g[i][j] == 'M' ? 1 : 2;
            }
        }
        int h = 0;
        for (int x : b) h = h * 3 + x;
        if (vis[i][j / 3][h]) return;
        vis[i][j / 3][h] = true;
        boolean w = b[4] == 2 && (b[0] + b[8] == 3 || b[2] + b[6] == 3);
        for (int k = 0; k < 3; k++) {
            if (b[3 * k + 1] == 2 && b[3 * k] + b[3 * k + 2] == 3) w = true;
            if (b[k + 3] == 2 && b[k] + b[k + 6] == 3) w = true;
        }
        if (w) {
            hs.add(h);
            return;
        }
        ff(i + 1, j, b);
        ff(i - 1, j, b);
        ff(i, j + 3, b);
        ff(i, j - 3, b);
    }
}
