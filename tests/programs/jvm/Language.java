import java.io.Serializable;
import java.util.*;
import java.util.function.*;

/** Classes, lambdas, records, exceptions and the order in which things happen. */
public class Language {
  static void p(Object... values) { System.out.println(Arrays.deepToString(values)); }

  /** Real Java's messages for the first three kinds say more than ours do. */
  static void fails(Runnable work) {
    try { work.run(); p("no exception"); }
    catch (NullPointerException | ClassCastException | ArrayStoreException e) { p(e.getClass().getName(), lineOf(e)); }
    catch (RuntimeException | LinkageError e) { p(e, lineOf(e)); }
  }

  static int lineOf(Throwable thrown) {
    for (StackTraceElement frame : thrown.getStackTrace()) if (frame.getFileName().equals("Language.java")) return frame.getLineNumber();
    return 0;
  }

  interface Shape { double area(); default String name() { return "shape " + secret(); } private int secret() { return 1; } static Shape unit() { return () -> 1; } }
  interface Round extends Shape { default String name() { return "round " + Shape.super.name(); } }
  static abstract class Base implements Shape { int size = 1; static { p("Base"); } Base() { p(describe()); } String describe() { return "base"; } }
  static class Disc extends Base implements Round, Cloneable {
    int size = 2; long big = 1L << 40; static final String CONSTANT = "c"; static { p("Disc"); }
    public double area() { return size + super.size; }
    String describe() { return "disc " + size + super.describe(); }
    Disc copy() throws CloneNotSupportedException { return (Disc) clone(); }
  }
  record State(int row, long mask, double weight, char letter, boolean won, String text, int[] none) {}
  record Pair<T>(T first, byte second) implements Comparable<Pair<T>> { public int compareTo(Pair<T> other) { return second - other.second; } }
  record Nothing() {}
  enum Way { UP { int step() { return -1; } }, DOWN; int step() { return 1; } }
  static class Broken { static int value = 1 / "".length(); }
  static class Door implements AutoCloseable { public void close() { p("closed"); throw new IllegalStateException("stuck"); } }
  static class Own extends RuntimeException { Own() { super("own"); } }
  static class Shadow extends HashMap<String, Integer> { int size = 9; void afterNodeInsertion(boolean evict) { p("not an override"); } }
  class Inner { int twice() { return 2 * count; } }
  int count = 4;
  int constructor, __proto__, type, header, $value, größe;

  static int cleanup(int n) {
    for (int i = 0; ; i++)
      try { try { if (i < n) continue; if (n == 1) throw new Own(); return i; } finally { p("inner", i); } }
      catch (Own e) { return -lineOf(e); }
      finally { if (n == 2) return 99; }
  }

  public static void main(String[] args) throws Exception {
    p(Disc.CONSTANT);
    Disc disc = new Disc();
    p(disc.name(), disc.area(), Shape.unit().name(), disc.copy().big, disc.copy().equals(disc), disc instanceof Round);
    State state = new State(1, -1L << 40, -0.0, 'é', true, null, null);
    p(state, state.hashCode(), state.equals(new State(1, -1L << 40, -0.0, 'é', true, null, null)), state.equals(new State(1, -1L << 40, 0, 'é', true, null, null)), state.equals(null));
    p(new Pair<>("x", (byte) -3), new Pair<>(1, (byte) 2).hashCode(), new Nothing(), new Nothing().equals(new Nothing()));
    p(Way.valueOf("UP").step(), Way.values(), new EnumMap<>(Map.of(Way.DOWN, 1)), EnumSet.allOf(Way.class), Way.UP.getDeclaringClass());
    p(switch (Way.DOWN) { case UP -> "up"; case DOWN -> { yield "down"; } }, switch ("MOO") { case "OOM", "MOO" -> 1; default -> 0; });
    Language outer = new Language();
    outer.constructor = outer.__proto__ = outer.type = outer.header = outer.$value = outer.größe = 3;
    p(outer.new Inner().twice(), outer.type + outer.größe, new Object() { public String toString() { return getClass().getName(); } }, disc.getClass().getSimpleName(), int[][].class.getSimpleName());
    new Shadow().put("a", 1);

    String moo = "MOO", made = new String(moo);
    char m = 'M'; Object nothing = null; String absent = null;
    p(moo == "MO" + "O", moo == made, moo == made.intern(), m + "OO" == moo, m + 'O' + "O", "" + nothing + absent + 1.0f + 2L + (byte) -1 + true + '→' + "\1\2\0😀" + m);
    p("\"); throw 1; //`${x}`\\\n" + m);
    Integer small = 127, other = 127, large = 128, another = 128;
    p(small == other, large == another, large != another, nothing != null);

    long captured = 1L << 35; double half = .5;
    IntFunction<int[]> arrays = int[]::new; Supplier<List<String>> lists = ArrayList::new; Function<String, Integer> length = String::length;
    ToLongFunction<Integer> widened = Integer::intValue; Function<Integer, Long> unboxed = Long::valueOf; IntToDoubleFunction root = Math::sqrt;
    Supplier<String> bound = disc::name; LongUnaryOperator closure = x -> x + captured + (long) (half * 4); Consumer<String> dropped = lists.get()::add;
    Runnable marked = (Runnable & Serializable & Cloneable) () -> p("marked");
    dropped.accept("x"); marked.run();
    p(arrays.apply(2), length.apply(moo), widened.applyAsLong(-5), unboxed.apply(-6), root.applyAsDouble(9), bound.get(), closure.applyAsLong(1), marked instanceof Cloneable);

    p(cleanup(0), cleanup(1), cleanup(2));
    try (Door door = new Door()) { throw new Own(); } catch (Own e) { p((Object) e.getSuppressed()); }
    synchronized (disc) { found: for (int i = 0; i < 3; i++) { int j = 0; do { if (i * j == 2) break found; if (j > i) continue found; p(i, j); } while (++j < 3); } }
    int[] ints = new int[2]; long[] longs = new long[100]; Object[] strings = new String[1]; int[][][] ragged = new int[2][1][];
    p(ragged, strings instanceof Comparable[], (Object) ints instanceof Object[], (Object) ragged instanceof Cloneable[], nothing instanceof String, ((Object) ints).equals(ints));
    fails(() -> ints[2] = 1);
    fails(() -> p(longs[-1]));
    fails(() -> p(strings[1]));
    fails(() -> strings[0] = 1);
    fails(() -> System.arraycopy(new Object[] {1}, 0, strings, 0, 1));
    fails(() -> System.arraycopy(ints, 1, ints, 0, 2));
    fails(() -> System.arraycopy(ints, 0, longs, 0, 1));
    fails(() -> p(ragged[0][0][0]));
    fails(() -> p(absent.length()));
    fails(() -> p(((Language) nothing).count));
    fails(() -> { throw null; });
    fails(() -> p((String) (Object) ints));
    fails(() -> p(new int[-1]));
    fails(() -> p(1 / ints[0]));
    fails(() -> p(1 % longs[0]));
    fails(() -> p(Broken.value));
    fails(() -> p(Broken.value));
    fails(() -> Integer.parseInt("BBB"));
    fails(() -> moo.substring(2, 5));
    fails(() -> moo.charAt(3));
    fails(() -> Way.valueOf("LEFT"));
    fails(() -> List.of(1).add(2));
    fails(() -> { List<Integer> list = new ArrayList<>(List.of(1, 2, 3)); for (int n : list) list.remove(0); });
    fails(() -> new TreeSet<Object>().add(ints));
    fails(() -> { assert false; });
    p(Thread.currentThread().getStackTrace()[1]);
  }
}
