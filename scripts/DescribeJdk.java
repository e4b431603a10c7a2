// Describes the JDK's common types for the linker, by reflection. Run it with JDK 17:
//
//   java scripts/DescribeJdk.java > grammars/java/jdk.ts
import java.lang.reflect.*;
import java.util.*;
import java.util.stream.*;

public class DescribeJdk {
  /** A package, then its types. Supertypes come along. `!` marks one that libraries seldom extend. */
  static final String TYPES = """
      java.lang String StringBuilder StringBuffer Byte Short Integer Long Float Double Boolean
        Character Math System Thread Runnable RuntimeException Error IllegalArgumentException
        IllegalStateException UnsupportedOperationException NullPointerException InterruptedException
      java.lang.reflect Method Field ParameterizedType
      java.math !BigInteger !BigDecimal
      java.io !File !StringReader !InputStreamReader !BufferedReader !FileReader FilterReader
        CharArrayReader !StringWriter !OutputStreamWriter !BufferedWriter !FileWriter !PrintWriter
        FilterWriter CharArrayWriter !ByteArrayInputStream !FileInputStream !BufferedInputStream
        DataInputStream ObjectInputStream !ByteArrayOutputStream !FileOutputStream
        !BufferedOutputStream DataOutputStream ObjectOutputStream PrintStream RandomAccessFile
        IOException UncheckedIOException
      java.nio !ByteBuffer !CharBuffer
      java.nio.channels Channels FileChannel SocketChannel
      java.nio.charset !Charset StandardCharsets CharsetEncoder CharsetDecoder
      java.nio.file Path Paths Files FileSystem FileSystems StandardOpenOption LinkOption
      java.nio.file.attribute FileTime BasicFileAttributes
      java.net URI URL InetAddress InetSocketAddress Socket
      java.time Duration Instant LocalDate LocalTime LocalDateTime ZonedDateTime OffsetDateTime
        ZoneOffset Clock
      java.time.temporal ChronoUnit
      java.util Locale UUID !Date Calendar TimeZone Random
      java.util.concurrent TimeUnit ExecutorService
      java.util.concurrent.atomic AtomicInteger AtomicLong AtomicBoolean
      java.util.regex Pattern Matcher
      """;

  /** What grammars/java/linking.ts describes by hand, for its type parameters. */
  static final Set<Class<?>> BY_HAND = Set.of(Object.class, Enum.class, Iterable.class);
  static final Set<String> OF_OBJECT = Set.of("toString", "hashCode", "equals", "clone");

  static final Map<String, Class<?>> types = new TreeMap<>();
  static final Set<Class<?>> closed = new HashSet<>();

  static void add(Class<?> type) {
    if (BY_HAND.contains(type)) return;
    types.put(type.getSimpleName(), type);
    basesOf(type).forEach(base -> add(raw(base)));
  }

  static Class<?> raw(Type type) {
    return (Class<?>) (type instanceof ParameterizedType p ? p.getRawType() : type);
  }

  /** The nearest public supertypes. */
  static Stream<Type> basesOf(Class<?> type) {
    return Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
        .filter(base -> base != Object.class)
        .flatMap(base -> isPublic(raw(base).getModifiers()) ? Stream.of(base) : basesOf(raw(base)));
  }

  static boolean isPublic(int modifiers) {
    return Modifier.isPublic(modifiers);
  }

  static String spell(Type type) {
    if (type instanceof WildcardType wildcard) return spell(wildcard.getUpperBounds()[0]);
    if (type instanceof ParameterizedType applied) {
      String name = spell(applied.getRawType());
      if (name.equals("?") || types.containsKey(name)) return name;
      return name + list(applied.getActualTypeArguments(), "<", ">");
    }
    if (!(type instanceof Class<?> plain) || plain.isMemberClass()) return "?";
    if (plain == Object.class || plain == void.class) return "?";
    return plain.isArray() ? "Array<" + spell(plain.getComponentType()) + ">" : plain.getSimpleName();
  }

  static String list(Type[] all, String open, String close) {
    return Stream.of(all).map(DescribeJdk::spell).collect(Collectors.joining(", ", open, close));
  }

  static void describe(Class<?> type) {
    List<String> bases = basesOf(type).map(DescribeJdk::spell).collect(Collectors.toList());
    Map<String, String> members = new TreeMap<>();
    for (Field field : type.getDeclaredFields()) {
      if (!isPublic(field.getModifiers())) continue;
      // A box fits where its primitive does.
      if (field.getName().equals("TYPE")) bases.add(primitiveOf(field));
      else members.put(field.getName(), spell(field.getGenericType()));
    }
    for (Method method : type.getDeclaredMethods()) {
      if (!isPublic(method.getModifiers()) || OF_OBJECT.contains(method.getName())) continue;
      if (method.isBridge() || method.getReturnType() == void.class) continue;
      String result = "() -> " + spell(method.getGenericReturnType());
      members.merge(method.getName() + "()", result, (a, b) -> a.equals(b) ? a : "() -> ?");
    }
    members.values().removeIf(value -> value.endsWith("?"));
    if (type.isAnnotationPresent(FunctionalInterface.class)) members.put("()", "() -> ?");
    boolean isFinal = Modifier.isFinal(type.getModifiers()) || closed.contains(type);
    String head = (isFinal ? "!" : "") + type.getSimpleName();
    System.out.println(bases.isEmpty() ? head : head + " : " + String.join(", ", bases));
    Map<String, List<String>> byType = new TreeMap<>();
    members.forEach((name, of) -> byType.computeIfAbsent(of, key -> new ArrayList<>()).add(name));
    byType.forEach((of, names) -> System.out.println("  " + String.join(" ", names) + " = " + of));
  }

  static String primitiveOf(Field field) {
    try {
      return field.get(null).toString();
    } catch (IllegalAccessException error) {
      throw new IllegalStateException(error);
    }
  }

  public static void main(String[] args) throws ClassNotFoundException {
    String space = "";
    for (String word : TYPES.trim().split("\\s+")) {
      if (word.contains(".")) {
        space = word;
        continue;
      }
      Class<?> type = Class.forName(space + "." + word.replace("!", ""));
      if (word.startsWith("!")) closed.add(type);
      add(type);
    }
    System.out.println("// Written by scripts/DescribeJdk.java. Do not edit.\n");
    System.out.println("/** The supertypes of the JDK's common types, and what their members give. */");
    System.out.println("export const JDK: string = `");
    types.values().forEach(DescribeJdk::describe);
    System.out.println("`;");
  }
}
