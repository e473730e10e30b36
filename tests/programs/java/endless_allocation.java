import java.util.*;

public class TicTacMoo {
    static class State {
        int x, y;
        char[] board;
        State(int x, int y, char[] board) { this.x = x; this.y = y; this.board = board; }
        public boolean equals(State o) { return x == o.x && y == o.y && Arrays.equals(board, o.board); }
    }

    static boolean check(char[] b) {
        int[][] t = {{0,1,2},{3,4,5},{6,7,8},{0,3,6},{1,4,7},{2,5,8},{0,4,8},{6,4,2}};
        for (int[] l : t) {
            if (b[l[1]] != 'O') continue;
            if (b[l[0]] + b[l[2]] == 'M' + 'O') return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int N = Integer.parseInt(in.nextLine());
        String[] m = new String[N];
        Queue<State> q = new LinkedList<>();
        for (int i = 0; i < N; i++) {
            m[i] = in.nextLine();
            if (m[i].indexOf('B') != -1) q.offer(new State(i, m[i].indexOf('B') / 3, new char[9]));
        }
        HashSet<State> visited = new HashSet<>();
        HashSet<String> wins = new HashSet<>();
        int[] dx = {0, 0, 1, -1};
        int[] dy = {1, -1, 0, 0};
        while (q.size() > 0) {
            State s = q.poll();
            if (visited.contains(s)) continue;
            visited.add(s);
            if (check(s.board)) { wins.add(new String(s.board)); continue; }
            for (int i = 0; i < 4; i++) {
                int x = s.x + dx[i], y = s.y + dy[i];
                char c = m[x].charAt(y * 3);
                if (c == '#') continue;
                char[] b = s.board.clone();
                if (c == 'M' || c == 'O') {
                    int k = (m[x].charAt(y * 3 + 1) - '1') * 3 + (m[x].charAt(y * 3 + 2) - '1');
                    if (b[k] == 0) b[k] = c;
                }
                q.offer(new State(x, y, b));
            }
        }
        System.out.println(wins.size());
    }
}
