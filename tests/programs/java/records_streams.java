import java.util.*;
import java.util.stream.*;
import java.io.*;

public class Solution {
    enum Dir {
        N(-1, 0), S(1, 0), E(0, 1), W(0, -1);
        final int dr, dc;
        Dir(int dr, int dc) { this.dr = dr; this.dc = dc; }
    }
    sealed interface Tile permits Wall, Floor, Paper {}
    record Wall() implements Tile {}
    record Floor() implements Tile {}
    record Paper(int weight, int letter) implements Tile {}
    record Pos(int r, int c) {
        Pos step(Dir d) { return new Pos(r + d.dr, c + d.dc); }
    }

    static final List<int[]> LINES = """
        012 345 678
        036 147 258
        048 246
        """.lines().flatMap(l -> Arrays.stream(l.split(" ")))
        .map(s -> s.chars().map(ch -> (int) Math.pow(3, ch - '0')).toArray()).toList();

    static Tile parse(String s) {
        return switch (s.charAt(0)) {
            case '#' -> new Wall();
            case 'M', 'O' -> {
                int k = (s.charAt(1) - '1') * 3 + (s.charAt(2) - '1');
                yield new Paper((int) Math.pow(3, k), s.charAt(0) == 'M' ? 1 : 2);
            }
            default -> new Floor();
        };
    }

    static boolean wins(int b) {
        return LINES.stream().anyMatch(l -> b / l[1] % 3 == 2 && b / l[0] % 3 + b / l[2] % 3 == 3);
    }

    public static void main(String[] args) {
        var in = new BufferedReader(new InputStreamReader(System.in));
        var rows = in.lines().skip(1).filter(s -> !s.isBlank()).collect(Collectors.toList());
        int n = rows.size();
        Tile[][] tiles = rows.stream()
            .map(s -> IntStream.range(0, n).mapToObj(j -> parse(s.substring(3 * j, 3 * j + 3))).toArray(Tile[]::new))
            .toArray(Tile[][]::new);
        Optional<Pos> start = IntStream.range(0, n).filter(i -> rows.get(i).contains("B"))
            .mapToObj(i -> new Pos(i, rows.get(i).indexOf('B') / 3)).findFirst();
        var entries = new TreeMap<Integer, Set<Pos>>();
        entries.put(0, Set.of(start.orElseThrow()));
        long total = 0;
        while (!entries.isEmpty()) {
            var e = entries.pollFirstEntry();
            int board = e.getKey();
            if (wins(board)) { total++; continue; }
            var seen = new boolean[n][n];
            var todo = new ArrayDeque<>(e.getValue());
            while (!todo.isEmpty()) {
                var p = todo.pop();
                for (var d : Dir.values()) {
                    var q = p.step(d);
                    var t = tiles[q.r()][q.c()];
                    if (t instanceof Wall || seen[q.r()][q.c()]) continue;
                    seen[q.r()][q.c()] = true;
                    if (t instanceof Paper paper && board / paper.weight() % 3 == 0)
                        entries.computeIfAbsent(board + paper.weight() * paper.letter(), k -> new HashSet<>()).add(q);
                    else todo.push(q);
                }
            }
        }
        System.out.printf("%d%n", total);
    }
}
