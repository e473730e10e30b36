import com.sun.management.OperatingSystemMXBean;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs the program once for each request. A new class loader gives it fresh static fields. */
final class TripWorker implements Runnable {
  private static final int IDLE_MS = 20000;
  private final ThreadGroup threads = new ThreadGroup("program");
  private final String mainClass;
  private volatile boolean threw;

  private TripWorker(String mainClass) {
    this.mainClass = mainClass;
  }

  public static void main(String[] words) throws IOException, InterruptedException {
    File request = new File("../request");
    int stallMs = Integer.parseInt(words[1]);
    FileChannel realInput = new FileInputStream(FileDescriptor.in).getChannel();
    try {
      for (int idleMs = 0; idleMs < IDLE_MS; idleMs++) {
        Thread.sleep(1);
        if (!request.exists()) continue;
        int allowedMs = Integer.parseInt(new String(Files.readAllBytes(request.toPath()), "UTF-8"));
        request.delete();
        realInput.position(0);
        send(new File("../reply"), new TripWorker(words[0]).supervise(allowedMs, stallMs));
        idleMs = 0;
      }
    } catch (IOException | OutOfMemoryError failure) {
      failure.printStackTrace();
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  /** The file appears whole or not at all. */
  static void send(File file, String message) throws IOException {
    File draft = new File(file.getPath().concat(".draft"));
    Files.write(draft.toPath(), message.getBytes("UTF-8"));
    Files.move(draft.toPath(), file.toPath(), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Returns the time used, whether this worker can go on, and the exit code or "stalled". */
  private String supervise(int allowedMs, int stallMs) throws IOException, InterruptedException {
    System.clearProperty(MazeTrip.EXIT_CODE);
    try (FileInputStream in = new FileInputStream("../maze");
        PrintStream out = new PrintStream(new FileOutputStream("../" + TripRun.OUT, true));
        PrintStream err = new PrintStream(new FileOutputStream("../" + TripRun.ERR, true))) {
      System.setIn(new BufferedInputStream(in));
      System.setOut(out);
      System.setErr(err);
      long computed = processorTime(), began = System.nanoTime(), usedMs = 0;
      new Thread(threads, this, "main").start();
      int idleMs = 0;
      for (Thread busy; usedMs <= allowedMs && (busy = busyThread()) != null; ) {
        busy.join(10);
        idleMs = computes() ? 0 : idleMs + 10;
        if (idleMs > stallMs) return "0 false stalled";
        // The clock also counts other programs' time, and the processor that of Java's compiler.
        usedMs = Math.min(System.nanoTime() - began, processorTime() - computed) / 1000000;
        if (System.getProperty(MazeTrip.EXIT_CODE) == null) continue;
        busy.join(50);
        break;
      }
      boolean closed = !FileDescriptor.in.valid() || !FileDescriptor.out.valid();
      boolean fit = threads.activeCount() == 0 && !closed;
      return usedMs + " " + fit + " " + System.getProperty(MazeTrip.EXIT_CODE, threw ? "1" : "0");
    }
  }

  private static long processorTime() {
    Object system = ManagementFactory.getOperatingSystemMXBean();
    return ((OperatingSystemMXBean) system).getProcessCpuTime();
  }

  private Thread[] liveThreads() {
    Thread[] all = new Thread[threads.activeCount() + 8];
    return Arrays.copyOf(all, threads.enumerate(all));
  }

  private Thread busyThread() {
    for (Thread thread : liveThreads()) if (!thread.isDaemon()) return thread;
    return null;
  }

  private boolean computes() {
    for (Thread thread : liveThreads()) if (thread.getState() == Thread.State.RUNNABLE) return true;
    return false;
  }

  @Override
  public void run() {
    try {
      URL[] path = {new File("../classes").toURI().toURL()};
      ClassLoader loader = new URLClassLoader(path, ClassLoader.getSystemClassLoader().getParent());
      Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException wrapper) {
      report(wrapper.getCause());
    } catch (IOException | ReflectiveOperationException | Error thrown) {
      report(thrown);
    }
  }

  /** As Java itself would, without our own calls in the trace. */
  private void report(Throwable thrown) {
    threw = true;
    for (Throwable link = thrown; link != null; link = link.getCause()) {
      List<StackTraceElement> frames = new ArrayList<>();
      for (StackTraceElement frame : link.getStackTrace()) {
        if (frame.getClassName().matches(".*(\\.reflect\\..*|TripWorker)")) break;
        frames.add(frame);
      }
      link.setStackTrace(frames.toArray(new StackTraceElement[0]));
    }
    threads.uncaughtException(Thread.currentThread(), thrown);
  }
}
