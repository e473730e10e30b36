import java.io.*;
import java.util.*;

/** It is compiled and never run. It takes javac through what most students' programs need of it. */
public class WarmUp {
  static final int[] STEPS = {0, 1, 0, -1, 0};

  record State(int cell, String board) {}

  static class Maze {
    char[][] cells = new char[25][];

    boolean isOpen(int row, int column) {
      return row >= 0 && cells[row][3 * column] != '#';
    }
  }

  public static void main(String[] args) throws IOException {
    int size = Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine());
    Set<State> seen = new HashSet<>();
    Queue<State> queue = new ArrayDeque<>(List.of(new State(size, new Scanner(System.in).next())));
    while (!queue.isEmpty()) {
      State state = queue.poll();
      for (int step : STEPS) {
        State next = new State(state.cell() + step, state.board().substring(1) + (char) step);
        if (new Maze().isOpen(step / size, step % size) && seen.add(next)) {
          queue.add(next);
        }
      }
    }
    try (PrintWriter out = new PrintWriter(System.out)) {
      out.println(seen.stream().filter(state -> state.board().equals("MOO")).count());
    }
  }
}
