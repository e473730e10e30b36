import java.io.*;
import java.util.*;

public class Tictactoe {
    static class Cell {
        boolean wall;
        Character letter;
        int square;
        List<Cell> adj;
        Set<String> boards = new HashSet<>();
    }
    static Set<String> wins = new HashSet<>();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        Cell[][] g = new Cell[n][n];
        Cell start = null;
        for (int i = 0; i < n; i++) {
            String s = br.readLine();
            for (int j = 0; j < n; j++) {
                Cell c = g[i][j] = new Cell();
                char ch = s.charAt(3 * j);
                if (ch == '#') c.wall = true;
                else if (ch == 'B') start = c;
                else if (ch != '.') {
                    c.letter = ch;
                    c.square = (s.charAt(3 * j + 1) - '1') * 3 + s.charAt(3 * j + 2) - '1';
                }
            }
        }
        for (int i = 1; i < n - 1; i++)
            for (int j = 1; j < n - 1; j++)
                for (Cell o : Arrays.asList(g[i - 1][j], g[i + 1][j], g[i][j - 1], g[i][j + 1])) {
                    if (o.wall) continue;
                    if (g[i][j].adj == null) g[i][j].adj = new ArrayList<>();
                    g[i][j].adj.add(o);
                }
        Deque<Map.Entry<Cell, String>> q = new ArrayDeque<>();
        q.add(Map.entry(start, "         "));
        while (!q.isEmpty()) {
            var e = q.poll();
            for (Cell c : e.getKey().adj) {
                char[] b = e.getValue().toCharArray();
                if (b[c.square] == ' ') b[c.square] = c.letter;
                String s = new String(b).intern();
                if (!c.boards.add(s)) continue;
                boolean w = false;
                for (int[] l : new int[][]{{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}})
                    w |= ("" + b[l[0]] + b[l[1]] + b[l[2]]).matches("MOO|OOM");
                if (w) wins.add(s);
                else q.add(Map.entry(c, s));
            }
        }
        System.out.println(wins.size());
    }
}
