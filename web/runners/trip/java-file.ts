/** The one-trip file for Java. Each maze gets a class loader of its own, and so fresh static fields. */
import { FLOOD_BYTES } from '../../../src/diagnose/program.js';
import { FILE_SUFFIX, fitJava } from './java-program.js';
import { HEADING, INSTRUCTION, type Parts, quoted, WORDS } from './plan.js';

export function javaFile({ source, rows, steps, seconds, inputs, outputs, id }: Parts): string {
  const { imports, classes, mainClass } = fitJava(source);
  const harness = String.raw`// ${HEADING}
// ${INSTRUCTION}
${imports}

class Main {
  static final String[][] MAZES = {
${rows.map((row) => `    {${row}},`).join('\n')}
  };
  static final String[] INPUTS = {${quoted(inputs)}}, OUTPUTS = {${quoted(outputs)}};
  static final StringBuilder code = new StringBuilder("${id}");
  static int witness;
  static boolean untidy;

  static class Run extends ThreadGroup {
    volatile String ending = "", message = "";
    String out = "", name = "", written = "", answer = "";
    long milliseconds;
    int line;

    Run() { super("program"); }

    @Override public void uncaughtException(Thread thread, Throwable thrown) {
      while (thrown.getCause() != null) thrown = thrown.getCause();
      if (!ending.isEmpty()) return;
      if (thrown.getClass().getName().equals("TripExit")) {
        message = "exit code " + thrown.getMessage();
        ending = thrown.getMessage().equals("0") ? "finished" : "crash";
        return;
      }
      for (StackTraceElement frame : thrown.getStackTrace())
        if (line == 0 && !frame.getClassName().contains(".") && frame.getLineNumber() > TripExit.LINE)
          line = frame.getLineNumber() - TripExit.LINE;
      message = thrown.toString().replaceFirst("^java\\.\\w+\\.", "").replace("${FILE_SUFFIX}", "");
      ending = thrown instanceof StackOverflowError ? "stack" : thrown instanceof OutOfMemoryError ? "memory" : "crash";
    }
  }

  static class Loader extends ClassLoader {
    Loader() { super(ClassLoader.getSystemClassLoader().getParent()); }

    @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
      try (java.io.InputStream in = Main.class.getClassLoader().getResourceAsStream(name + ".class")) {
        java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
        for (int next; (next = in.read()) >= 0; ) bytes.write(next);
        return defineClass(name, bytes.toByteArray(), 0, bytes.size());
      } catch (Exception missing) {
        throw new ClassNotFoundException(name);
      }
    }
  }

  static String maze(int entry) {
    int size = Integer.parseInt(MAZES[entry][0]), at = 0;
    StringBuilder text = new StringBuilder(size + "\n");
    for (char cell : MAZES[entry][1].toCharArray()) {
      int move = "ABCDEFGHIabcdefghi".indexOf(cell);
      if (move >= 0) text.append("MO".charAt(move / 9)).append(move % 9 / 3 + 1).append(move % 3 + 1);
      else text.append(cell == '*' ? "BBB" : cell == '#' ? "###" : "...");
      if (++at % size == 0) text.append('\n');
    }
    return text.toString();
  }

  static long busy() {
    Object system = java.lang.management.ManagementFactory.getOperatingSystemMXBean();
    return ((com.sun.management.OperatingSystemMXBean) system).getProcessCpuTime() / 1000000;
  }

  static java.nio.file.Path path(String name) { return java.nio.file.Paths.get(name + "${FILE_SUFFIX}"); }

  static String tail(String text) { return text.substring(java.lang.Math.max(0, text.length() - 80)); }

  static Run run(int entry, boolean withFiles) throws Exception {
    Run run = new Run();
    java.io.ByteArrayOutputStream out = new java.io.ByteArrayOutputStream() {
      @Override public void write(byte[] bytes, int from, int length) {
        if (count > ${FLOOD_BYTES}) run.ending = "flood";
        if (!run.ending.isEmpty()) throw new Error();
        super.write(bytes, from, length);
      }
    };
    if (withFiles) for (String name : INPUTS) java.nio.file.Files.write(path(name), maze(entry).getBytes());
    System.setIn(new java.io.ByteArrayInputStream(maze(entry).getBytes()));
    System.setOut(new java.io.PrintStream(out));
    if (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() > 100 << 20) System.gc();
    long began = System.currentTimeMillis(), used = busy();
    new Thread(run, () -> {
      try {
        java.lang.reflect.Method main = new Loader().loadClass("${mainClass}").getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
      } catch (Throwable thrown) {
        run.uncaughtException(null, thrown);
      }
    }, "main", 64 << 20).start();
    while (run.ending.isEmpty()) {
      Thread.sleep(2);
      long waited = System.currentTimeMillis() - began;
      run.milliseconds = java.lang.Math.min(waited, busy() - used);
      if (run.milliseconds > ${1000 * seconds} || waited > ${10_000 * seconds}) run.ending = "timeout";
      else if (run.activeCount() == 0 && run.ending.isEmpty()) run.ending = "finished";
    }
    run.out = tail(out.toString().replace("\r", ""));
    for (String name : OUTPUTS) {
      if (!path(name).toFile().exists()) continue;
      run.name = name;
      run.written = tail(new String(java.nio.file.Files.readAllBytes(path(name))));
    }
    for (String[] names : new String[][] {INPUTS, OUTPUTS}) for (String name : names) path(name).toFile().delete();
    String[] lines = (run.written.trim().isEmpty() ? run.out : run.written).trim().split("\n");
    for (int at = java.lang.Math.max(0, lines.length - 2); at < lines.length; at++)
      if (run.ending.equals("finished") && lines[at].trim().matches("-?\\d+")) run.answer = lines[at].trim();
    return run;
  }

  static void record(String key, Run run) {
    code.append('_').append(key);
    String message = run.message.substring(0, java.lang.Math.min(160, run.message.length()));
    for (Object field : new Object[] {run.ending, run.milliseconds, run.out, run.name, run.written, run.line, message}) {
      code.append('.');
      for (char c : field.toString().toCharArray())
        code.append(c == ' ' ? "+" : ("" + c).matches("[A-Za-z0-9]") ? "" + c : String.format("%%%02X", java.lang.Math.min(c, 126)));
    }
  }

  static Run attempt(int entry, boolean step) throws Exception {
    Run run = run(entry, true);
    boolean right = run.answer.equals(MAZES[entry][2]);
    boolean tidy = run.name.isEmpty() && run.out.matches(run.answer + "\n?");
    int worth = run.answer.isEmpty() || INPUTS.length + OUTPUTS.length == 0 ? 0 : run.answer.equals("0") ? 1 : 2;
    if (worth > witness || run.ending.equals("timeout") || entry == ${steps - 1} || step && !right || !tidy && !untidy) record("" + entry, run);
    else if (!right) code.append('_').append(entry).append('=').append(run.answer);
    if (worth > witness && INPUTS.length > 0) record("b" + entry, run(entry, false));
    witness = java.lang.Math.max(witness, worth);
    untidy |= !tidy;
    return run;
  }

  public static void main(String[] args) throws Exception {
    java.io.PrintStream screen = System.out;
    System.setErr(new java.io.PrintStream(new java.io.OutputStream() { @Override public void write(int unused) {} }));
    int step = 0;
    Run run = attempt(0, true);
    while (run.answer.equals(MAZES[step][2]) && step < ${steps - 1}) run = attempt(++step, true);
    if (run.answer.equals(MAZES[step][2]) || step == ${steps - 1} && run.ending.matches("timeout|memory|flood")) {
      screen.println("${WORDS.right}" + (untidy ? " ${WORDS.untidy}" : ""));
    } else {
      String[] words = {${quoted(Object.entries(WORDS).flat())}};
      screen.println(words[java.util.Arrays.asList(words).indexOf(run.ending) + 1] + " " + MAZES[step][4]);
      screen.println(maze(step) + "Expected: " + MAZES[step][2] + "\nGot:      " + run.answer);
      for (String entry : MAZES[step][3].split(" "))
        if (!entry.isEmpty() && !run.ending.equals("timeout")) run = attempt(Integer.parseInt(entry), false);
    }
    int total = 0;
    for (char letter : code.append('_').append(step).toString().toCharArray()) total = (total * 31 + letter) % 999983;
    screen.println("${WORDS.paste}\n[[" + code + "_" + total + "]]");
    screen.flush();
    Runtime.getRuntime().halt(0);
  }
}

@SuppressWarnings("serial")
class TripExit extends Error {
  TripExit(int status) { super("" + status); }

  static void now(int status) { throw new TripExit(status); }
`;
  // The student's first line follows the one that closes this class.
  const line = harness.split('\n').length;
  return `${harness}  static final int LINE = ${line}; } // Your program begins below.\n${classes}\n`;
}
