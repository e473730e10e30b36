import java.util.*;

public class Problem1 {
    static int n;
    static String[] grid;
    static boolean[][][] visited;
    static HashSet<Integer> set = new HashSet<>();

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        n = s.nextInt();
        grid = new String[n];
        visited = new boolean[n][n][19683];
        int sx, sy;
        for (int i = 0; i < n; i++) {
            grid[i] = s.next();
            if (grid[i].contains("B")) {
                sx = i;
                sy = grid[i].indexOf("B") / 3;
            }
        }
        fill(sx, sy, 0);
        System.out.println(set.size());
    }

    static int at(int b, int k) {
        return b / Math.pow(3, k) % 3;
    }

    static void fill(int x, int y, int b) {
        char c = grid[x].charAt(3 * y);
        if (c == '#') return;
        if (c == 'M' || c == 'O') {
            int k = (grid[x].charAt(3 * y + 1) - '1') * 3 + grid[x].charAt(3 * y + 2) - '1';
            if (at(b, k) == 0) b += Math.pow(3, k) * (c == 'M' ? 1 : 2);
        }
        if (visited[x][y][b]) return;
        visited[x][y][b] = true;
        int[][] ls = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{2,4,6}};
        for (int[] l : ls) {
            if (at(b, l[1]) == 2 && at(b, l[0]) + at(b, l[2]) == 3) {
                set.add(b);
                return;
            }
        }
        fill(x + 1, y, b);
        fill(x - 1, y, b);
        fill(x, y + 1, b);
        fill(x, y - 1, b);
    }
}
