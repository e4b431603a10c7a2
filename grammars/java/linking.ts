import type { Linking } from "../../src/chunk/facts/linking.ts";
import { nearest } from "../shared/paths.ts";
import { JDK } from "./jdk.ts";

/** How Java's facts are linked. Supertypes are listed in the order in which overloads prefer them. */
export const linking: Linking = {
  spaces: true,
  overloads: true,
  topType: "Object",
  prefer: nearest,
  primitives: ["byte", "short", "char", "int", "long", "float", "double", "boolean"],
  library: `${JDK}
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
!Class <T> : Type, GenericDeclaration, Serializable
  getCanonicalName() = () -> String
  getSuperclass() getComponentType() getEnclosingClass() forName() = () -> Class
  getResource() = () -> URL
  getResourceAsStream() = () -> InputStream
  cast() newInstance() = () -> T
!Array <T> : Serializable, Cloneable
  [] = T
  length = int
  clone() = () -> Self
Enum : Comparable, Serializable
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
ImmutableList <T> : List<T>
  copyOf() = (Iterable<R>) -> ImmutableList<R>
  of() = (R) -> ImmutableList<R>
ImmutableSet <T> : Set<T>
  of() = (R) -> ImmutableSet<R>
HashSet LinkedHashSet TreeSet SortedSet AbstractSet EnumSet <T> : Set<T>
ArrayDeque Stack BlockingQueue PriorityQueue <T> : Deque<T>
Map <K, V>
  get() remove() put() getOrDefault() computeIfAbsent() putIfAbsent() = () -> V
  keySet() = () -> Set<K>
  values() = () -> Collection<V>
  entrySet() = () -> Set<Entry<K, V>>
  forEach() = (BiConsumer<K, V>) -> ?
HashMap LinkedHashMap TreeMap SortedMap NavigableMap AbstractMap ConcurrentMap ConcurrentHashMap IdentityHashMap EnumMap ImmutableMap <K, V> : Map<K, V>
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
  asList() singletonList() emptyList() = (R) -> List<R>
  singleton() emptySet() = (R) -> Set<R>
  singletonMap() emptyMap() = (K, V) -> Map<K, V>
  unmodifiableList() synchronizedList() = (Iterable<R>) -> List<R>
  unmodifiableSet() synchronizedSet() = (Iterable<R>) -> Set<R>
  copyOf() copyOfRange() = (R, ?) -> R
  stream() = (Array<R>) -> Stream<R>
requireNonNull() checkNotNull() spy() verify() = (T) -> T
assertThrows() assertInstanceOf() mock() = (Class<T>) -> T
<lambda> = () -> ?
`,
};
