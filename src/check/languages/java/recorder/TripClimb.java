import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Decides which mazes to try, and when to stop. */
final class TripClimb {
  private final TripRunner runner;
  private final TripRecord record = new TripRecord();
  private final Set<Integer> recorded = new HashSet<>();
  private int slowestMs, timeouts;

  TripClimb(TripRunner runner) {
    this.runner = runner;
  }

  void travel(String file, int fingerprint) throws IOException, InterruptedException {
    TripPlan last = new TripPlan(TripPlan.COUNT - 1);
    if (last.kinds.contains("o"))
      System.out.print(attempt(last, TripPlan.LIMIT_MS, true).facts(TripPlan.FLOOD_BYTES));
    System.out.print(TripPlan.OPENING);
    record.add(TripPlan.TICKET, TripRun.inUtf8(file), fingerprint);
    for (int index = 0; index < TripPlan.COUNT; index++) {
      TripPlan maze = new TripPlan(index);
      if (maze.kinds.contains("f")) keep(-1, attempt(maze, TripPlan.TINY_MS, false), true);
    }
    String facts = climb();
    System.out.print("\n" + (facts.isEmpty() ? TripPlan.ALL_SEEN : facts) + TripPlan.CLOSING);
  }

  /** Returns the facts of the first run that did not look right. */
  private String climb() throws IOException, InterruptedException {
    String facts = "";
    List<TripPlan> noisy = new ArrayList<>();
    int steady = TripRun.ANYWHERE - 1;
    boolean stopped = false;
    for (int index = 0; !stopped && new TripPlan(index).kinds.contains("s"); index++) {
      TripPlan maze = new TripPlan(index);
      timeouts = 0;
      TripRun run = attempt(maze, index > 0 ? TripPlan.TINY_MS : TripPlan.FIRST_MS, true);
      int places = run.places();
      steady &= places;
      stopped = places == 0;
      boolean doubted = steady == 0 && facts.isEmpty();
      keep(index, run, stopped || doubted);
      if (doubted) facts = run.facts(TripPlan.SHOWN);
      if ((stopped || doubted) && timeouts == 0) followUp(maze, true);
      else if (!run.outputs.get(TripRun.OUT).trim().equals(maze.answer)) noisy.add(maze);
    }
    if (facts.isEmpty()) return facts;
    for (int index = 0; index < TripPlan.COUNT; index++)
      if (new TripPlan(index).kinds.contains("w")) ask(index, true);
    for (TripPlan maze : noisy) followUp(maze, false);
    return facts;
  }

  private void followUp(TripPlan step, boolean whole) throws IOException, InterruptedException {
    for (String index : step.followUps.split(" ")) ask(Integer.parseInt(index), whole);
  }

  private void ask(int index, boolean whole) throws IOException, InterruptedException {
    if (recorded.contains(index) || timeouts > 1) return;
    int patienceMs = timeouts > 0 ? TripPlan.HURRIED_MS : TripPlan.TINY_MS;
    TripRun run = attempt(new TripPlan(index), patienceMs, true);
    keep(index, run, whole && record.size < TripPlan.RECORD_BYTES);
  }

  private TripRun attempt(TripPlan maze, int patienceMs, boolean withFiles)
      throws IOException, InterruptedException {
    boolean tiny = maze.kinds.contains("t");
    int allowedMs = tiny ? patienceMs + 3 * slowestMs : TripPlan.LIMIT_MS;
    TripRun run = runner.run(maze, withFiles, Math.min(allowedMs, TripPlan.LIMIT_MS));
    if (tiny && run.ending.equals("finished")) slowestMs = Math.max(slowestMs, run.milliseconds);
    if (run.ending.equals("timeout") || run.ending.equals("stalled")) timeouts++;
    return run;
  }

  private void keep(int index, TripRun run, boolean whole) {
    int ends = whole || run.maze.kinds.contains("w") ? TripPlan.WHOLE : TripPlan.BRIEF;
    List<Object> fields =
        new ArrayList<>(Arrays.<Object>asList(index, run.ending, run.milliseconds, run.status));
    for (String name : run.outputs.keySet()) {
      fields.add(TripRun.inUtf8(name));
      fields.add(run.abridged(name, ends));
    }
    record.add(fields.toArray());
    recorded.add(index);
  }
}
