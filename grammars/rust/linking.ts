import type { Linking } from "../../src/chunk/facts/linking.ts";
import { locate } from "./crates.ts";

/** How Rust's facts are linked. A smart pointer has what it points at as its supertype. */
export const linking: Linking = {
  locate,
  spaces: true,
  extensions: true,
  overloads: true,
  library: `
*
  clone to_owned as_ref as_mut borrow borrow_mut by_ref default = () -> Self
  to_string = () -> String
Option <T>
  ? Some [] = T
  unwrap expect unwrap_or unwrap_or_else unwrap_or_default get_or_insert_with = () -> T
  as_ref as_mut as_deref as_deref_mut take cloned copied clone or or_else = () -> Self
  filter inspect = ((T) -> ?) -> Self
  is_some_and is_none_or = ((T) -> ?) -> bool
  map = ((T) -> R) -> Option<R>
  and_then = ((T) -> R) -> R
  map_or map_or_else = (?, (T) -> R) -> R
  ok_or ok_or_else context with_context = () -> Result<T>
  iter into_iter = () -> Iterator<T>
Result <T, E>
  ? Ok = T
  Err = E
  unwrap expect unwrap_or unwrap_or_default = () -> T
  unwrap_or_else = ((E) -> ?) -> T
  unwrap_err expect_err = () -> E
  ok = () -> Option<T>
  err = () -> Option<E>
  as_ref as_mut clone or_else = () -> Self
  context with_context = () -> Result<T>
  map = ((T) -> R) -> Result<R, E>
  map_err = ((E) -> R) -> Result<T, R>
  and_then = ((T) -> R) -> R
Some = (T) -> Option<T>
Ok = (T) -> Result<T>
take replace = (T) -> T
Deref <T> : T
Box Arc Rc Pin Cow Ref RefMut MutexGuard RwLockReadGuard RwLockWriteGuard ManuallyDrop Lazy LazyLock <T> : T
  new pin = (T) -> T
  clone = () -> Self
  as_ref as_mut = () -> T
RefCell Cell <T>
  new = (T) -> RefCell<T>
  borrow borrow_mut get get_mut into_inner = () -> T
Mutex RwLock <T>
  new = (T) -> Mutex<T>
  lock read write get_mut into_inner = () -> Guard<T>
Guard <T> : T
  ? await = T
  unwrap expect = () -> T
OnceLock OnceCell <T>
  get_or_init = () -> T
  get = () -> Option<T>
Future IntoFuture <T>
  await = T
Into AsRef AsMut Borrow <T>
  into as_ref as_mut borrow = () -> T
IntoIterator <T>
  [] = T
  iter iter_mut into_iter drain = () -> Iterator<T>
Iterator DoubleEndedIterator ExactSizeIterator Peekable IntoIter Iter <T> : IntoIterator<T>
  next next_back last nth peek min max = () -> Option<T>
  find max_by_key min_by_key = ((T) -> ?) -> Option<T>
  rev skip take cloned copied peekable chain step_by fuse = () -> Iterator<T>
  filter take_while skip_while inspect = ((T) -> ?) -> Iterator<T>
  any all position for_each try_for_each = ((T) -> ?) -> ?
  map = ((T) -> R) -> Iterator<R>
  filter_map = ((T) -> Option<R>) -> Iterator<R>
  find_map = ((T) -> R) -> R
  flat_map = ((T) -> IntoIterator<R>) -> Iterator<R>
  fold = (R, (R, T) -> ?) -> R
  enumerate = () -> Iterator<[usize, T]>
  zip = (IntoIterator<R>) -> Iterator<[T, R]>
  collect = () -> Vec<T>
slice Vec VecDeque HashSet BTreeSet BinaryHeap <T> : IntoIterator<T>
  <index> = T
  get get_mut first last first_mut last_mut pop pop_front pop_back front back = () -> Option<T>
  remove swap_remove = () -> T
  as_slice to_vec = () -> Self
  retain sort_by_key = ((T) -> ?) -> ?
  sort_by = ((T, T) -> ?) -> ?
HashMap BTreeMap IndexMap <K, V> : IntoIterator<[K, V]>
  <index> = V
  get get_mut remove insert = () -> Option<V>
  keys into_keys = () -> Iterator<K>
  values values_mut into_values = () -> Iterator<V>
  entry = () -> MapEntry<V>
MapEntry <T>
  or_insert or_insert_with or_default = () -> T
!String !str !bool !unit
  new from = () -> Self
`,
};
