import java.io.*;
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.*;

/**
 * Built using my template.
 * @author priya
 */
public class Main {
    public static void main(String[] args) throws InterruptedException {
        Thread t = new Thread(null, () -> {
            try (Scanner in = new Scanner(new BufferedInputStream(System.in)); PrintWriter out = new PrintWriter(System.out)) {
                in.useLocale(Locale.US);
                new Task().solve(in, out);
            }
        }, "", 256L << 20);
        t.setUncaughtExceptionHandler((th, e) -> { e.printStackTrace(); System.exit(1); });
        long start = System.currentTimeMillis();
        t.start();
        t.join();
        Runtime rt = Runtime.getRuntime();
        System.err.println((System.currentTimeMillis() - start) + "ms " + (rt.totalMemory() - rt.freeMemory()) / 1024 + "KB");
    }
}

class Task {
    private static final int[][] LINES = {{1,2,4},{8,16,32},{64,128,256},{1,8,64},{2,16,128},{4,32,256},{1,16,256},{4,16,64}};
    private final Map<Integer, boolean[]> seen = new HashMap<>();
    private final AtomicInteger wins = new AtomicInteger();
    private final BiPredicate<Integer, Integer> won = (m, o) -> Arrays.stream(LINES).anyMatch(l ->
            (o & l[1]) > 0 && ((m & l[0]) > 0 && (o & l[2]) > 0 || (o & l[0]) > 0 && (m & l[2]) > 0));
    private static final boolean[] END = new boolean[0];
    private char[] g;
    private int n;

    void solve(Scanner in, PrintWriter out) {
        n = in.nextInt();
        StringJoiner sj = new StringJoiner("");
        for (int i = 0; i < n; i++) sj.add(in.next());
        g = sj.toString().toCharArray();
        walk(sj.toString().indexOf('B') / 3, 0, 0, layer(0, 0));
        out.format("%d\n", wins.get());
    }

    private boolean[] layer(int m, int o) {
        return seen.computeIfAbsent(m * 512 + o, k -> {
            if (!won.test(m, o)) return new boolean[n * n];
            wins.incrementAndGet();
            return END;
        });
    }

    private void walk(int p, int m, int o, boolean[] vis) {
        char c = g[3 * p];
        if (c == '#') return;
        if (c == 'M' || c == 'O') {
            int bit = 1 << ((g[3 * p + 1] - '1') * 3 + g[3 * p + 2] - '1');
            if (((m | o) & bit) == 0) {
                if (c == 'M') m |= bit; else o |= bit;
                vis = layer(m, o);
            }
        }
        if (vis == END || vis[p]) return;
        vis[p] = true;
        walk(p - n, m, o, vis);
        walk(p + n, m, o, vis);
        walk(p - 1, m, o, vis);
        walk(p + 1, m, o, vis);
    }
}
