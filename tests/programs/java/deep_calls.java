import java.io.*;
import java.util.*;

public class Moo {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static String ns() throws IOException { st.nextToken(); return st.sval; }
    static int[][] kind, where;
    static int[] board = new int[9];
    static int[] three = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
    static boolean[][][] done;
    static int total;
    static boolean[] counted = new boolean[20000];

    public static void main(String[] args) throws IOException {
        st.resetSyntax();
        st.wordChars(33, 126);
        st.whitespaceChars(0, 32);
        int n = Integer.valueOf(ns());
        kind = new int[n][n];
        where = new int[n][n];
        done = new boolean[20000][n][n];
        int a = 0, b = 0;
        for (int i = 0; i < n; i++) {
            String s = ns();
            for (int j = 0; j < n; j++) {
                kind[i][j] = ".MO#B".indexOf(s.charAt(j * 3));
                where[i][j] = (s.charAt(j * 3 + 1) - '1') * 3 + s.charAt(j * 3 + 2) - '1';
                if (kind[i][j] == 4) { a = i; b = j; kind[i][j] = 0; }
            }
        }
        rec(a, b, 0);
        System.out.print(total);
    }

    static boolean t(int a, int b, int c) { return board[b] == 2 && board[a] + board[c] == 3; }

    static void rec(int i, int j, int code) {
        if (kind[i][j] == 3) return;
        boolean wrote = kind[i][j] > 0 && board[where[i][j]] == 0;
        if (wrote) {
            board[where[i][j]] = kind[i][j];
            code += kind[i][j] * three[where[i][j]];
        }
        if (!done[code][i][j]) {
            done[code][i][j] = true;
            if (wrote && (t(0,1,2) || t(3,4,5) || t(6,7,8) || t(0,3,6) || t(1,4,7) || t(2,5,8) || t(0,4,8) || t(2,4,6))) {
                if (!counted[code]) total++;
                counted[code] = true;
            } else {
                rec(i, j + 1, code);
                rec(i + 1, j, code);
                rec(i, j - 1, code);
                rec(i - 1, j, code);
            }
        }
        if (wrote) board[where[i][j]] = 0;
    }
}
