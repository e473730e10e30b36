import java.io.File;
import java.io.IOException;
import java.nio.file.Files;

/** Runs the program above on each maze, and prints what happened. */
final class MazeTrip {
  /** System properties: only they are shared by the worker and each fresh copy of the program. */
  static final String IN_WORKER = "maze.trip.worker", EXIT_CODE = "maze.trip.exit";

  private MazeTrip() {}

  /** Returns only to the copies of the program that are being tried. */
  static void start() {
    if (System.getProperty(IN_WORKER) != null) return;
    StackTraceElement caller = new Throwable().getStackTrace()[1];
    String folder = caller.getClassName().replaceFirst("[^.]*$", "").replace('.', '/');
    // Some online IDEs make you rename the class.
    String mainClass = folder + "{{mainClass}}";
    if (MazeTrip.class.getResource("/" + mainClass + ".class") == null)
      mainClass = caller.getClassName().replace('.', '/');
    int status = 0;
    try (TripRunner runner = new TripRunner(mainClass)) {
      String file = caller.getFileName();
      new TripClimb(runner).travel(file, fingerprint(folder, file));
    } catch (IOException | InterruptedException refused) {
      System.out.println("\n" + "{{refused}}" + refused);
      status = 1;
    }
    System.out.flush();
    Runtime.getRuntime().halt(status);
  }

  /** Stands in for System.exit, which would cost a new worker for every maze. */
  static void exit(int code) {
    System.getProperties().putIfAbsent(EXIT_CODE, String.valueOf(code));
    System.out.close();
    System.err.close();
    throw new Error("The program has ended.");
  }

  /** Lets the page see whether the program was edited. It is -1 if the source cannot be found. */
  private static int fingerprint(String folder, String file) throws IOException {
    String launched = System.getProperty("jdk.launcher.sourcefile", "");
    String path = folder + file;
    String[] names = {launched, file, path, "src/" + path, "src/main/java/" + path};
    for (String name : names) {
      if (!new File(name).isFile()) continue;
      String text = TripRun.textOf(Files.readAllBytes(new File(name).toPath()));
      String program = text.split("\n// --8<--")[0].replaceAll("[^!-~\n]", "");
      return TripRecord.checksum(TripRun.bytesOf(program), 0);
    }
    return -1;
  }
}
