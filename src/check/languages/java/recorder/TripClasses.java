import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts the program's classes on disk for the worker: after `java FILE` they are only in memory. A
 * class names those that it needs in its constant pool (JVM Specification, section 4.4).
 */
final class TripClasses {
  private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
  /** The size of a constant, by its tag. */
  private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4};
  private static final int COUNT_AT = 8;
  private static final Pattern TYPE = Pattern.compile("L([^;<]+);");
  private static final Pattern NOT_OURS = Pattern.compile("(javax?|jdk|sun|com/sun)/|.*[.\\[]|/");

  private final ByteBuffer bytes;
  /** Where each constant's tag is, or 0. */
  private final int[] places;
  private int end = COUNT_AT + 2;

  private TripClasses(byte[] file) {
    bytes = ByteBuffer.wrap(file);
    places = new int[bytes.getChar(COUNT_AT)];
    for (int index = 1; index < places.length; index++) {
      int tag = file[end];
      places[index] = end;
      end += 1 + (tag == UTF8 ? 2 + bytes.getChar(end + 1) : SIZES[tag]);
      if (tag == LONG || tag == DOUBLE) index++;
    }
  }

  /** Copies a class, and all that it needs. */
  static void copy(String name, File folder) throws IOException {
    File copy = new File(folder, name + ".class");
    if (NOT_OURS.matcher(name).lookingAt() || copy.exists()) return;
    ByteArrayOutputStream original = new ByteArrayOutputStream();
    try (InputStream in = TripClasses.class.getClassLoader().getResourceAsStream(name + ".class")) {
      if (in == null) return;
      byte[] buffer = new byte[8192];
      for (int length; (length = in.read(buffer)) > 0; ) original.write(buffer, 0, length);
    }
    TripClasses pool = new TripClasses(original.toByteArray());
    copy.getParentFile().mkdirs();
    Files.write(copy.toPath(), pool.withOurExit());
    for (int index = 1; index < pool.places.length; index++) {
      if (pool.tag(index) == CLASS) copy(pool.text(pool.field(index, 0)), folder);
      if (pool.tag(index) != UTF8) continue;
      for (Matcher type = TYPE.matcher(pool.text(index)); type.find(); )
        copy(type.group(1), folder);
    }
  }

  /** Adds MazeTrip to the pool, and points each call of System.exit at it. */
  private byte[] withOurExit() throws IOException {
    for (int index = 1; index < places.length; index++) {
      if (tag(index) != METHOD) continue;
      String owner = text(field(field(index, 0), 0)), method = text(field(field(index, 1), 0));
      if (owner.equals("java/lang/System") && method.equals("exit"))
        bytes.putChar(places[index] + 1, (char) (places.length + 1));
    }
    bytes.putChar(COUNT_AT, (char) (places.length + 2));
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(file);
    out.write(bytes.array(), 0, end);
    out.writeByte(UTF8);
    out.writeUTF(MazeTrip.class.getName().replace('.', '/'));
    out.writeByte(CLASS);
    out.writeShort(places.length);
    out.write(bytes.array(), end, bytes.capacity() - end);
    return file.toByteArray();
  }

  private int tag(int index) {
    return places[index] == 0 ? 0 : bytes.get(places[index]);
  }

  private int field(int index, int nth) {
    return bytes.getChar(places[index] + 1 + 2 * nth);
  }

  private String text(int index) throws IOException {
    int from = places[index] + 1;
    return new DataInputStream(new ByteArrayInputStream(bytes.array(), from, end - from)).readUTF();
  }
}
