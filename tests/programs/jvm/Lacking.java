import java.util.concurrent.*;
import java.util.stream.*;

/** Each class needs something that the page's Java lacks. None may catch that and go on. */
public class Lacking {
  static void attempt(Callable<?> work) {
    try { System.out.println(work.call()); } catch (Throwable e) { System.out.println("caught"); } finally { System.out.println("finally"); }
  }

  public static class Parallel { public static void main(String[] a) { attempt(() -> IntStream.range(0, 99999).parallel().sum()); } }
  public static class Pool { public static void main(String[] a) { attempt(() -> Executors.newFixedThreadPool(1).submit(() -> 1).get()); } }
  public static class Reflection { public static void main(String[] a) { attempt(() -> Lacking.class.getDeclaredMethods().length); } }
  public static class Network { public static void main(String[] a) { attempt(() -> new java.net.Socket()); } }
  public static class Command { public static void main(String[] a) { attempt(() -> new ProcessBuilder("true").start()); } }
  public static class Dates { public static void main(String[] a) { attempt(() -> new java.text.SimpleDateFormat("MMM").format(0L)); } }
  public static class German { public static void main(String[] a) { attempt(() -> String.format(java.util.Locale.GERMANY, "%.1f", .5)); } }
  public static class Native { static native int fetch(); public static void main(String[] a) { attempt(Native::fetch); } }
  public static class Bytes { public static void main(String[] a) { attempt(() -> java.nio.ByteBuffer.allocateDirect(8).getInt()); } }
}
