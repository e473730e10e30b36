import java.util.Scanner;

public class Main {
    static int n;
    // maze[r][c] is "###", "...", "BBB" or a paper like "M13".
    static String[][] maze;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        maze = new String[n][n];
        for (int r = 0; r < n; r++) {
            String row = in.next();
            for (int c = 0; c < n; c++) {
                maze[r][c] = row.substring(3 * c, 3 * c + 3);
            }
        }

        // Count the different winning boards here.
        int answer = 0;

        System.out.println(answer);
    }
}
