// A correct recursive solution, in a package, and in a file whose name is not its class's.
package usaco.silver;

import java.util.*;

class Lines {
  static final int[][] ALL = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
  };
}

public class MazeTacToe {
  static final int[] WEIGHT = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
  static final boolean[] wins = new boolean[19683];
  static final boolean[][] seen = new boolean[25 * 75][];
  static final Set<Integer> won = new HashSet<>();
  static char[] cells;
  static int width;

  static int digit(int board, int square) {
    return board / WEIGHT[square] % 3;
  }

  static void visit(int at, int board) {
    if (cells[at] == '#') return;
    if (cells[at] == 'M' || cells[at] == 'O') {
      int square = 3 * (cells[at + 1] - '1') + cells[at + 2] - '1';
      if (digit(board, square) == 0) board += WEIGHT[square] * (cells[at] == 'M' ? 2 : 1);
    }
    if (seen[at] == null) seen[at] = new boolean[19683];
    if (seen[at][board]) return;
    seen[at][board] = true;
    if (wins[board]) {
      won.add(board);
      return;
    }
    visit(at + 3, board);
    visit(at - 3, board);
    visit(at + width, board);
    visit(at - width, board);
  }

  public static void main(String[] args) {
    for (int board = 0; board < wins.length; board++) {
      for (int[] line : Lines.ALL) {
        wins[board] |= digit(board, line[1]) == 1 && digit(board, line[0]) * digit(board, line[2]) == 2;
      }
    }
    Scanner in = new Scanner(System.in);
    width = 3 * Integer.parseInt(in.next());
    StringBuilder text = new StringBuilder();
    while (in.hasNext()) text.append(in.next());
    cells = text.toString().toCharArray();
    visit(text.indexOf("B"), 0);
    System.out.println(won.size());
  }
}
