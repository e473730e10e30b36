import java.io.*;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

public class USOpenMaze {
    public static void main(String[] args) throws IOException {
        Path local = Paths.get("input.txt");
        String text = Files.exists(local) ? Files.readString(local)
                : new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
        String[] tok = text.trim().split("\\s+");
        int n = Integer.parseInt(tok[0]);
        String all = String.join("", Arrays.copyOfRange(tok, 1, n + 1));

        // reach[board] = the cells she can stand on holding this board
        BitSet[] reach = new BitSet[BigInteger.valueOf(3).pow(9).intValueExact()];
        int[] pow = new int[9];
        Arrays.setAll(pow, i -> BigInteger.valueOf(3).pow(i).intValue());
        reach[0] = new BitSet();
        reach[0].set(all.indexOf('B') / 3);
        BigInteger answer = BigInteger.ZERO;
        int[] moves = {-1, 1, -n, n};
        for (int b = 0; b < reach.length; b++) {
            if (Objects.isNull(reach[b])) continue;
            String s = String.format("%9s", Integer.toString(b, 3)).replace(' ', '0');
            if (winning(s)) {
                answer = answer.add(BigInteger.ONE);
                continue;
            }
            Deque<Integer> dq = new ArrayDeque<>();
            reach[b].stream().forEach(dq::add);
            while (!dq.isEmpty()) {
                int u = dq.pollFirst();
                for (int m : moves) {
                    int v = u + m;
                    char c = all.charAt(3 * v);
                    if (c == '#' || reach[b].get(v)) continue;
                    if (c == 'M' || c == 'O') {
                        int k = (all.charAt(3 * v + 1) - '1') * 3 + all.charAt(3 * v + 2) - '1';
                        if (s.charAt(8 - k) == '0') {
                            int nb = b + pow[k] * (c == 'M' ? 1 : 2);
                            if (reach[nb] == null) reach[nb] = new BitSet();
                            reach[nb].set(v);
                            continue;
                        }
                    }
                    reach[b].set(v);
                    dq.addLast(v);
                }
            }
        }
        try (BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out))) {
            bw.write(answer.toString());
            bw.newLine();
        }
    }

    private static boolean winning(String s) {
        for (String l : List.of("012", "345", "678", "036", "147", "258", "048", "246")) {
            StringBuilder w = new StringBuilder();
            l.chars().forEach(i -> w.append(s.charAt(i - '0')));
            if ("122".contentEquals(w) || "122".contentEquals(w.reverse())) return true;
        }
        return false;
    }
}
