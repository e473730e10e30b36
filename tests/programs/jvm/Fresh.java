import java.io.*;
import java.util.*;

/** It shows all the state that it can reach, and then spoils it. A second run must show the same. */
public class Fresh {
  static int runs;
  static List<Integer> list = new ArrayList<>();
  static class Lazy { static int[] cells = new int[1]; static { System.out.println("initialised"); } }
  enum Kind { ONE; int uses; }

  public static void main(String[] args) throws Exception {
    String made = new StringBuilder("fre").append("sh!").toString();
    list.add(runs++);
    System.out.println(list + " " + Lazy.cells[0]++ + " " + Kind.valueOf("ONE").uses++ + " " + EnumSet.allOf(Kind.class).iterator().next().uses);
    System.out.println(System.getProperty("spoilt") + " " + Locale.getDefault().equals(Locale.GERMANY) + " " + (made.intern() == made));
    System.out.println(new Thread().getName() + " " + Thread.currentThread().getName() + " " + Thread.getDefaultUncaughtExceptionHandler() + " " + System.in.read());
    System.setProperty("spoilt", "yes");
    Locale.setDefault(Locale.GERMANY);
    Thread.currentThread().setName("spoilt");
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {});
    System.in.close();
    System.out.close();
    System.setOut(new PrintStream(new ByteArrayOutputStream()));
  }
}
