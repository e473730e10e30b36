package host;

/**
 * A fixed amount of the work that students' searches do: small objects in a queue, sums in base 3
 * and a large table. It uses no collection, as that would change how the browser optimises the
 * collections for the student's own program.
 */
public final class Yardstick {
  private static final int SIDE = 11;
  private static final int[] POWERS = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
  private static final int[] STEPS = {0, 1, 0, -1, 0};

  private static final class State {
    final int row;
    final int column;
    final int board;
    State next;

    State(int row, int column, int board) {
      this.row = row;
      this.column = column;
      this.board = board;
    }
  }

  private Yardstick() {}

  private static int written(int board, int square, int letter) {
    boolean isFree = square < POWERS.length && board / POWERS[square] % 3 == 0;
    return isFree ? board + letter * POWERS[square] : board;
  }

  public static void main(String[] args) {
    boolean[][][] seen = new boolean[SIDE][SIDE][19683];
    State last = new State(0, 0, 0);
    int states = 0;
    for (State state = last; state != null; state = state.next) {
      for (int way = 0; way < 4; way++) {
        int row = state.row + STEPS[way];
        int column = state.column + STEPS[way + 1];
        if (row < 0 || row >= SIDE || column < 0 || column >= SIDE) {
          continue;
        }
        int board = written(state.board, (row * 7 + column * 3) % 31, 1 + row % 2);
        if (!seen[row][column][board]) {
          seen[row][column][board] = true;
          last.next = new State(row, column, board);
          last = last.next;
          states++;
        }
      }
    }
    System.out.println(states);
  }
}
