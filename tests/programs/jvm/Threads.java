import java.util.concurrent.*;

/** Threads that take turns, and the ways in which a program ends. */
public class Threads {
  static volatile boolean done;

  public static void main(String[] args) throws Exception {
    Thread first = new Thread(() -> System.out.println(Thread.currentThread().getName()));
    first.start();
    first.join();
    System.out.println(first.isAlive() + " " + Thread.currentThread().getName());
    new Thread(() -> done = true).start();
    while (!done) {}
    FutureTask<Integer> task = new FutureTask<>(() -> 7);
    new Thread(task).start();
    System.out.println(task.get());
    Thread failing = new Thread(() -> { throw new IllegalStateException("lost"); });
    failing.setUncaughtExceptionHandler((thread, thrown) -> System.out.println(thrown));
    failing.start();
    failing.join();
    new Thread(null, () -> {
      try { System.out.println("last"); System.exit(3); }
      catch (Throwable e) { System.out.println("caught"); }
      finally { System.out.println("finally"); }
    }, "solver", 1 << 26).start();
  }
}
