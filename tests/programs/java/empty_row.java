import java.util.Scanner;
import java.util.ArrayList;

// AP CS A period 4
public class Maze
{
  private static String[] rows;
  private static ArrayList<String> winners = new ArrayList<String>();

  public static void main(String[] args)
  {
    Scanner scan = new Scanner(System.in);
    int size = scan.nextInt();
    rows = new String[size];
    for (int i = 0; i < size; i++)
    {
      rows[i] = scan.nextLine();
    }
    for (int i = 0; i < size; i++)
    {
      for (int j = 0; j < size; j++)
      {
        if (rows[i].substring(j * 3, j * 3 + 3).equals("BBB"))
          explore(i, j, "---------", new ArrayList<String>());
      }
    }
    System.out.println(winners.size());
    scan.close();
  }

  public static void explore(int r, int c, String board, ArrayList<String> been)
  {
    String spot = rows[r].substring(c * 3, c * 3 + 3);
    if (spot.equals("###"))
      return;
    if (spot.startsWith("M") || spot.startsWith("O"))
    {
      int k = (Integer.parseInt(spot.substring(1, 2)) - 1) * 3 + Integer.parseInt(spot.substring(2)) - 1;
      if (board.charAt(k) == '-')
        board = board.substring(0, k) + spot.charAt(0) + board.substring(k + 1);
    }
    if (been.contains(r + board + c))
      return;
    been.add(r + board + c);
    if (moo(board, 0, 1) || moo(board, 3, 1) || moo(board, 6, 1) || moo(board, 0, 3) || moo(board, 1, 3)
        || moo(board, 2, 3) || moo(board, 0, 4) || moo(board, 2, 2))
    {
      if (!winners.contains(board))
        winners.add(board);
      return;
    }
    explore(r + 1, c, board, been);
    explore(r - 1, c, board, been);
    explore(r, c + 1, board, been);
    explore(r, c - 1, board, been);
  }

  public static boolean moo(String b, int s, int step)
  {
    String w = "" + b.charAt(s) + b.charAt(s + step) + b.charAt(s + 2 * step);
    return w.equals("MOO") || w.equals("OOM");
  }
}
