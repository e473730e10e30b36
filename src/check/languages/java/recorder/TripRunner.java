import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;

/**
 * Runs the program in a worker: another Java, with its own folder and the judge's memory. Starting
 * one is slow, so each serves until a run leaves it unfit. Its real input and output are the
 * program's, so the two talk through files.
 */
final class TripRunner implements AutoCloseable {
  private final File folder = Files.createTempDirectory("maze-tac-toe").toFile();
  private final File classes = new File(folder, "classes"), work = new File(folder, "work");
  private final File given = new File(folder, "maze"), reply = new File(folder, "reply");
  private final File out = new File(folder, TripRun.OUT), err = new File(folder, TripRun.ERR);
  private final String mainClass;
  private Process worker;

  TripRunner(String mainClass) throws IOException {
    this.mainClass = mainClass.replace('/', '.');
    TripClasses.copy(mainClass, classes);
    work.mkdir();
  }

  TripRun run(TripPlan maze, boolean withFiles, int allowedMs)
      throws IOException, InterruptedException {
    for (File file : filesIn(work)) delete(file);
    for (File file : new File[] {out, err}) write(file, "");
    write(given, maze.text());
    for (String name : TripPlan.INPUTS)
      if (withFiles && !name.isEmpty()) write(new File(work, name), maze.text());
    if (worker == null) worker = startWorker();
    TripWorker.send(new File(folder, "request"), String.valueOf(allowedMs));

    TripRun run = watch(maze, allowedMs);
    for (File file : new File[] {out, err}) run.outputs.put(file.getName(), read(file));
    for (File file : filesIn(work))
      if (file.isFile() && run.outputs.size() < 6 && !read(file).equals(maze.text()))
        run.outputs.put(file.getName(), read(file));
    return run;
  }

  @Override
  public void close() {
    if (worker != null) worker.destroyForcibly();
    delete(folder);
  }

  private Process startWorker() throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
            System.getProperty("java.home") + "/bin/java",
            "-Xmx" + TripPlan.MEGABYTES + "m",
            "-Xss64m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:-OmitStackTraceInFastThrow",
            "-Dfile.encoding=UTF-8",
            "-D" + MazeTrip.IN_WORKER,
            "-cp",
            "../classes",
            TripWorker.class.getName(),
            mainClass,
            String.valueOf(TripPlan.STALL_MS));
    // These would overrule our flags, and Java says so on the program's standard error.
    for (String name : new String[] {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"})
      builder.environment().remove(name);
    builder.directory(work).redirectInput(given);
    builder.redirectOutput(ProcessBuilder.Redirect.appendTo(out));
    return builder.redirectError(ProcessBuilder.Redirect.appendTo(err)).start();
  }

  private TripRun watch(TripPlan maze, int allowedMs) throws IOException, InterruptedException {
    TripRun run = new TripRun(maze);
    boolean fit = false;
    for (long began = System.nanoTime(); run.ending.isEmpty(); ) {
      Thread.sleep(run.milliseconds < 50 ? 1 : 10);
      run.milliseconds = (int) ((System.nanoTime() - began) / 1000000);
      boolean alive = worker.isAlive(), replied = reply.exists();
      if (out.length() + err.length() + bytesIn(work) > TripPlan.FLOOD_BYTES) {
        run.ending = "flood";
      } else if (replied) {
        String[] words = read(reply).split(" ");
        run.milliseconds = Integer.parseInt(words[0]);
        fit = Boolean.parseBoolean(words[1]);
        if (run.milliseconds > allowedMs) run.ending = "timeout";
        else if (words[2].equals("stalled")) run.ending = "stalled";
        else endWith(run, Integer.parseInt(words[2]));
      } else if (!alive) {
        // Without this, a limit of the IDE's would pass for a crash of the program's.
        if (new File(folder, "request").exists()) throw new IOException(read(out) + read(err));
        endWith(run, worker.exitValue());
      } else if (run.milliseconds > 30 * TripPlan.LIMIT_MS) {
        // The worker itself is stuck.
        run.ending = "stalled";
      }
    }
    if (!fit) {
      worker.destroyForcibly().waitFor();
      worker = null;
    }
    reply.delete();
    return run;
  }

  private static void endWith(TripRun run, int code) {
    run.ending = code == 0 ? "finished" : "crash";
    run.status = code == 0 ? "" : "exit code " + code;
  }

  /** Links are not followed, so that nothing outside our folder is counted or deleted. */
  private static File[] filesIn(File parent) {
    File[] files = Files.isSymbolicLink(parent.toPath()) ? null : parent.listFiles();
    if (files == null) return new File[0];
    Arrays.sort(files);
    return files;
  }

  private static long bytesIn(File file) {
    long bytes = file.length();
    for (File inner : filesIn(file)) bytes += bytesIn(inner);
    return bytes;
  }

  private static void delete(File file) {
    for (File inner : filesIn(file)) delete(inner);
    file.delete();
  }

  private static String read(File file) throws IOException {
    return TripRun.textOf(Files.readAllBytes(file.toPath()));
  }

  private static void write(File file, String text) throws IOException {
    Files.write(file.toPath(), TripRun.bytesOf(text));
  }
}
