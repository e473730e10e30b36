package host;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/** Stand-ins for the methods of java.nio.file.Files on which its reading and writing are built. */
final class NioFiles {
  private NioFiles() {}

  static boolean exists(Path path) {
    return path.toFile().exists();
  }

  static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
    if (!exists(path)) {
      throw new NoSuchFileException(path.toString());
    }
    return new FileInputStream(path.toFile());
  }

  static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
    List<OpenOption> chosen = List.of(options);
    boolean creates =
        chosen.isEmpty()
            || chosen.contains(StandardOpenOption.CREATE)
            || chosen.contains(StandardOpenOption.CREATE_NEW);
    if (!creates && !exists(path)) {
      throw new NoSuchFileException(path.toString());
    }
    return new FileOutputStream(path.toFile(), chosen.contains(StandardOpenOption.APPEND));
  }

  static Path writeString(Path path, CharSequence text, Charset charset, OpenOption... options)
      throws IOException {
    return Files.write(path, text.toString().getBytes(charset), options);
  }

  static String readString(Path path, Charset charset) throws IOException {
    return new String(readAllBytes(path), charset);
  }

  static byte[] readAllBytes(Path path) throws IOException {
    try (InputStream stream = newInputStream(path)) {
      return stream.readAllBytes();
    }
  }

  static Stream<String> lines(Path path, Charset charset) throws IOException {
    BufferedReader reader = Files.newBufferedReader(path, charset);
    return reader.lines();
  }
}
