
/** One of the mazes, and the settings that came with them. */
final class TripPlan {
  static final String TICKET = "{{ticket}}";
  static final String OPENING = "{{opening}}";
  static final String FACTS = "{{facts}}";
  static final String ALL_SEEN = "{{allSeen}}";
  static final String CLOSING = "{{closing}}";
  static final String[] ENDINGS = {"{{endings}}"};
  static final String[] INPUTS = {"{{inputs}}"};
  static final int LIMIT_MS = Integer.parseInt("{{limitMs}}");
  static final int FIRST_MS = Integer.parseInt("{{firstMs}}");
  static final int TINY_MS = Integer.parseInt("{{tinyMs}}");
  static final int HURRIED_MS = Integer.parseInt("{{hurriedMs}}");
  static final int STALL_MS = Integer.parseInt("{{stallMs}}");
  static final int MEGABYTES = Integer.parseInt("{{megabytes}}");
  static final int FLOOD_BYTES = Integer.parseInt("{{floodBytes}}");
  static final int RECORD_BYTES = Integer.parseInt("{{recordBytes}}");
  static final int WHOLE = Integer.parseInt("{{whole}}");
  static final int SHOWN = Integer.parseInt("{{shown}}");
  static final int BRIEF = Integer.parseInt("{{brief}}");
  private static final String[] TABLE = {"{{mazes}}"};
  static final int COUNT = TABLE.length / 5;

  final String kinds, answer, followUps, says, cells;

  TripPlan(int index) {
    kinds = TABLE[5 * index];
    answer = TABLE[5 * index + 1];
    followUps = TABLE[5 * index + 2];
    says = TABLE[5 * index + 3];
    cells = TABLE[5 * index + 4];
  }

  String text() {
    StringBuilder text = new StringBuilder().append(cells.indexOf('/')).append('\n');
    for (char cell : cells.toCharArray()) {
      int move = "ABCDEFGHIabcdefghi".indexOf(cell);
      if (cell == '/') text.append('\n');
      else if (move < 0) text.append(cell == '*' ? "BBB" : cell == '#' ? "###" : "...");
      else text.append("MO".charAt(move / 9)).append(move % 9 / 3 + 1).append(move % 3 + 1);
    }
    return text.toString();
  }
}
