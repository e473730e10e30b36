package host;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Runs javac on one source. Its files come from javac.ts, and its classes go back there. */
final class Javac implements JavaFileManager {
  private static final Location BASE = StandardLocation.locationFor("java.base");
  private static final Map<String, List<JavaFileObject>> PACKAGES = new HashMap<>();

  private static native JavaCompiler compiler();

  /** The classes of a package that a program may name. Those of java.base are asked for apart. */
  private static native String[] classesIn(String packageName, boolean inBase);

  /** Returns null for a class that real Java has and we do not. */
  private static native byte[] read(String className);

  private static native void write(String className, byte[] bytes);

  /** Returns what javac said if it refused the program, and else null. */
  static String compile(String fileName, String text) throws URISyntaxException {
    StringWriter log = new StringWriter();
    List<String> options = List.of("-proc:none");
    List<JavaFileObject> sources = List.of(new Source(fileName, text));
    boolean compiled = compiler().getTask(log, new Javac(), null, options, null, sources).call();
    return compiled ? null : log.toString();
  }

  private static final class Source extends SimpleJavaFileObject {
    private final String name;
    private final String text;

    Source(String name, String text) throws URISyntaxException {
      super(new URI("memory", null, "/" + name, null), Kind.SOURCE);
      this.name = name;
      this.text = text;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }

  private static final class Compiled extends SimpleJavaFileObject {
    private static final URI PLACE = URI.create("memory:/class");
    private final String className;

    Compiled(String className) {
      super(PLACE, Kind.CLASS);
      this.className = className;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return kind == Kind.CLASS && ("." + className).endsWith("." + simpleName);
    }

    @Override
    public InputStream openInputStream() throws IOException {
      byte[] bytes = read(className);
      return new ByteArrayInputStream(bytes == null ? emptyClass(className) : bytes);
    }

    @Override
    public OutputStream openOutputStream() {
      return new ByteArrayOutputStream() {
        @Override
        public void close() {
          Javac.write(className, toByteArray());
        }
      };
    }
  }

  /** IDEs add imports that a program never uses. A class file with no members lets those compile. */
  private static byte[] emptyClass(String className) throws IOException {
    final int utf8Tag = 1;
    final int classTag = 7;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(0xCAFEBABE);
    out.writeInt(61);
    out.writeShort(5);
    int index = 1;
    for (String name : List.of(className.replace('.', '/'), "java/lang/Object")) {
      out.writeByte(utf8Tag);
      out.writeUTF(name);
      out.writeByte(classTag);
      out.writeShort(index);
      index += 2;
    }
    // Its flags, itself and its superclass; then no interfaces, fields, methods or attributes.
    for (int value : new int[] {Modifier.PUBLIC, 2, 4, 0, 0, 0, 0}) {
      out.writeShort(value);
    }
    return bytes.toByteArray();
  }

  /** Every module but java.base is offered on the class path, which needs no module-info. */
  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<Kind> kinds, boolean recurse) {
    if (!kinds.contains(Kind.CLASS) || location == StandardLocation.SYSTEM_MODULES) {
      return List.of();
    }
    return PACKAGES.computeIfAbsent(
        location.getName() + packageName,
        key -> {
          List<JavaFileObject> files = new ArrayList<>();
          for (String name : classesIn(packageName, location == BASE)) {
            files.add(new Compiled(name));
          }
          return files;
        });
  }

  @Override
  public boolean hasLocation(Location location) {
    return location == BASE
        || location == StandardLocation.SYSTEM_MODULES
        || location == StandardLocation.CLASS_PATH;
  }

  @Override
  public Iterable<Set<Location>> listLocationsForModules(Location location) {
    return location == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(BASE)) : List.of();
  }

  @Override
  public String inferModuleName(Location location) {
    return location.getName();
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return ((Compiled) file).className;
  }

  @Override
  public JavaFileObject getJavaFileForInput(Location location, String className, Kind kind) {
    return location == BASE && kind == Kind.CLASS ? new Compiled(className) : null;
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, Kind kind, FileObject sibling) {
    return new Compiled(className);
  }

  @Override
  public FileObject getFileForInput(Location location, String packageName, String name) {
    return null;
  }

  @Override
  public FileObject getFileForOutput(
      Location location, String packageName, String name, FileObject sibling) {
    return null;
  }

  @Override
  public Location getLocationForModule(Location location, String moduleName) {
    return null;
  }

  @Override
  public ClassLoader getClassLoader(Location location) {
    return null;
  }

  @Override
  public boolean contains(Location location, FileObject file) {
    return true;
  }

  @Override
  public boolean isSameFile(FileObject one, FileObject other) {
    return one == other;
  }

  @Override
  public boolean handleOption(String option, Iterator<String> remaining) {
    return false;
  }

  @Override
  public int isSupportedOption(String option) {
    return -1;
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
