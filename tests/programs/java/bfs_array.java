import java.io.*;
import java.util.*;

public class MazeTacToe {
    static int n;
    static String[][] maze;
    static boolean[][][] seen = new boolean[25][25][19683];
    static int[] p3 = new int[9];
    static int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};
    static int[][] lines = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};

    static int get(int b, int i) { return b / p3[i] % 3; }

    static boolean win(int b) {
        for (int[] l : lines)
            if (get(b, l[1]) == 2 && get(b, l[0]) * get(b, l[2]) == 2) return true;
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter pw = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        n = Integer.parseInt(br.readLine().trim());
        p3[0] = 1;
        for (int i = 1; i < 9; i++) p3[i] = p3[i - 1] * 3;
        boolean[] w = new boolean[19683];
        for (int i = 0; i < w.length; i++) w[i] = win(i);
        maze = new String[n][n];
        ArrayDeque<int[]> q = new ArrayDeque<>();
        for (int i = 0; i < n; i++) {
            String s = br.readLine();
            for (int j = 0; j < n; j++) {
                maze[i][j] = s.substring(3 * j, 3 * j + 3);
                if (maze[i][j].equals("BBB")) q.add(new int[]{i, j, 0});
            }
        }
        HashSet<Integer> ans = new HashSet<>();
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + dr[d], c = cur[1] + dc[d], b = cur[2];
                String s = maze[r][c];
                char ch = s.charAt(0);
                if (ch == '#') continue;
                if (ch == 'M' || ch == 'O') {
                    int k = (s.charAt(1) - '1') * 3 + s.charAt(2) - '1';
                    if (get(b, k) == 0) b += p3[k] * (ch == 'M' ? 1 : 2);
                }
                if (seen[r][c][b]) continue;
                seen[r][c][b] = true;
                if (w[b]) ans.add(b);
                else q.add(new int[]{r, c, b});
            }
        }
        pw.println(ans.size());
        pw.close();
    }
}
