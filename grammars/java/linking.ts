import type { Linking } from "../../src/chunk/facts/linking.ts";
import { nearest } from "../shared/paths.ts";

/** How Java's facts are linked. Supertypes are listed in the order in which overloads prefer them. */
export const linking: Linking = {
  spaces: true,
  overloads: true,
  topType: "Object",
  prefer: nearest,
  library: `
*
  toString() getName() getSimpleName() getMessage() = () -> String
  getClass() = () -> Class
  hashCode() size() length() ordinal() = () -> int
  equals() = (Object) -> boolean
!byte : short, Byte
!short : int, Short
!char : Character, int
!int : long, Integer
!long : float, Long
!float : double, Float
!double : Double
!boolean : Boolean
!Byte !Short !Integer : Number, int
  valueOf() = (?) -> Self
  parseInt() = (?) -> int
  MAX_VALUE MIN_VALUE = int
!Long : Number, long
  valueOf() = (?) -> Self
  parseLong() = (?) -> long
  MAX_VALUE MIN_VALUE = long
!Float : Number, float
  valueOf() = (?) -> Self
  NaN MAX_VALUE MIN_VALUE POSITIVE_INFINITY NEGATIVE_INFINITY = float
!Double : Number, double
  valueOf() = (?) -> Self
  parseDouble() = (?) -> double
  NaN MAX_VALUE MIN_VALUE POSITIVE_INFINITY NEGATIVE_INFINITY = double
!Boolean : boolean
  valueOf() = (?) -> Self
  TRUE FALSE = Boolean
!Character : char
Number
  intValue() = () -> int
  longValue() = () -> long
  doubleValue() = () -> double
  floatValue() = () -> float
  shortValue() = () -> short
  byteValue() = () -> byte
!BigInteger !BigDecimal : Number
  valueOf() = (?) -> Self
CharSequence
  charAt() = (int) -> char
!String : CharSequence, Comparable
  substring() trim() strip() toLowerCase() toUpperCase() replace() replaceAll() format() valueOf() join() repeat() concat() = () -> String
  indexOf() lastIndexOf() = () -> int
  split() = () -> Array<String>
  getBytes() = () -> Array<byte>
  toCharArray() = () -> Array<char>
!StringBuilder : CharSequence, Appendable
  append() = () -> Self
!File !URL !URI !Charset !Pattern !Locale !Duration !Instant
StandardCharsets
  UTF_8 UTF_16 US_ASCII ISO_8859_1 = Charset
!StringReader !InputStreamReader !BufferedReader !FileReader : Reader, Readable, Closeable
!StringWriter !OutputStreamWriter !BufferedWriter !FileWriter !PrintWriter : Writer, Appendable, Closeable
!ByteArrayInputStream !FileInputStream !BufferedInputStream : InputStream, Closeable
!ByteArrayOutputStream !FileOutputStream !BufferedOutputStream : OutputStream, Closeable
!Class <T> : Type, AnnotatedElement
  cast() newInstance() = () -> T
!Array <T>
  [] = T
  length = int
  clone() = () -> Self
Enum : Comparable
  name() = () -> String
  valueOf() = () -> Self
Iterable <T>
  [] = T
  iterator() listIterator() descendingIterator() = () -> Iterator<T>
  forEach() = (Consumer<T>) -> ?
Iterator ListIterator Enumeration <T>
  next() previous() nextElement() = () -> T
Collection <T> : Iterable<T>
  stream() = () -> Stream<T>
  removeIf() = (Predicate<T>) -> boolean
  get() remove() getFirst() getLast() removeFirst() removeLast() peek() poll() pop() take() first() last() = () -> T
  of() = (R) -> List<R>
List Set Queue Deque <T> : Collection<T>
  subList() = () -> List<T>
ArrayList LinkedList AbstractList CopyOnWriteArrayList <T> : List<T>
HashSet LinkedHashSet TreeSet SortedSet AbstractSet EnumSet <T> : Set<T>
ArrayDeque Stack BlockingQueue PriorityQueue <T> : Deque<T>
Map <K, V>
  get() remove() put() getOrDefault() computeIfAbsent() putIfAbsent() = () -> V
  keySet() = () -> Set<K>
  values() = () -> Collection<V>
  entrySet() = () -> Set<Entry<K, V>>
  forEach() = (BiConsumer<K, V>) -> ?
HashMap LinkedHashMap TreeMap SortedMap NavigableMap AbstractMap ConcurrentMap ConcurrentHashMap IdentityHashMap EnumMap <K, V> : Map<K, V>
Entry <K, V>
  getKey() = () -> K
  getValue() = () -> V
Stream <T>
  filter() anyMatch() allMatch() noneMatch() peek() forEach() = (Predicate<T>) -> Stream<T>
  sorted() distinct() limit() skip() = () -> Stream<T>
  map() = (Function<T, R>) -> Stream<R>
  findFirst() findAny() = () -> Optional<T>
  toList() = () -> List<T>
Optional <T>
  get() orElse() orElseGet() orElseThrow() = () -> T
  ifPresent() filter() = (Predicate<T>) -> Optional<T>
  map() = (Function<T, R>) -> Optional<R>
ThreadLocal AtomicReference WeakReference SoftReference Future CompletableFuture <T>
  get() join() = () -> T
Supplier Callable <T>
  () get() call() = () -> T
Consumer Predicate UnaryOperator <T>
  () = (T) -> ?
Comparator <T>
  () = (T, T) -> ?
BiConsumer BiPredicate <A, B>
  () = (A, B) -> ?
Function <A, B>
  () apply() = (A) -> B
BiFunction <A, B, C>
  () apply() = (A, B) -> C
Arrays Collections
  asList() singletonList() = (R) -> List<R>
requireNonNull() checkNotNull() = (T) -> T
assertThrows() assertInstanceOf() mock() = (Class<T>) -> T
<lambda> = () -> ?
`,
};
