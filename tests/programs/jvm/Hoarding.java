import java.util.*;

/** Garbage is free, and what is kept is not. */
public class Hoarding {
  static void keepsInFrames() { int[] mine = new int[2000]; keepsInFrames(); mine[0]++; }

  static void keepsInQueue() {
    Deque<int[]> queue = new ArrayDeque<>();
    while (true) queue.add(new int[1000]);
  }

  static void tryTo(Runnable work) {
    try { work.run(); System.out.println("fits"); } catch (OutOfMemoryError e) { System.out.println(e); }
  }

  public static void main(String[] args) {
    tryTo(() -> { int[] kept = new int[30_000_000]; for (int i = 0; i < 300; i++) kept[i] = new int[1_000_000].length; });
    tryTo(() -> System.out.println(new int[25][25][200_000].length));
    tryTo(() -> System.out.println(new long[1 << 30].length));
    tryTo(Hoarding::keepsInQueue);
    tryTo(Hoarding::keepsInFrames);
  }
}
