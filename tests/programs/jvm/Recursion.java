import java.util.*;
import java.util.function.*;

/** Calls that go far deeper than a browser's stack, directly and through the library. */
public class Recursion {
  static long sum(int n, long wide, double real) { return n == 0 ? wide + (long) real : n + sum(n - 1, wide + n, real + .5); }
  static boolean even(int n) { return n == 0 || odd(n - 1); }
  static boolean odd(int n) { return n != 0 && even(n - 1); }
  static int visited, cleaned;
  static void visit(int n) { visited++; if (n > 0) List.of(n - 1).forEach(Recursion::visit); }
  static int streamed(int n) { return n == 0 ? 0 : 1 + List.of(n).stream().mapToInt(m -> streamed(m - 1)).sum(); }
  static IntUnaryOperator lambda = n -> n == 0 ? 0 : 1 + Recursion.lambda.applyAsInt(n - 1);
  static void failing(int n) { try { if (n == 0) throw new IllegalStateException(); failing(n - 1); } finally { cleaned++; } }
  static int endless(int n) { return endless(n + 1) + 1; }
  static class Chain { Chain next; Chain(int n) { next = n == 0 ? null : new Chain(n - 1); } int length() { return next == null ? 1 : 1 + next.length(); } }

  public static void main(String[] args) {
    System.out.println(sum(200_000, 1L << 40, 0) + " " + even(100_001) + " " + lambda.applyAsInt(50_000) + " " + new Chain(50_000).length());
    visit(20_000);
    System.out.println(visited + " " + streamed(3000));
    try { failing(10_000); } catch (IllegalStateException e) { System.out.println(cleaned + " " + e.getStackTrace()[5]); }
    try { endless(0); } catch (StackOverflowError e) { System.out.println(e.getStackTrace()[5] + " " + sum(10, 0, 0)); }
  }
}
