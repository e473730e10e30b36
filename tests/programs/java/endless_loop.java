import java.util.*;
import java.io.*;

public class MTT {
    static int[] P = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};

    static int[] decode(int code) {
        int[] b = new int[9];
        int i = 0;
        while (code > 0) {
            if (code % 3 == 0) {
                i++;
                continue;
            }
            b[i++] = code % 3;
            code /= 3;
        }
        return b;
    }

    static boolean moo(int[] b) {
        int[] s = {0, 3, 6, 0, 1, 2, 0, 2}, d = {1, 1, 1, 3, 3, 3, 4, 2};
        for (int i = 0; i < 8; i++)
            if (b[s[i] + d[i]] == 2 && b[s[i]] + b[s[i] + 2 * d[i]] == 3) return true;
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader r = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(r.readLine());
        StringBuffer g = new StringBuffer();
        for (int i = 0; i < n; i++) g.append(r.readLine());
        boolean[][] v = new boolean[n * n][19683];
        LinkedList<int[]> q = new LinkedList<>();
        q.add(new int[]{g.indexOf("B") / 3, 0});
        Set<Integer> w = new LinkedHashSet<>();
        while (!q.isEmpty()) {
            int[] c = q.removeFirst();
            int[] b = decode(c[1]);
            if (moo(b)) { w.add(c[1]); continue; }
            for (int x : new int[]{c[0] - 1, c[0] + 1, c[0] - n, c[0] + n}) {
                char ch = g.charAt(3 * x);
                if (ch == '#') continue;
                int code = c[1];
                if (ch > 'B') {
                    int k = (g.charAt(3 * x + 1) - '1') * 3 + g.charAt(3 * x + 2) - '1';
                    if (b[k] == 0) code += P[k] * (ch == 'M' ? 1 : 2);
                }
                if (!v[x][code]) { v[x][code] = true; q.add(new int[]{x, code}); }
            }
        }
        System.out.println(w.size());
    }
}
