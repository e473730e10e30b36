import java.io.BufferedOutputStream;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Copies the classes that the page needs, unchanged, out of the JDK that runs this.
 *
 * <p>Usage: java Pack.java HOST_CLASSES OUTPUT_FOLDER
 */
public final class Pack {
  private static final Path MODULES = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");

  /** What a contest's program may use. Networking and cryptography are most of what is left out. */
  private static final Pattern LIBRARY =
      Pattern.compile(
          """
          java/(lang|util|io|math|text|nio|time)/.*
          | java/awt/(Point|Rectangle|Dimension|Shape|List|geom/(Point2D|Rectangle|Rectangular|Dimension2D|Line2D).*)
          | java/net/(URI.*|URL)
          | java/security/(Access.*|Privileged.*|ProtectionDomain|Permission|Guard|BasicPermission)
          | sun/(nio/(cs|fs)|security/action|util/(locale|calendar)|invoke/util)/.*
          | sun/nio/ch/(Interruptible|DirectBuffer)
          | jdk/internal/(misc|access|util|math|ref|reflect|vm|javac|event)/.*
          | module-info
          """,
          Pattern.COMMENTS);

  private static final Pattern COMPILER =
      Pattern.compile("(?!module-info|.*(_ja|_zh_CN)$|.*(sjavac|serialver)).*");

  private Pack() {}

  public static void main(String[] args) throws IOException {
    Path output = Path.of(args[1]);
    Map<String, byte[]> library = new TreeMap<>();
    collect(MODULES.resolve("java.desktop"), LIBRARY, library);
    // The last module-info is the one that stays.
    collect(MODULES.resolve("java.base"), LIBRARY, library);
    collect(Path.of(args[0]), Pattern.compile(".*"), library);
    write(output.resolve("library.jar"), library);

    Map<String, byte[]> compiler = new TreeMap<>();
    collect(MODULES.resolve("java.compiler"), COMPILER, compiler);
    collect(MODULES.resolve("jdk.compiler"), COMPILER, compiler);
    String exported = String.join("\n", exportedClasses(library.keySet()));
    compiler.put("exported.txt", exported.getBytes(StandardCharsets.UTF_8));
    write(output.resolve("javac.jar"), compiler);
  }

  private static List<String> classesIn(Path root, Path folder, int depth) throws IOException {
    try (Stream<Path> paths = Files.walk(folder, depth)) {
      return paths
          .map(path -> root.relativize(path).toString())
          .filter(path -> path.endsWith(".class"))
          .map(path -> path.substring(0, path.length() - ".class".length()))
          .toList();
    }
  }

  private static void collect(Path root, Pattern wanted, Map<String, byte[]> files) throws IOException {
    for (String name : classesIn(root, root, Integer.MAX_VALUE)) {
      if (wanted.matcher(name).matches()) {
        files.put(name + ".class", Files.readAllBytes(root.resolve(name + ".class")));
      }
    }
  }

  /**
   * A module and a class on each line: all that real Java would let a program name, and the rest of
   * our classes in those packages. Without it, javac would call a class that we lack a mistake.
   */
  private static Set<String> exportedClasses(Set<String> packed) throws IOException {
    Set<String> lines = new TreeSet<>();
    for (Module module : ModuleLayer.boot().modules()) {
      Path root = MODULES.resolve(module.getName());
      for (ModuleDescriptor.Exports exports : module.getDescriptor().exports()) {
        if (exports.isQualified()) {
          continue;
        }
        for (String name : classesIn(root, root.resolve(exports.source().replace('.', '/')), 1)) {
          if (packed.contains(name + ".class") || isPublicAndOutermost(module, name)) {
            lines.add(module.getName() + " " + name);
          }
        }
      }
    }
    return lines;
  }

  private static boolean isPublicAndOutermost(Module module, String name) {
    Class<?> type = name.contains("$") ? null : Class.forName(module, name.replace('/', '.'));
    return type != null && Modifier.isPublic(type.getModifiers());
  }

  /** The entries are not compressed, because the whole file gzips far better than they do apart. */
  private static void write(Path jar, Map<String, byte[]> files) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      zip.setMethod(ZipOutputStream.STORED);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        CRC32 checksum = new CRC32();
        checksum.update(file.getValue());
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        entry.setSize(file.getValue().length);
        entry.setCrc(checksum.getValue());
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
  }
}
