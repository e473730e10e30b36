import java.io.DataInputStream;
import java.io.IOException;
import static java.lang.Math.*;

public final class A {
    static class Reader {
        final private int BUFFER_SIZE = 1 << 16;
        private DataInputStream din = new DataInputStream(System.in);
        private byte[] buffer = new byte[BUFFER_SIZE];
        private int ptr, len;
        byte read() throws IOException {
            if (ptr == len) { len = din.read(buffer, ptr = 0, BUFFER_SIZE); if (len == -1) buffer[0] = -1; }
            return buffer[ptr++];
        }
        byte skip() throws IOException { byte c; do c = read(); while (c <= ' '); return c; }
        int ni() throws IOException { int r = 0; for (byte c = skip(); c >= '0'; c = read()) r = r * 10 + c - '0'; return r; }
    }
    static final int S = 19683;
    public static void main(String... z) throws IOException {
        Reader in = new Reader();
        int n = in.ni(), h = 0, t = 0, ans = 0;
        int[] w = new int[n * n], v = new int[n * n], q = new int[n * n * S], p = new int[9];
        for (int i = 0; i < 9; i++) p[i] = (int) round(pow(3, i));
        boolean[] vis = new boolean[n * n * S], win = new boolean[S], got = new boolean[S];
        for (int i = 0; i < n * n; i++) {
            byte a = in.skip(), b = in.read(), c = in.read();
            if (a == '#') v[i] = -1;
            else if (a == 'B') vis[q[t++] = i * S] = true;
            else if (a != '.') { v[i] = a == 'M' ? 1 : 2; w[i] = p[(b - 49) * 3 + c - 49]; }
        }
        int[] mid = {1, 7, 3, 5, 4, 4, 4, 4}, off = {1, 1, 3, 3, 1, 2, 3, 4};
        for (int b = 0; b < S; b++) for (int k = 0; k < 8; k++)
            if (b / p[mid[k]] % 3 == 2 && b / p[mid[k] - off[k]] % 3 + b / p[mid[k] + off[k]] % 3 == 3) win[b] = true;
        int[] D = {-n, n, -1, 1};
        while (h < t) {
            int u = q[h] / S, b = q[h++] % S;
            if (win[b]) { if (!got[b]) ans++; got[b] = true; continue; }
            for (int d : D) {
                int x = u + d;
                if (v[x] < 0) continue;
                int s = x * S + b + (v[x] > 0 && b / w[x] % 3 == 0 ? v[x] * w[x] : 0);
                if (!vis[s]) vis[q[t++] = s] = true;
            }
        }
        assert ans >= 0;
        System.out.write((ans + "\n").getBytes());
        System.out.flush();
    }
}
