import java.awt.Point;
import java.util.*;
import java.util.regex.*;

public class BessieMaze {
    static final Pattern WIN = Pattern.compile(
        "(...){0,2}(MOO|OOM)(...){0,2}|.{0,2}(M..O..O|O..O..M).{0,2}|M...O...O|O...O...M|..M.O.O..|..O.O.M..");

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        String[][] grid = new String[n][];
        Point start = null;
        for (int i = 0; i < n; i++) {
            grid[i] = sc.next().split("(?<=\\G...)");
            int j = Arrays.asList(grid[i]).indexOf("BBB");
            if (j >= 0) start = new Point(i, j);
        }
        Map<String, List<Point>> level = new HashMap<>();
        level.put("_".repeat(9), new ArrayList<>(List.of(start)));
        int count = 0;
        while (!level.isEmpty()) {
            Map<String, List<Point>> next = new HashMap<>();
            for (Map.Entry<String, List<Point>> e : level.entrySet()) {
                String board = e.getKey();
                if (WIN.matcher(board).matches()) {
                    count++;
                    continue;
                }
                boolean[][] seen = new boolean[n][n];
                Queue<Point> q = new LinkedList<>(e.getValue());
                while (!q.isEmpty()) {
                    Point p = q.remove();
                    for (int[] d : new int[][]{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                        Point t = new Point(p);
                        t.translate(d[0], d[1]);
                        String s = grid[t.x][t.y];
                        if (seen[t.x][t.y] || s.equals("###")) continue;
                        seen[t.x][t.y] = true;
                        if (Character.isDigit(s.charAt(1))) {
                            int k = 3 * Character.getNumericValue(s.charAt(1)) + Character.getNumericValue(s.charAt(2)) - 4;
                            if (board.charAt(k) == '_') {
                                StringBuilder sb = new StringBuilder(board);
                                sb.setCharAt(k, s.charAt(0));
                                next.computeIfAbsent(sb.toString(), x -> new ArrayList<>()).add(t);
                                continue;
                            }
                        }
                        q.add(t);
                    }
                }
            }
            level = next;
        }
        System.out.println(count);
    }
}
