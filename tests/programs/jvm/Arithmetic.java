import java.util.*;

/** Every operator on every kind of number, at the edges of its range and at seeded random values. */
public class Arithmetic {
  static long digest;

  static void note(long value) { digest = digest * 1_000_003 + value ^ digest >>> 29; }
  static void note(double value) { note(Double.doubleToLongBits(value)); }
  static void show(String what) { System.out.println(what + " " + digest); }

  static void ints(int a, int b) {
    note(a + b); note(a - b); note(a * b); note(-a); note(a & b); note(a | b); note(a ^ b);
    note(a << b); note(a >> b); note(a >>> b); note((byte) a); note((char) a); note((short) a);
    note((float) a); note((double) a); note(a / 3); note(a % 3); note(a - -1); note(a / -1);
    note(a < b ? 1 : 0); note(a <= b ? 1 : 0); note(a > b ? 1 : 0); note(a >= b ? 1 : 0);
    note(a == b ? 1 : 0); note(a != b ? 1 : 0); note(a > 0 ? 1 : a < 0 ? 2 : 3); note(a >= 0 ? 1 : 0); note(a <= 0 ? 1 : 0);
    if (b != 0) { note(a / b); note(a % b); note(Math.floorMod(a, b)); }
    a += 1000; b -= 7; note(a++ + ++a - b-- * --b);
  }

  static void longs(long a, long b) {
    note(a + b); note(a - b); note(a * b); note(-a); note(a & b); note(a | b); note(a ^ b);
    note(a << b); note(a >> b); note(a >>> b); note((int) a); note((float) a); note((double) a);
    note(Long.compare(a, b)); note(Long.bitCount(a)); note(Long.hashCode(a)); note(("" + a).hashCode());
    if (b != 0) { note(a / b); note(a % b); }
  }

  static void floats(float a, float b) {
    note(a + b); note(a - b); note(a * b); note(a / b); note(a % b); note(-a);
    note((int) a); note((long) a); note(a < b ? 1 : 0); note(a > b ? 1 : 0); note(a * 0f + 1f - 2f);
  }

  static void doubles(double a, double b) {
    note(a + b); note(a - b); note(a * b); note(a / b); note(a % b); note(-a); note((float) a);
    note((int) a); note((long) a); note(a < b ? 1 : 0); note(a > b ? 1 : 0); note(a * 0d + 1d);
    note(Math.round(a)); note(Math.floor(a)); note(Math.ceil(a)); note(Math.rint(a)); note(Math.sqrt(a));
    note(Math.max(a, b)); note(Math.abs(a));
  }

  // Each kind of value in each of the first four slots, which have instructions of their own.
  static float slots(float a, float b, float c, float d, float e) { a = b; b = c; c = d; d = e; e = a; return a + b + c + d + e; }
  static double slots(double a, double b, double c) { a = b; b = c; c = a; return a + b + c; }
  static double slots(int i, double a, double b) { i = 2; a = b; b = a + i; return a + b; }
  static long slots(long a, long b, long c) { a = b; b = c + 1L; c = a * 0L; return a + b + c; }
  static long slots(int i, long a, long b) { a = b; b = a + i; return a + b; }
  static Object slots(Object a, Object b, Object c, Object d, Object e) { a = b; b = c; c = d; d = e; e = a; return "" + a + b + c + d + e; }

  long wide; int narrow; static long shared; static double real;

  public static void main(String[] args) {
    Random random = new Random(7);
    List<Long> values = new ArrayList<>();
    for (int bit : new int[] {0, 1, 5, 16, 24, 30, 31, 32, 33, 52, 53, 54, 62, 63})
      for (long near = -1; near <= 1; near++) { values.add((1L << bit) + near); values.add(-(1L << bit) + near); }
    values.add(0x100_0001_0000_0001L);
    for (int i = 0; i < 30; i++) values.add(random.nextLong() >> random.nextInt(64));
    for (long a : values) for (long b : values) ints((int) a, (int) b);
    show("int");
    for (long a : values) for (long b : values) longs(a, b);
    show("long");
    double[] reals = {0, -0.0, .5, -.5, 1.5, -2.5, 1e-320, 3e9, -3e9, 4294967296.5, -4294967296.5, 1e19, -1e19, 9.223372036854775807e18, 1e300, 0.1, Double.NaN, 1 / 0d, -1 / 0d};
    for (double a : reals) for (double b : reals) { floats((float) a, (float) b); doubles(a, b); }
    show("real");
    for (double a : reals) System.out.print(a + " " + (float) a + " ");
    for (int i = 0; i < 34; i++) System.out.print((long) Math.pow(3, i) + " " + (long) Math.pow(10, i / 2) + " ");
    System.out.println(slots(1f, 2f, 3f, 4f, 5f) + " " + slots(1d, 2d, 3d) + slots(1, 2d, 3d) + slots(1L, 2L, 3L) + slots(1, 2L, 3L) + slots("a", "b", "c", "d", null));

    // Assignments whose values are used again need every kind of dup.
    Arithmetic it = new Arithmetic();
    for (int length : new int[] {3, 300}) {
      long[] l = new long[length]; int[] n = new int[length]; double[] d = new double[length]; float[] f = new float[length];
      byte[] y = new byte[length]; short[] s = new short[length]; char[] c = new char[length]; boolean[] z = new boolean[length];
      int i = 0;
      note(l[i++] = it.wide += l[i] = shared -= 5_000_000_000L); note(l[1]++); note(--l[0]); note(it.wide++);
      note(n[i] = it.narrow += n[--i] = Integer.MIN_VALUE + 3); note(n[0]--); note(it.narrow++);
      note(d[1] += real = 2.5); note(f[2] -= 0.1); note(y[0] += 200); note(s[0] -= 40000); note(c[0]--); note(c[0]); z[1] ^= true;
      System.arraycopy(l, 0, l, 1, length - 1);
      note(Arrays.hashCode(l.clone())); note(Arrays.hashCode(n)); note(Arrays.hashCode(z)); note(y[0] + s[0] + f[2] + d[1]);
      Math.abs(l[0]);
    }
    show("arrays");
    for (int i = -2; i < 1003; i++) {
      switch (i) { case -1: note(1); case 0: note(2); break; case 1: case 2: continue; default: note(i); }
      switch (i) { case -2: note(5); break; case 1000: note(6); case 77: note(7); }
    }
    show("switch");
  }
}
