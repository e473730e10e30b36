import java.io.*;
import java.nio.file.*;
import java.util.*;

/** Standard input, and files, in each of the usual ways. */
public class Reading {
  static void p(Object... values) { System.out.println(Arrays.deepToString(values)); }

  public static void main(String[] args) throws Exception {
    p(System.in.read(), System.in.available() > 0);
    byte[] rest = new DataInputStream(System.in).readAllBytes();
    try (PrintWriter out = new PrintWriter(new BufferedWriter(new FileWriter("copy.txt")))) { out.print("12 -7 1,234 2.5 9000000000"); out.println(new String(rest)); }
    try (FileWriter more = new FileWriter(new File("./copy.txt"), true)) { more.write("end"); }
    Scanner scanner = new Scanner(new File("copy.txt"));
    p(scanner.nextInt(), scanner.nextInt(), scanner.nextInt(), scanner.nextDouble(), scanner.nextLong(), scanner.nextLine(), scanner.hasNextInt(), scanner.next());
    try { scanner.nextInt(); } catch (InputMismatchException e) { p(e); }
    BufferedReader reader = new BufferedReader(new FileReader("copy.txt"));
    p(new StringTokenizer(reader.readLine()).countTokens(), reader.read(), reader.lines().count(), reader.readLine());
    StreamTokenizer tokens = new StreamTokenizer(new InputStreamReader(new FileInputStream("copy.txt")));
    p(tokens.nextToken(), tokens.nval, new File("copy.txt").exists(), new File("copy.txt").length(), new File("absent.in").exists());
    try { new FileReader("absent.in"); } catch (FileNotFoundException e) { p(e); }
    try { Files.readAllLines(Paths.get("absent.in")); } catch (NoSuchFileException e) { p(e); }
    Files.writeString(Path.of("nio.txt"), "a\nb\n");
    p(Files.readAllLines(Path.of("nio.txt")), Files.readString(Path.of("nio.txt")), Files.lines(Path.of("nio.txt")).count(), Files.exists(Path.of("nio.txt")), new Scanner(Path.of("nio.txt")).next(), new File("nio.txt").delete());
    p(new Scanner(System.in).hasNext(), System.console());
    PrintStream direct = new PrintStream(new FileOutputStream(FileDescriptor.out));
    direct.println("direct");
    direct.close();
    System.out.println("after closing");
  }
}
