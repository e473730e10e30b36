import java.util.*;

public class Main {
    static String[][] cells;
    static HashMap<String, boolean[][]> memo = new HashMap<>();
    static TreeSet<String> good = new TreeSet<>();

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Enter N: ");
        int n = input.nextInt();
        cells = new String[n][n];
        int br = -1, bc = -1;
        for (int i = 0; i < n; i++) {
            String line = input.next();
            for (int j = 0; j < n; j++) {
                cells[i][j] = line.substring(3 * j, 3 * j + 3);
                if (cells[i][j].equals("BBB")) { br = i; bc = j; }
            }
        }
        System.out.println("start = " + br + "," + bc);
        search(br, bc, ".........");
        //for (String s : good) System.out.println(s);
        System.out.println(good.size());
    }

    static void search(int r, int c, String b) {
        String s = cells[r][c];
        if (s.equals("###")) return;
        if (s.charAt(0) == 'M' || s.charAt(0) == 'O') {
            int k = (s.charAt(1) - '1') * 3 + s.charAt(2) - '1';
            if (b.charAt(k) == '.') {
                char[] x = b.toCharArray();
                x[k] = s.charAt(0);
                b = String.valueOf(x);
                for (String l : new String[]{"012", "345", "678", "036", "147", "258", "048", "246"}) {
                    if (x[l.charAt(1) - 48] == 'O' && x[l.charAt(0) - 48] + x[l.charAt(2) - 48] == 'M' + 'O') {
                        if (good.add(b)) System.out.println("found " + b);
                        return;
                    }
                }
            }
        }
        if (!memo.containsKey(b)) memo.put(b, new boolean[cells.length][cells.length]);
        boolean[][] v = memo.get(b);
        if (v[r][c]) return;
        v[r][c] = true;
        search(r - 1, c, b);
        search(r, c - 1, b);
        search(r + 1, c, b);
        search(r, c + 1, b);
    }
}
