/*
LANG: JAVA
TASK: maze
*/
import java.io.*;
import java.util.*;

class maze {
    static final int[] DR = {1, -1, 0, 0};
    static final int[] DC = {0, 0, -1, -1};
    static final int[] THREE = {6561, 2187, 729, 243, 81, 27, 9, 3, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new FileReader("maze.in"));
        PrintWriter out = new PrintWriter(new BufferedWriter(new FileWriter("maze.out")));
        int n = Integer.parseInt(new StringTokenizer(in.readLine()).nextToken());
        char[][][] g = new char[n][n][];
        Stack<int[]> stack = new Stack<>();
        for (int i = 0; i < n; i++) {
            String s = in.readLine();
            for (int j = 0; j < n; j++) {
                g[i][j] = s.substring(3 * j, 3 * j + 3).toCharArray();
                if (g[i][j][0] == 'B') stack.push(new int[]{i, j, 0});
            }
        }
        boolean[] winning = new boolean[19683];
        for (int b = 0; b < 19683; b++) {
            String t = Integer.toString(b + 19683, 3).substring(1);
            winning[b] = t.matches("(...)*(122|221)(...)*") || t.matches(".*(1..2..2|2..2..1).*")
                    || t.matches("1...2...2|2...2...1|..1.2.2..|..2.2.1..");
        }
        boolean[][][] been = new boolean[19683][n][n];
        BitSet result = new BitSet();
        while (!stack.empty()) {
            int[] top = stack.pop();
            if (winning[top[2]]) {
                result.set(top[2]);
                continue;
            }
            for (int d = 0; d < 4; d++) {
                int r = top[0] + DR[d], c = top[1] + DC[d], b = top[2];
                char[] p = g[r][c];
                if (p[0] == '#') continue;
                if (Character.isDigit(p[1])) {
                    int w = THREE[(p[1] - '1') * 3 + p[2] - '1'];
                    if (b / w % 3 == 0) b += p[0] == 'M' ? w : 2 * w;
                }
                if (!been[b][r][c]) {
                    been[b][r][c] = true;
                    stack.push(new int[]{r, c, b});
                }
            }
        }
        out.println(result.cardinality());
        out.close();
    }
}
