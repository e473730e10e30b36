package usaco.open2021;

import java.io.*;
import java.util.*;

public class MazeTacToeSilver {
    // 0 → empty, 1 → M, 2 → O
    private static class Node implements Comparable<Node> {
        final int row, col, board;
        Node(int row, int col, int board) { this.row = row; this.col = col; this.board = board; }
        @Override public int compareTo(Node o) { return Integer.compare(board, o.board); }
    }
    private static final int[] POW = {1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683};

    private static int at(int board, int r, int c) {
        return r < 0 || c < 0 || r > 2 || c > 2 ? 0 : board / POW[r * 3 + c] % 3;
    }

    private static boolean finished(int b) {
        for (int r = 0; r < 3; r++)
            for (int c = 0; c < 3; c++) {
                if (at(b, r, c) != 1) continue;
                for (int x = -1; x <= 1; x++)
                    for (int y = -1; y <= 1; y++)
                        if (at(b, r + x, c + y) == 2 && at(b, r + 2 * x, c + 2 * y) == 2) return true;
            }
        return false;
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws IOException {
        final InputStream source = new File("sample.txt").exists() ? new FileInputStream("sample.txt") : System.in;
        final BufferedReader reader = new BufferedReader(new InputStreamReader(source));
        final int n = Integer.parseInt(reader.readLine().trim());
        final List<String> maze = new ArrayList();
        final PriorityQueue<Node> pq = new PriorityQueue<>();
        for (int i = 0; i < n; i++) {
            maze.add(reader.readLine());
            if (maze.get(i).contains("B")) pq.add(new Node(i, maze.get(i).indexOf('B') / 3, 0));
        }
        final byte[][][] mark = new byte[n][n][POW[9]];
        final int[] delta = {0, 1, 0, -1, 0};
        int last = -1, result = 0;
        boolean over = false;
        while (!pq.isEmpty()) {
            Node u = pq.poll();
            if (u.board != last) {
                last = u.board;
                if (over = finished(last)) result++;
            }
            if (over) continue;
            for (int d = 0; d < 4; d++) {
                int r = u.row + delta[d], c = u.col + delta[d + 1], b = u.board;
                String s = maze.get(r);
                char ch = s.charAt(3 * c);
                if (ch == '#') continue;
                if (ch == 'M' || ch == 'O') {
                    int i = s.charAt(3 * c + 1) - '1', j = s.charAt(3 * c + 2) - '1';
                    if (at(b, i, j) == 0) b += POW[3 * i + j] * (ch == 'M' ? 1 : 2);
                }
                if (mark[r][c][b] == 0) {
                    mark[r][c][b] = 1;
                    pq.add(new Node(r, c, b));
                }
            }
        }
        System.out.println(result);
    }
}
