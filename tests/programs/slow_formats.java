import java.io.*;
import java.util.*;

public class Main {
    static String[][] maze;
    static TreeSet<String> seen = new TreeSet<>();
    static Set<String> wins = new HashSet<>();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        maze = new String[n][n];
        int r = 0, c = 0;
        for (int i = 0; i < n; i++) {
            String s = br.readLine();
            for (int j = 0; j < n; j++) {
                maze[i][j] = s.substring(j * 3, j * 3 + 3);
                if (maze[i][j].equals("BBB")) { r = i; c = j; }
            }
        }
        visit(r, c, "_________");
        System.out.println(wins.size());
    }

    static boolean over(String b) {
        return b.matches("(...)*(MOO|OOM)(...)*") || b.matches(".*(M..O..O|O..O..M).*")
            || b.matches("M...O...O|O...O...M") || b.matches("..(M.O.O|O.O.M)..");
    }

    static void visit(int r, int c, String b) {
        String cell = maze[r][c];
        if (cell.equals("###")) return;
        if (cell.matches("[MO]\\d\\d")) {
            int k = (cell.charAt(1) - '1') * 3 + (cell.charAt(2) - '1');
            if (b.charAt(k) == '_') b = b.substring(0, k) + cell.charAt(0) + b.substring(k + 1);
        }
        if (over(b)) {
            wins.add(b);
            return;
        }
        if (!seen.add(String.format("%d,%d,%s", r, c, b))) return;
        visit(r + 1, c, b);
        visit(r, c + 1, b);
        visit(r - 1, c, b);
        visit(r, c - 1, b);
    }
}
