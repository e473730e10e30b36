import java.util.Arrays;
import java.util.Base64;
import java.util.zip.Deflater;

/** One deflated stream, printed in short pieces that each carry the sum of all so far. */
final class TripRecord {
  private final Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
  private int sum, column;
  int size;

  static int checksum(byte[] bytes, int sum) {
    for (byte next : bytes) sum = (sum * 31 + (next & 255)) % 99991;
    return sum;
  }

  void add(Object... fields) {
    StringBuilder entry = new StringBuilder();
    for (Object field : fields) entry.append(field.toString().length()).append(':').append(field);
    deflater.setInput(TripRun.bytesOf(entry.append('\n').toString()));
    byte[] packed = new byte[2 * entry.length() + 100];
    int length = deflater.deflate(packed, 0, packed.length, Deflater.SYNC_FLUSH);
    size += length;
    for (int at = 0; at < length; at += 54) {
      byte[] bytes = Arrays.copyOfRange(packed, at, Math.min(at + 54, length));
      sum = checksum(bytes, sum);
      String piece = "[#" + Base64.getEncoder().encodeToString(bytes) + "|" + sum + "]";
      column = column + piece.length() > 70 ? 0 : column + piece.length();
      System.out.print(column > 0 ? piece : piece + "\n");
    }
    System.out.flush();
  }
}
