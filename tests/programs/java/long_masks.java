/*
ID: kevinz31
LANG: JAVA
TASK: maze
*/
import java.io.*;
import java.util.*;

class maze {
    static final boolean DEBUG = System.getProperty("LOCAL") != null;
    public static void main(String[] args) throws IOException {
        long t0 = System.nanoTime();
        BufferedReader in;
        PrintWriter out;
        try {
            in = new BufferedReader(new FileReader("maze.in"));
            out = new PrintWriter(new FileWriter("maze.out"));
        } catch (FileNotFoundException e) {
            in = new BufferedReader(new InputStreamReader(System.in));
            out = new PrintWriter(System.out);
        }
        int n = Integer.parseInt(in.readLine().strip());
        int[] type = new int[n * n], sq = new int[n * n];
        int start = 0;
        for (int i = 0; i < n; i++) {
            char[] s = in.readLine().toCharArray();
            for (int j = 0; j < n; j++) {
                switch (s[3 * j]) {
                    case '#': type[i * n + j] = -1; break;
                    case 'B': start = i * n + j; break;
                    case 'O': type[i * n + j]++;
                    case 'M': type[i * n + j]++;
                        sq[i * n + j] = (s[3 * j + 1] - '1') * 3 + s[3 * j + 2] - '1';
                }
            }
        }
        long[] vis = new long[(n * n << 18) / 64];
        int[] stack = new int[1024];
        int top = 0;
        stack[top++] = start << 18;
        TreeSet<Integer> wins = new TreeSet<>(Comparator.reverseOrder());
        int[] step = {1, -1, n, -n};
        while (top > 0) {
            int s = stack[--top];
            for (int d : step) {
                int c = (s >> 18) + d, b = s & 262143;
                if (type[c] < 0) continue;
                if (type[c] > 0 && (b >> 2 * sq[c] & 3) == 0) {
                    b |= type[c] << 2 * sq[c];
                    if (won(b)) { wins.add(b); continue; }
                }
                int t = c << 18 | b;
                if ((vis[t >> 6] >>> t & 1L) != 0) continue;
                vis[t >> 6] |= 1L << t;
                if (top == stack.length) stack = Arrays.copyOf(stack, top * 2);
                stack[top++] = t;
            }
        }
        if (DEBUG) System.err.println(wins);
        out.println(wins.size());
        out.close();
        System.err.printf("time: %.3f s%n", (System.nanoTime() - t0) / 1e9);
        System.exit(0);
    }
    static int[] L = {0,1,2, 3,4,5, 6,7,8, 0,3,6, 1,4,7, 2,5,8, 0,4,8, 2,4,6};
    static boolean won(int b) {
        for (int i = 0; i < 24; i += 3)
            if ((b >> 2 * L[i + 1] & 3) == 2 && (b >> 2 * L[i] & 3) + (b >> 2 * L[i + 2] & 3) == 3) return true;
        return false;
    }
}
