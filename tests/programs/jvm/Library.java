import java.awt.Point;
import java.math.*;
import java.text.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.regex.*;
import java.util.stream.*;

/** The parts of the class library that contest programmers use. */
public class Library {
  static void p(Object... values) { System.out.println(Arrays.deepToString(values)); }

  public static void main(String[] args) throws Exception {
    Random random = new Random(1);
    List<Integer> numbers = random.ints(3000, -500, 500).boxed().collect(Collectors.toList());
    Collections.shuffle(numbers, random);
    p(new HashSet<>(numbers).toString().hashCode(), new TreeSet<>(numbers).ceiling(7), new PriorityQueue<>(numbers).poll(), new ArrayDeque<>(numbers).peekLast(), new LinkedList<>(numbers).get(9), new Vector<>(numbers).size());
    int[] sorted = numbers.stream().mapToInt(n -> n).toArray();
    long[] longs = random.longs(400).toArray();
    Arrays.sort(sorted); Arrays.sort(longs); numbers.sort(Comparator.<Integer>comparingInt(Math::abs).thenComparing(Comparator.reverseOrder()));
    p(Arrays.hashCode(sorted), longs[7], numbers.hashCode(), Arrays.binarySearch(sorted, 3), Arrays.equals(longs, longs.clone()), Arrays.mismatch(sorted, Arrays.copyOf(sorted, 99)), Arrays.compare("abcdefghijk".toCharArray(), "abcdefghijz".toCharArray()), random.nextGaussian() < 9, random.nextDouble());
    Map<String, Integer> colliding = new HashMap<>();
    for (int bits = 0; bits < 64; bits++) colliding.merge(Integer.toBinaryString(64 | bits).replace("0", "Aa").replace("1", "BB"), bits, Integer::sum);
    p(colliding.values(), new Hashtable<>(colliding).size(), new ConcurrentHashMap<>(colliding).values(), new IdentityHashMap<>(colliding).size(), new WeakHashMap<>(colliding).size());
    p(Stream.of("moo", "oom", "mom").map(String::toUpperCase).flatMap(s -> s.chars().mapToObj(c -> (char) c)).collect(Collectors.groupingBy(c -> c, TreeMap::new, Collectors.counting())), IntStream.rangeClosed(1, 9).summaryStatistics(), Stream.iterate(1, n -> 3 * n).limit(5).map(String::valueOf).collect(Collectors.joining("+")), numbers.stream().distinct().sorted().skip(3).findFirst(), numbers.stream().filter(n -> n > 498).toList(), DoubleStream.of(.1, .2).sum());
    BitSet bits = new BitSet(); bits.set(3, 130); bits.flip(64);
    p(bits.cardinality(), bits.nextClearBit(3), bits.hashCode(), new Point(1, 2), new Point(1, 2).hashCode(), new Point(3, 4).distance(0, 0), Set.of(new Point(1, 2)).contains(new Point(1, 2)), new AbstractMap.SimpleEntry<>(1, 2), Objects.hash(1, "a", 2L));
    p(BigInteger.valueOf(3).pow(200).mod(BigInteger.TEN.pow(30)), new BigInteger("2101", 3), new BigDecimal("1").divide(new BigDecimal("7"), 20, RoundingMode.HALF_UP), Integer.toString(19682, 3), Long.parseLong("-9223372036854775808"), Double.parseDouble("1.25e-7"), Long.toHexString(-2));
    System.out.printf("%d %5s|%-5c|%05d %,d %.3f %e %x %b %9.2f%n", 1, "é", 'M', -42, 1234567890123L, Math.PI, 12345.678, 255, true, -1e4);
    p(new DecimalFormat("#,##0.00").format(1234.565), NumberFormat.getInstance().format(1234567.891), String.format(Locale.US, "%.1f", .25), "%s!".formatted("moo"), "a,b,,c".split(","), "###BBBM11".split("(?<=\\G...)"), Pattern.compile("([MO])(\\d)\\d").matcher("..M12O33").results().map(MatchResult::group).toList(), "  x ".strip().repeat(2), new StringBuffer("moo").reverse().insert(1, 2.5), Character.getNumericValue('7'), Character.isLetter('ж'), "ß".toUpperCase(), "é→".getBytes("UTF-8"), new String(new byte[] {-23}, "ISO-8859-1"), "a\nb".lines().count());
    AtomicInteger count = new AtomicInteger(); AtomicLong total = new AtomicLong(1L << 40); AtomicBoolean flag = new AtomicBoolean(); AtomicReference<String> text = new AtomicReference<>("a"); AtomicIntegerArray cells = new AtomicIntegerArray(2); LongAdder adder = new LongAdder();
    adder.add(5);
    Queue<Integer> queue = new ConcurrentLinkedQueue<>(List.of(1, 2)), blocking = new LinkedBlockingQueue<>(queue);
    p(count.incrementAndGet(), total.addAndGet(-1), flag.compareAndSet(false, true), flag, text.updateAndGet(s -> s + "b"), cells.addAndGet(1, 4), adder, queue.poll(), blocking.poll(), new CopyOnWriteArrayList<>(queue), new ConcurrentSkipListSet<>(queue));
    Instant start = Instant.now(); long nanos = System.nanoTime(), millis = System.currentTimeMillis();
    Thread.sleep(20);
    p(Duration.between(start, Instant.now()).toMillis() >= 19, System.nanoTime() - nanos >= 19_000_000, new Date().getTime() - millis >= 19, LocalDateTime.now().getYear() > 2020, TimeUnit.NANOSECONDS.toMillis(5_000_000), Math.random() < 1, ThreadLocalRandom.current().nextInt(1), new SplittableRandom(3).nextInt(), System.getProperty("ONLINE_JUDGE"), System.getenv("NO_SUCH_NAME"), Runtime.getRuntime().totalMemory() > 0);
  }
}
