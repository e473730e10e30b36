import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What one run printed, and where the right answer is in it. Texts have a char for each byte. */
final class TripRun {
  static final String OUT = "standard output", ERR = "standard error";
  static final int ANYWHERE = 1 << 24;
  private static final Pattern BOARD_LINE = Pattern.compile("[ \t]*(board|Board|BOARD)(?![a-zS])");
  private static final Pattern NUMBER = Pattern.compile("((?<!\\S)-)?0*(\\d+(\\.\\d+)?)");
  private static final Pattern BARE = Pattern.compile("\\s*\\d+\\s*");

  final TripPlan maze;
  final Map<String, String> outputs = new LinkedHashMap<>();
  String ending = "", status = "";
  int milliseconds;

  TripRun(TripPlan maze) {
    this.maze = maze;
  }

  static String textOf(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  static byte[] bytesOf(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }

  static String inUtf8(String name) {
    return textOf(name.getBytes(StandardCharsets.UTF_8));
  }

  /**
   * A bit for each place that holds the right answer. The places are the first four and the last
   * four of all numbers, of the numbers with no other on their line, and of the bare ones.
   */
  int places() {
    int places = 0;
    for (String name : outputs.keySet()) {
      if (!mayHoldAnswer(name)) continue;
      int[] counts = new int[3], last = new int[3];
      for (String line : outputs.get(name).split("\n")) {
        List<Boolean> hits = hitsIn(line);
        int kinds = hits.size() != 1 ? 1 : BARE.matcher(line).matches() ? 3 : 2;
        for (int kind = 0; kind < kinds; kind++) {
          for (boolean hit : hits) {
            if (hit) places |= ANYWHERE | (counts[kind] < 4 ? 1 << 8 * kind + counts[kind] : 0);
            last[kind] = (last[kind] << 1 | (hit ? 1 : 0)) & 15;
            counts[kind]++;
          }
        }
      }
      for (int kind = 0; kind < 3; kind++) places |= last[kind] << 8 * kind + 4;
    }
    return places;
  }

  /** Both ends, and some lines between them that may be the answer. */
  String abridged(String name, int ends) {
    String text = outputs.get(name);
    if (text.length() <= 2 * ends) return text;
    int head = text.lastIndexOf('\n', ends - 1);
    int tail = text.indexOf('\n', text.length() - ends) + 1;
    if (head <= 0) head = ends;
    if (tail == 0 || tail > text.length() - 2) tail = text.length() - ends;
    List<String> parts = new ArrayList<>();
    String[] between = (mayHoldAnswer(name) ? text.substring(head, tail) : "").split("\n", -1);
    for (int at = 1; at < between.length - 1; at++) {
      String line = between[at];
      if (line.length() >= 100) continue;
      if (BARE.matcher(line).matches() || hitsIn(line).equals(Arrays.asList(true))) parts.add(line);
      if (parts.size() > 8) parts.remove(4);
    }
    parts.add(0, text.substring(0, head));
    parts.add(text.substring(tail));
    return String.join("\n[...]\n", parts);
  }

  String facts(int ends) {
    String how = TripPlan.ENDINGS[Arrays.asList(TripPlan.ENDINGS).indexOf(ending) + 1];
    String facts = String.format(TripPlan.FACTS, maze.says, maze.text(), maze.answer, how, status);
    for (String name : outputs.keySet()) {
      String text = new String(bytesOf(abridged(name, ends)), StandardCharsets.UTF_8);
      if (!text.isEmpty() || name.equals(OUT))
        facts += "--- " + name + " ---\n" + text + (text.endsWith("\n") ? "" : "\n");
    }
    return facts;
  }

  private boolean mayHoldAnswer(String name) {
    return ending.equals("finished") && !name.equals(ERR);
  }

  /** For each number on the line, whether it is the right answer. */
  private List<Boolean> hitsIn(String line) {
    List<Boolean> hits = new ArrayList<>();
    if (BOARD_LINE.matcher(line).lookingAt()) return hits;
    for (Matcher number = NUMBER.matcher(line); number.find(); )
      hits.add(number.group(1) == null && number.group(2).equals(maze.answer));
    return hits;
  }
}
