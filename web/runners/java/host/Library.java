package host;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The stand-ins for library methods that are easier to write in Java. vm/natives/ calls them. */
final class Library {
  /** The values of NumberFormat's private NUMBERSTYLE and INTEGERSTYLE. */
  private static final int NUMBER_STYLE = 0;

  private static final int INTEGER_STYLE = 4;
  private static final int STREAM_BUFFER_BYTES = 128;

  private Library() {}

  private static native void unsupportedFormat();

  static Map<String, String> properties() {
    Map<String, String> properties = new HashMap<>();
    properties.putAll(Map.of("file.separator", "/", "path.separator", ":", "line.separator", "\n"));
    properties.putAll(Map.of("java.home", "/java", "java.io.tmpdir", "/work", "os.name", "Linux"));
    properties.putAll(Map.of("user.dir", "/work", "user.home", "/work", "user.name", "student"));
    properties.putAll(Map.of("user.language", "en", "user.country", "US", "os.version", "1"));
    properties.putAll(Map.of("java.class.version", "61.0", "java.specification.version", "17"));
    for (String name : new String[] {"file.encoding", "native.encoding", "sun.jnu.encoding"}) {
      properties.put(name, "UTF-8");
    }
    return properties;
  }

  /** Puts back what the last run may have changed. */
  static void reset() {
    System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    System.setOut(printing(FileDescriptor.out));
    System.setErr(printing(FileDescriptor.err));
    System.setProperties(null);
    Locale.setDefault(Locale.US);
  }

  private static PrintStream printing(FileDescriptor descriptor) {
    FileOutputStream stream = new FileOutputStream(descriptor);
    return new PrintStream(new BufferedOutputStream(stream, STREAM_BUFFER_BYTES), true);
  }

  static Map<String, Object> constantsByName(Class<? extends Enum<?>> type) {
    Map<String, Object> constants = new HashMap<>();
    for (Enum<?> constant : type.getEnumConstants()) {
      constants.put(constant.name(), constant);
    }
    return constants;
  }

  /** Programs count on the first element being Thread.getStackTrace itself. */
  static StackTraceElement[] stackTrace() {
    StackTraceElement[] callers = new Throwable().getStackTrace();
    StackTraceElement[] trace = new StackTraceElement[callers.length + 1];
    trace[0] = new StackTraceElement("java.lang.Thread", "getStackTrace", "Thread.java", -1);
    System.arraycopy(callers, 0, trace, 1, callers.length);
    return trace;
  }

  static ZoneId zone() {
    return ZoneOffset.UTC;
  }

  static DecimalFormatSymbols symbols(Locale locale) {
    return new DecimalFormatSymbols(locale);
  }

  static void fillIn(DecimalFormatSymbols symbols, Locale locale) {
    if (!Set.of(Locale.US, Locale.ENGLISH, Locale.ROOT).contains(locale)) {
      unsupportedFormat();
    }
    symbols.setDecimalSeparator('.');
    symbols.setMonetaryDecimalSeparator('.');
    symbols.setGroupingSeparator(',');
    symbols.setMonetaryGroupingSeparator(',');
    symbols.setPatternSeparator(';');
    symbols.setPercent('%');
    symbols.setPerMill('‰');
    symbols.setZeroDigit('0');
    symbols.setDigit('#');
    symbols.setMinusSign('-');
    symbols.setExponentSeparator("E");
    symbols.setInfinity("∞");
    symbols.setNaN("NaN");
  }

  static NumberFormat numberFormat(Locale locale, NumberFormat.Style compact, int style) {
    if (compact != null || (style != NUMBER_STYLE && style != INTEGER_STYLE)) {
      unsupportedFormat();
    }
    DecimalFormat format = new DecimalFormat("#,##0.###", symbols(locale));
    if (style == INTEGER_STYLE) {
      format.setMaximumFractionDigits(0);
      format.setParseIntegerOnly(true);
    }
    return format;
  }
}
