import java.util.*;
import java.io.*;
import java.text.*;
import java.time.*;

class Codechef {
    static final long MOD = 1_000_000_007L;
    static Random rng = new Random();
    static int n, M[][], K[][];
    static long[][] vis = new long[1 << 18][];
    static EnumMap<Mark, Integer> val = new EnumMap<>(Mark.class);
    enum Mark { M, O }
    static List<Integer> out = new ArrayList<>();

    public static void main(String[] args) throws java.lang.Exception {
        Instant begin = Instant.now();
        val.put(Mark.M, 1); val.put(Mark.O, 2);
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt(); M = new int[n][n]; K = new int[n][n];
        int x = 0, y = 0;
        for (int i = 0; i < n; i++) {
            String s = sc.next();
            for (int j = 0; j < n; j++) {
                String t = s.substring(3 * j, 3 * j + 3);
                switch (t) {
                    case "###" -> M[i][j] = -1;
                    case "..." -> {}
                    case "BBB" -> { x = i; y = j; }
                    default -> {
                        M[i][j] = val.get(Mark.valueOf(t.substring(0, 1)));
                        int z = Integer.parseInt(t.substring(1)) - 11;
                        K[i][j] = 2 * (z / 10 * 3 + z % 10);
                    }
                }
            }
        }
        f(x, y, 0);
        System.out.println(new DecimalFormat("0").format(out.stream().distinct().count()));
        System.err.println(Duration.between(begin, Instant.now()).toMillis() + " ms");
    }
    static boolean l(int b, int i, int d) {
        return (b >> 2 * i & 3) == 2 && ((b >> 2 * (i - d) & 3) ^ (b >> 2 * (i + d) & 3)) == 3;
    }
    static void f(int x, int y, int b) {
        if (M[x][y] == -1) return;
        if ((b >> K[x][y] & 3) == 0) b |= M[x][y] << K[x][y];
        if (vis[b] == null) vis[b] = new long[n];
        if ((vis[b][x] & 1L << y) != 0) return;
        vis[b][x] |= 1L << y;
        if (l(b,1,1) || l(b,7,1) || l(b,3,3) || l(b,5,3) || l(b,4,1) || l(b,4,2) || l(b,4,3) || l(b,4,4)) { out.add(b); return; }
        f(x + 1, y, b); f(x, y + 1, b); f(x - 1, y, b); f(x, y - 1, b);
    }
}
