// Written by scripts/DescribeJdk.java. Do not edit.

/** The supertypes of the JDK's common types, and what their members give. */
export const JDK: string = `
AbstractInterruptibleChannel : Channel, InterruptibleChannel
  isOpen() = () -> boolean
AbstractSelectableChannel : SelectableChannel
  configureBlocking() = () -> SelectableChannel
  keyFor() register() = () -> SelectionKey
  provider() = () -> SelectorProvider
  isBlocking() isRegistered() = () -> boolean
AccessibleObject : AnnotatedElement
  getAnnotations() getDeclaredAnnotations() = () -> Array<Annotation>
  canAccess() isAccessible() isAnnotationPresent() trySetAccessible() = () -> boolean
AnnotatedElement
  getAnnotations() getDeclaredAnnotations() = () -> Array<Annotation>
  isAnnotationPresent() = () -> boolean
Appendable
  append() = () -> Appendable
AtomicBoolean : Serializable
  compareAndExchange() compareAndExchangeAcquire() compareAndExchangeRelease() compareAndSet() get() getAcquire() getAndSet() getOpaque() getPlain() weakCompareAndSet() weakCompareAndSetAcquire() weakCompareAndSetPlain() weakCompareAndSetRelease() weakCompareAndSetVolatile() = () -> boolean
AtomicInteger : Number, Serializable
  compareAndSet() weakCompareAndSet() weakCompareAndSetAcquire() weakCompareAndSetPlain() weakCompareAndSetRelease() weakCompareAndSetVolatile() = () -> boolean
  doubleValue() = () -> double
  floatValue() = () -> float
  accumulateAndGet() addAndGet() compareAndExchange() compareAndExchangeAcquire() compareAndExchangeRelease() decrementAndGet() get() getAcquire() getAndAccumulate() getAndAdd() getAndDecrement() getAndIncrement() getAndSet() getAndUpdate() getOpaque() getPlain() incrementAndGet() intValue() updateAndGet() = () -> int
  longValue() = () -> long
AtomicLong : Number, Serializable
  compareAndSet() weakCompareAndSet() weakCompareAndSetAcquire() weakCompareAndSetPlain() weakCompareAndSetRelease() weakCompareAndSetVolatile() = () -> boolean
  doubleValue() = () -> double
  floatValue() = () -> float
  intValue() = () -> int
  accumulateAndGet() addAndGet() compareAndExchange() compareAndExchangeAcquire() compareAndExchangeRelease() decrementAndGet() get() getAcquire() getAndAccumulate() getAndAdd() getAndDecrement() getAndIncrement() getAndSet() getAndUpdate() getOpaque() getPlain() incrementAndGet() longValue() updateAndGet() = () -> long
AutoCloseable
BasicFileAttributes
  creationTime() lastAccessTime() lastModifiedTime() = () -> FileTime
  isDirectory() isOther() isRegularFile() isSymbolicLink() = () -> boolean
  size() = () -> long
!BigDecimal : Number, Comparable
  divideAndRemainder() = () -> Array<BigDecimal>
  abs() add() divide() divideToIntegralValue() max() min() movePointLeft() movePointRight() multiply() negate() plus() pow() remainder() round() scaleByPowerOfTen() setScale() sqrt() stripTrailingZeros() subtract() ulp() valueOf() = () -> BigDecimal
  toBigInteger() toBigIntegerExact() unscaledValue() = () -> BigInteger
  toEngineeringString() toPlainString() = () -> String
  byteValueExact() = () -> byte
  doubleValue() = () -> double
  floatValue() = () -> float
  compareTo() intValue() intValueExact() precision() scale() signum() = () -> int
  longValue() longValueExact() = () -> long
  shortValueExact() = () -> short
  ONE TEN ZERO = BigDecimal
  ROUND_CEILING ROUND_DOWN ROUND_FLOOR ROUND_HALF_DOWN ROUND_HALF_EVEN ROUND_HALF_UP ROUND_UNNECESSARY ROUND_UP = int
!BigInteger : Number, Comparable
  divideAndRemainder() sqrtAndRemainder() = () -> Array<BigInteger>
  toByteArray() = () -> Array<byte>
  abs() add() and() andNot() clearBit() divide() flipBit() gcd() max() min() mod() modInverse() modPow() multiply() negate() nextProbablePrime() not() or() pow() probablePrime() remainder() setBit() shiftLeft() shiftRight() sqrt() subtract() valueOf() xor() = () -> BigInteger
  isProbablePrime() testBit() = () -> boolean
  byteValueExact() = () -> byte
  doubleValue() = () -> double
  floatValue() = () -> float
  bitCount() bitLength() compareTo() getLowestSetBit() intValue() intValueExact() signum() = () -> int
  longValue() longValueExact() = () -> long
  shortValueExact() = () -> short
  ONE TEN TWO ZERO = BigInteger
!Boolean : Serializable, Comparable, Constable, boolean
  valueOf() = () -> Boolean
  describeConstable() = () -> Optional<DynamicConstantDesc<Boolean>>
  booleanValue() getBoolean() logicalAnd() logicalOr() logicalXor() parseBoolean() = () -> boolean
  compare() compareTo() = () -> int
  FALSE TRUE = Boolean
Buffer
  clear() duplicate() flip() mark() reset() rewind() slice() = () -> Buffer
  hasArray() hasRemaining() isDirect() isReadOnly() = () -> boolean
  arrayOffset() capacity() remaining() = () -> int
!BufferedInputStream : FilterInputStream
  markSupported() = () -> boolean
  available() read() = () -> int
  skip() = () -> long
!BufferedOutputStream : FilterOutputStream
!BufferedReader : Reader
  lines() = () -> Stream<String>
  readLine() = () -> String
  markSupported() ready() = () -> boolean
  read() = () -> int
  skip() = () -> long
!BufferedWriter : Writer
!Byte : Number, Comparable, Constable, byte
  decode() valueOf() = () -> Byte
  describeConstable() = () -> Optional<DynamicConstantDesc<Byte>>
  byteValue() parseByte() = () -> byte
  doubleValue() = () -> double
  floatValue() = () -> float
  compare() compareTo() compareUnsigned() intValue() toUnsignedInt() = () -> int
  longValue() toUnsignedLong() = () -> long
  shortValue() = () -> short
  MAX_VALUE MIN_VALUE = byte
  BYTES SIZE = int
!ByteArrayInputStream : InputStream
  readAllBytes() = () -> Array<byte>
  markSupported() = () -> boolean
  available() read() readNBytes() = () -> int
  skip() transferTo() = () -> long
!ByteArrayOutputStream : OutputStream
  toByteArray() = () -> Array<byte>
  size() = () -> int
!ByteBuffer : Buffer, Comparable
  array() = () -> Array<byte>
  alignedSlice() allocate() allocateDirect() asReadOnlyBuffer() clear() compact() duplicate() flip() limit() mark() position() put() putChar() putDouble() putFloat() putInt() putLong() putShort() reset() rewind() slice() wrap() = () -> ByteBuffer
  asCharBuffer() = () -> CharBuffer
  asDoubleBuffer() = () -> DoubleBuffer
  asFloatBuffer() = () -> FloatBuffer
  asIntBuffer() = () -> IntBuffer
  asLongBuffer() = () -> LongBuffer
  asShortBuffer() = () -> ShortBuffer
  hasArray() isDirect() = () -> boolean
  getChar() = () -> char
  getDouble() = () -> double
  getFloat() = () -> float
  alignmentOffset() arrayOffset() compareTo() getInt() mismatch() = () -> int
  getLong() = () -> long
  getShort() = () -> short
ByteChannel : ReadableByteChannel, WritableByteChannel
Calendar : Serializable, Cloneable, Comparable
  getAvailableLocales() = () -> Array<Locale>
  getInstance() = () -> Calendar
  getTime() = () -> Date
  toInstant() = () -> Instant
  getDisplayNames() = () -> Map<String, Integer>
  getAvailableCalendarTypes() = () -> Set<String>
  getCalendarType() getDisplayName() = () -> String
  getTimeZone() = () -> TimeZone
  after() before() isLenient() isSet() isWeekDateSupported() = () -> boolean
  compareTo() get() getActualMaximum() getActualMinimum() getFirstDayOfWeek() getGreatestMinimum() getLeastMaximum() getMaximum() getMinimalDaysInFirstWeek() getMinimum() getWeekYear() getWeeksInWeekYear() = () -> int
  getTimeInMillis() = () -> long
  ALL_STYLES AM AM_PM APRIL AUGUST DATE DAY_OF_MONTH DAY_OF_WEEK DAY_OF_WEEK_IN_MONTH DAY_OF_YEAR DECEMBER DST_OFFSET ERA FEBRUARY FIELD_COUNT FRIDAY HOUR HOUR_OF_DAY JANUARY JULY JUNE LONG LONG_FORMAT LONG_STANDALONE MARCH MAY MILLISECOND MINUTE MONDAY MONTH NARROW_FORMAT NARROW_STANDALONE NOVEMBER OCTOBER PM SATURDAY SECOND SEPTEMBER SHORT SHORT_FORMAT SHORT_STANDALONE SUNDAY THURSDAY TUESDAY UNDECIMBER WEDNESDAY WEEK_OF_MONTH WEEK_OF_YEAR YEAR ZONE_OFFSET = int
Channel : Closeable
  isOpen() = () -> boolean
!Channels
  newInputStream() = () -> InputStream
  newOutputStream() = () -> OutputStream
  newReader() = () -> Reader
  newWriter() = () -> Writer
CharArrayReader : Reader
  markSupported() ready() = () -> boolean
  read() = () -> int
  skip() = () -> long
CharArrayWriter : Writer
  toCharArray() = () -> Array<char>
  append() = () -> CharArrayWriter
  size() = () -> int
!CharBuffer : Buffer, Comparable, Appendable, CharSequence, Readable
  array() = () -> Array<char>
  order() = () -> ByteOrder
  allocate() append() asReadOnlyBuffer() clear() compact() duplicate() flip() limit() mark() position() put() reset() rewind() slice() subSequence() wrap() = () -> CharBuffer
  chars() = () -> IntStream
  hasArray() isDirect() isEmpty() = () -> boolean
  charAt() = () -> char
  arrayOffset() compareTo() length() mismatch() read() = () -> int
CharSequence
  subSequence() = () -> CharSequence
  chars() codePoints() = () -> IntStream
  isEmpty() = () -> boolean
  charAt() = () -> char
  compare() length() = () -> int
!Character : Serializable, Comparable, Constable, char
  valueOf() = () -> Character
  describeConstable() = () -> Optional<DynamicConstantDesc<Character>>
  getName() = () -> String
  isAlphabetic() isBmpCodePoint() isDefined() isDigit() isHighSurrogate() isISOControl() isIdentifierIgnorable() isIdeographic() isJavaIdentifierPart() isJavaIdentifierStart() isJavaLetter() isJavaLetterOrDigit() isLetter() isLetterOrDigit() isLowSurrogate() isLowerCase() isMirrored() isSpace() isSpaceChar() isSupplementaryCodePoint() isSurrogate() isSurrogatePair() isTitleCase() isUnicodeIdentifierPart() isUnicodeIdentifierStart() isUpperCase() isValidCodePoint() isWhitespace() = () -> boolean
  getDirectionality() = () -> byte
  charValue() forDigit() highSurrogate() lowSurrogate() reverseBytes() = () -> char
  charCount() codePointAt() codePointBefore() codePointCount() codePointOf() compare() compareTo() digit() getNumericValue() getType() offsetByCodePoints() toCodePoint() = () -> int
  COMBINING_SPACING_MARK CONNECTOR_PUNCTUATION CONTROL CURRENCY_SYMBOL DASH_PUNCTUATION DECIMAL_DIGIT_NUMBER DIRECTIONALITY_ARABIC_NUMBER DIRECTIONALITY_BOUNDARY_NEUTRAL DIRECTIONALITY_COMMON_NUMBER_SEPARATOR DIRECTIONALITY_EUROPEAN_NUMBER DIRECTIONALITY_EUROPEAN_NUMBER_SEPARATOR DIRECTIONALITY_EUROPEAN_NUMBER_TERMINATOR DIRECTIONALITY_FIRST_STRONG_ISOLATE DIRECTIONALITY_LEFT_TO_RIGHT DIRECTIONALITY_LEFT_TO_RIGHT_EMBEDDING DIRECTIONALITY_LEFT_TO_RIGHT_ISOLATE DIRECTIONALITY_LEFT_TO_RIGHT_OVERRIDE DIRECTIONALITY_NONSPACING_MARK DIRECTIONALITY_OTHER_NEUTRALS DIRECTIONALITY_PARAGRAPH_SEPARATOR DIRECTIONALITY_POP_DIRECTIONAL_FORMAT DIRECTIONALITY_POP_DIRECTIONAL_ISOLATE DIRECTIONALITY_RIGHT_TO_LEFT DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC DIRECTIONALITY_RIGHT_TO_LEFT_EMBEDDING DIRECTIONALITY_RIGHT_TO_LEFT_ISOLATE DIRECTIONALITY_RIGHT_TO_LEFT_OVERRIDE DIRECTIONALITY_SEGMENT_SEPARATOR DIRECTIONALITY_UNDEFINED DIRECTIONALITY_WHITESPACE ENCLOSING_MARK END_PUNCTUATION FINAL_QUOTE_PUNCTUATION FORMAT INITIAL_QUOTE_PUNCTUATION LETTER_NUMBER LINE_SEPARATOR LOWERCASE_LETTER MATH_SYMBOL MODIFIER_LETTER MODIFIER_SYMBOL NON_SPACING_MARK OTHER_LETTER OTHER_NUMBER OTHER_PUNCTUATION OTHER_SYMBOL PARAGRAPH_SEPARATOR PRIVATE_USE SPACE_SEPARATOR START_PUNCTUATION SURROGATE TITLECASE_LETTER UNASSIGNED UPPERCASE_LETTER = byte
  MAX_HIGH_SURROGATE MAX_LOW_SURROGATE MAX_SURROGATE MAX_VALUE MIN_HIGH_SURROGATE MIN_LOW_SURROGATE MIN_SURROGATE MIN_VALUE = char
  BYTES MAX_CODE_POINT MAX_RADIX MIN_CODE_POINT MIN_RADIX MIN_SUPPLEMENTARY_CODE_POINT SIZE = int
!Charset : Comparable
  encode() = () -> ByteBuffer
  decode() = () -> CharBuffer
  defaultCharset() forName() = () -> Charset
  newDecoder() = () -> CharsetDecoder
  newEncoder() = () -> CharsetEncoder
  aliases() = () -> Set<String>
  availableCharsets() = () -> SortedMap<String, Charset>
  displayName() name() = () -> String
  canEncode() contains() isRegistered() isSupported() = () -> boolean
  compareTo() = () -> int
CharsetDecoder
  charset() detectedCharset() = () -> Charset
  onMalformedInput() onUnmappableCharacter() replaceWith() reset() = () -> CharsetDecoder
  flush() = () -> CoderResult
  malformedInputAction() unmappableCharacterAction() = () -> CodingErrorAction
  replacement() = () -> String
  isAutoDetecting() isCharsetDetected() = () -> boolean
  averageCharsPerByte() maxCharsPerByte() = () -> float
CharsetEncoder
  replacement() = () -> Array<byte>
  charset() = () -> Charset
  onMalformedInput() onUnmappableCharacter() replaceWith() reset() = () -> CharsetEncoder
  flush() = () -> CoderResult
  malformedInputAction() unmappableCharacterAction() = () -> CodingErrorAction
  canEncode() isLegalReplacement() = () -> boolean
  averageBytesPerChar() maxBytesPerChar() = () -> float
ChronoLocalDate : Temporal, TemporalAdjuster, Comparable
  from() minus() plus() with() = () -> ChronoLocalDate
  atTime() = () -> ChronoLocalDateTime
  getChronology() = () -> Chronology
  timeLineOrder() = () -> Comparator<ChronoLocalDate>
  getEra() = () -> Era
  format() = () -> String
  adjustInto() = () -> Temporal
  isAfter() isBefore() isEqual() isLeapYear() isSupported() = () -> boolean
  compareTo() lengthOfMonth() lengthOfYear() = () -> int
  toEpochDay() = () -> long
ChronoLocalDateTime : Temporal, TemporalAdjuster, Comparable
  from() minus() plus() with() = () -> ChronoLocalDateTime
  atZone() = () -> ChronoZonedDateTime
  getChronology() = () -> Chronology
  timeLineOrder() = () -> Comparator<ChronoLocalDateTime>
  toInstant() = () -> Instant
  toLocalTime() = () -> LocalTime
  format() = () -> String
  adjustInto() = () -> Temporal
  isAfter() isBefore() isEqual() isSupported() = () -> boolean
  compareTo() = () -> int
  toEpochSecond() = () -> long
!ChronoUnit : Enum<ChronoUnit>, TemporalUnit
  values() = () -> Array<ChronoUnit>
  valueOf() = () -> ChronoUnit
  getDuration() = () -> Duration
  isDateBased() isDurationEstimated() isSupportedBy() isTimeBased() = () -> boolean
  between() = () -> long
  CENTURIES DAYS DECADES ERAS FOREVER HALF_DAYS HOURS MICROS MILLENNIA MILLIS MINUTES MONTHS NANOS SECONDS WEEKS YEARS = ChronoUnit
ChronoZonedDateTime : Temporal, Comparable
  toLocalDateTime() = () -> ChronoLocalDateTime
  from() minus() plus() with() withEarlierOffsetAtOverlap() withLaterOffsetAtOverlap() withZoneSameInstant() withZoneSameLocal() = () -> ChronoZonedDateTime
  getChronology() = () -> Chronology
  timeLineOrder() = () -> Comparator<ChronoZonedDateTime>
  toInstant() = () -> Instant
  toLocalTime() = () -> LocalTime
  format() = () -> String
  range() = () -> ValueRange
  getZone() = () -> ZoneId
  getOffset() = () -> ZoneOffset
  isAfter() isBefore() isEqual() isSupported() = () -> boolean
  compareTo() get() = () -> int
  getLong() toEpochSecond() = () -> long
Clock : InstantSource
  fixed() offset() system() systemDefaultZone() systemUTC() tick() tickMillis() tickMinutes() tickSeconds() withZone() = () -> Clock
  instant() = () -> Instant
  getZone() = () -> ZoneId
  millis() = () -> long
Cloneable
Closeable : AutoCloseable
Comparable
  compareTo() = () -> int
Constable
  describeConstable() = () -> Optional<ConstantDesc>
ConstantDesc
CopyOption
DataInput
  readLine() readUTF() = () -> String
  readBoolean() = () -> boolean
  readByte() = () -> byte
  readChar() = () -> char
  readDouble() = () -> double
  readFloat() = () -> float
  readInt() readUnsignedByte() readUnsignedShort() skipBytes() = () -> int
  readLong() = () -> long
  readShort() = () -> short
DataInputStream : FilterInputStream, DataInput
  readLine() readUTF() = () -> String
  readBoolean() = () -> boolean
  readByte() = () -> byte
  readChar() = () -> char
  readDouble() = () -> double
  readFloat() = () -> float
  read() readInt() readUnsignedByte() readUnsignedShort() skipBytes() = () -> int
  readLong() = () -> long
  readShort() = () -> short
DataOutput
DataOutputStream : FilterOutputStream, DataOutput
  size() = () -> int
!Date : Serializable, Cloneable, Comparable
  from() = () -> Date
  toInstant() = () -> Instant
  toGMTString() toLocaleString() = () -> String
  after() before() = () -> boolean
  compareTo() getDate() getDay() getHours() getMinutes() getMonth() getSeconds() getTimezoneOffset() getYear() = () -> int
  UTC() getTime() parse() = () -> long
!Double : Number, Comparable, Constable, ConstantDesc, double
  resolveConstantDesc() valueOf() = () -> Double
  describeConstable() = () -> Optional<Double>
  toHexString() = () -> String
  isFinite() isInfinite() isNaN() = () -> boolean
  byteValue() = () -> byte
  doubleValue() longBitsToDouble() max() min() parseDouble() sum() = () -> double
  floatValue() = () -> float
  compare() compareTo() intValue() = () -> int
  doubleToLongBits() doubleToRawLongBits() longValue() = () -> long
  shortValue() = () -> short
  MAX_VALUE MIN_NORMAL MIN_VALUE NEGATIVE_INFINITY NaN POSITIVE_INFINITY = double
  BYTES MAX_EXPONENT MIN_EXPONENT SIZE = int
!Duration : TemporalAmount, Comparable, Serializable
  abs() between() from() minus() minusDays() minusHours() minusMillis() minusMinutes() minusNanos() minusSeconds() multipliedBy() negated() of() ofDays() ofHours() ofMillis() ofMinutes() ofNanos() ofSeconds() parse() plus() plusDays() plusHours() plusMillis() plusMinutes() plusNanos() plusSeconds() truncatedTo() withNanos() withSeconds() = () -> Duration
  getUnits() = () -> List<TemporalUnit>
  addTo() subtractFrom() = () -> Temporal
  isNegative() isZero() = () -> boolean
  compareTo() getNano() toHoursPart() toMillisPart() toMinutesPart() toNanosPart() toSecondsPart() = () -> int
  get() getSeconds() toDays() toDaysPart() toHours() toMillis() toMinutes() toNanos() toSeconds() = () -> long
  ZERO = Duration
Error : Throwable
Exception : Throwable
Executable : AccessibleObject, Member, GenericDeclaration
  getAnnotatedReceiverType() getAnnotatedReturnType() = () -> AnnotatedType
  getAnnotatedExceptionTypes() getAnnotatedParameterTypes() = () -> Array<AnnotatedType>
  getDeclaredAnnotations() = () -> Array<Annotation>
  getParameterAnnotations() = () -> Array<Array<Annotation>>
  getParameters() = () -> Array<Parameter>
  getGenericExceptionTypes() getGenericParameterTypes() = () -> Array<Type>
  getDeclaringClass() = () -> Class<?>
  getName() toGenericString() = () -> String
  isSynthetic() isVarArgs() = () -> boolean
  getModifiers() getParameterCount() = () -> int
Executor
ExecutorService : Executor
  submit() = () -> Future<?>
  invokeAll() = () -> List<Future<?>>
  shutdownNow() = () -> List<Runnable>
  awaitTermination() isShutdown() isTerminated() = () -> boolean
!Field : AccessibleObject, Member
  getAnnotatedType() = () -> AnnotatedType
  getDeclaredAnnotations() = () -> Array<Annotation>
  getDeclaringClass() getType() = () -> Class<?>
  getName() toGenericString() = () -> String
  getGenericType() = () -> Type
  getBoolean() isEnumConstant() isSynthetic() = () -> boolean
  getByte() = () -> byte
  getChar() = () -> char
  getDouble() = () -> double
  getFloat() = () -> float
  getInt() getModifiers() = () -> int
  getLong() = () -> long
  getShort() = () -> short
!File : Serializable, Comparable
  listFiles() listRoots() = () -> Array<File>
  list() = () -> Array<String>
  createTempFile() getAbsoluteFile() getCanonicalFile() getParentFile() = () -> File
  toPath() = () -> Path
  getAbsolutePath() getCanonicalPath() getName() getParent() getPath() = () -> String
  toURI() = () -> URI
  toURL() = () -> URL
  canExecute() canRead() canWrite() createNewFile() delete() exists() isAbsolute() isDirectory() isFile() isHidden() mkdir() mkdirs() renameTo() setExecutable() setLastModified() setReadOnly() setReadable() setWritable() = () -> boolean
  compareTo() = () -> int
  getFreeSpace() getTotalSpace() getUsableSpace() lastModified() length() = () -> long
  pathSeparator separator = String
  pathSeparatorChar separatorChar = char
FileChannel : AbstractInterruptibleChannel, SeekableByteChannel, GatheringByteChannel, ScatteringByteChannel
  open() truncate() = () -> FileChannel
  lock() tryLock() = () -> FileLock
  map() = () -> MappedByteBuffer
  size() transferFrom() transferTo() = () -> long
!FileInputStream : InputStream
  readAllBytes() readNBytes() = () -> Array<byte>
  getChannel() = () -> FileChannel
  getFD() = () -> FileDescriptor
  available() read() = () -> int
  skip() = () -> long
!FileOutputStream : OutputStream
  getChannel() = () -> FileChannel
  getFD() = () -> FileDescriptor
!FileReader : InputStreamReader
FileSystem : Closeable
  provider() = () -> FileSystemProvider
  getFileStores() = () -> Iterable<FileStore>
  getRootDirectories() = () -> Iterable<Path>
  getPath() = () -> Path
  getPathMatcher() = () -> PathMatcher
  supportedFileAttributeViews() = () -> Set<String>
  getSeparator() = () -> String
  getUserPrincipalLookupService() = () -> UserPrincipalLookupService
  newWatchService() = () -> WatchService
  isOpen() isReadOnly() = () -> boolean
!FileSystems
  getDefault() getFileSystem() newFileSystem() = () -> FileSystem
!FileTime : Comparable
  from() fromMillis() = () -> FileTime
  toInstant() = () -> Instant
  compareTo() = () -> int
  to() toMillis() = () -> long
!FileWriter : OutputStreamWriter
!Files
  readAllBytes() = () -> Array<byte>
  newBufferedReader() = () -> BufferedReader
  newBufferedWriter() = () -> BufferedWriter
  newDirectoryStream() = () -> DirectoryStream<Path>
  getFileStore() = () -> FileStore
  getLastModifiedTime() = () -> FileTime
  newInputStream() = () -> InputStream
  readAllLines() = () -> List<String>
  newOutputStream() = () -> OutputStream
  createDirectories() createDirectory() createFile() createLink() createSymbolicLink() createTempDirectory() createTempFile() move() readSymbolicLink() setAttribute() setLastModifiedTime() setOwner() setPosixFilePermissions() walkFileTree() write() writeString() = () -> Path
  newByteChannel() = () -> SeekableByteChannel
  getPosixFilePermissions() = () -> Set<PosixFilePermission>
  find() list() walk() = () -> Stream<Path>
  lines() = () -> Stream<String>
  probeContentType() readString() = () -> String
  getOwner() = () -> UserPrincipal
  deleteIfExists() exists() isDirectory() isExecutable() isHidden() isReadable() isRegularFile() isSameFile() isSymbolicLink() isWritable() notExists() = () -> boolean
  mismatch() size() = () -> long
FilterInputStream : InputStream
  markSupported() = () -> boolean
  available() read() = () -> int
  skip() = () -> long
FilterOutputStream : OutputStream
FilterReader : Reader
  markSupported() ready() = () -> boolean
  read() = () -> int
  skip() = () -> long
FilterWriter : Writer
!Float : Number, Comparable, Constable, ConstantDesc, float
  resolveConstantDesc() valueOf() = () -> Float
  describeConstable() = () -> Optional<Float>
  toHexString() = () -> String
  isFinite() isInfinite() isNaN() = () -> boolean
  byteValue() = () -> byte
  doubleValue() = () -> double
  floatValue() intBitsToFloat() max() min() parseFloat() sum() = () -> float
  compare() compareTo() floatToIntBits() floatToRawIntBits() intValue() = () -> int
  longValue() = () -> long
  shortValue() = () -> short
  MAX_VALUE MIN_NORMAL MIN_VALUE NEGATIVE_INFINITY NaN POSITIVE_INFINITY = float
  BYTES MAX_EXPONENT MIN_EXPONENT SIZE = int
Flushable
GatheringByteChannel : WritableByteChannel
  write() = () -> long
GenericDeclaration : AnnotatedElement
IOException : Exception
IllegalArgumentException : RuntimeException
IllegalStateException : RuntimeException
InetAddress : Serializable
  getAllByName() = () -> Array<InetAddress>
  getAddress() = () -> Array<byte>
  getByAddress() getByName() getLocalHost() getLoopbackAddress() = () -> InetAddress
  getCanonicalHostName() getHostAddress() getHostName() = () -> String
  isAnyLocalAddress() isLinkLocalAddress() isLoopbackAddress() isMCGlobal() isMCLinkLocal() isMCNodeLocal() isMCOrgLocal() isMCSiteLocal() isMulticastAddress() isReachable() isSiteLocalAddress() = () -> boolean
InetSocketAddress : SocketAddress
  getAddress() = () -> InetAddress
  createUnresolved() = () -> InetSocketAddress
  getHostName() getHostString() = () -> String
  isUnresolved() = () -> boolean
  getPort() = () -> int
InputStream : Closeable
  readAllBytes() = () -> Array<byte>
  nullInputStream() = () -> InputStream
  markSupported() = () -> boolean
  available() read() = () -> int
  skip() transferTo() = () -> long
!InputStreamReader : Reader
  getEncoding() = () -> String
  ready() = () -> boolean
  read() = () -> int
!Instant : Temporal, TemporalAdjuster, Comparable, Serializable
  from() minus() minusMillis() minusNanos() minusSeconds() now() ofEpochMilli() ofEpochSecond() parse() plus() plusMillis() plusNanos() plusSeconds() truncatedTo() with() = () -> Instant
  atOffset() = () -> OffsetDateTime
  adjustInto() = () -> Temporal
  range() = () -> ValueRange
  atZone() = () -> ZonedDateTime
  isAfter() isBefore() isSupported() = () -> boolean
  compareTo() get() getNano() = () -> int
  getEpochSecond() getLong() toEpochMilli() until() = () -> long
  EPOCH MAX MIN = Instant
InstantSource
  withZone() = () -> Clock
  instant() = () -> Instant
  fixed() offset() system() tick() = () -> InstantSource
  millis() = () -> long
!Integer : Number, Comparable, Constable, ConstantDesc, int
  decode() getInteger() resolveConstantDesc() valueOf() = () -> Integer
  describeConstable() = () -> Optional<Integer>
  toBinaryString() toHexString() toOctalString() toUnsignedString() = () -> String
  byteValue() = () -> byte
  doubleValue() = () -> double
  floatValue() = () -> float
  bitCount() compare() compareTo() compareUnsigned() divideUnsigned() highestOneBit() intValue() lowestOneBit() max() min() numberOfLeadingZeros() numberOfTrailingZeros() parseInt() parseUnsignedInt() remainderUnsigned() reverse() reverseBytes() rotateLeft() rotateRight() signum() sum() = () -> int
  longValue() toUnsignedLong() = () -> long
  shortValue() = () -> short
  BYTES MAX_VALUE MIN_VALUE SIZE = int
InterruptedException : Exception
InterruptibleChannel : Channel
!LinkOption : Enum<LinkOption>, OpenOption, CopyOption
  values() = () -> Array<LinkOption>
  valueOf() = () -> LinkOption
  NOFOLLOW_LINKS = LinkOption
!LocalDate : Temporal, TemporalAdjuster, ChronoLocalDate, Serializable
  getDayOfWeek() = () -> DayOfWeek
  getChronology() = () -> IsoChronology
  getEra() = () -> IsoEra
  from() minus() minusDays() minusMonths() minusWeeks() minusYears() now() of() ofEpochDay() ofInstant() ofYearDay() parse() plus() plusDays() plusMonths() plusWeeks() plusYears() with() withDayOfMonth() withDayOfYear() withMonth() withYear() = () -> LocalDate
  getMonth() = () -> Month
  datesUntil() = () -> Stream<LocalDate>
  format() = () -> String
  adjustInto() = () -> Temporal
  range() = () -> ValueRange
  isAfter() isBefore() isEqual() isLeapYear() isSupported() = () -> boolean
  compareTo() get() getDayOfMonth() getDayOfYear() getMonthValue() getYear() lengthOfMonth() lengthOfYear() = () -> int
  getLong() toEpochDay() toEpochSecond() = () -> long
  EPOCH MAX MIN = LocalDate
!LocalDateTime : Temporal, TemporalAdjuster, ChronoLocalDateTime, Serializable
  getDayOfWeek() = () -> DayOfWeek
  toLocalDate() = () -> LocalDate
  from() minus() minusDays() minusHours() minusMinutes() minusMonths() minusNanos() minusSeconds() minusWeeks() minusYears() now() of() ofEpochSecond() ofInstant() parse() plus() plusDays() plusHours() plusMinutes() plusMonths() plusNanos() plusSeconds() plusWeeks() plusYears() truncatedTo() with() withDayOfMonth() withDayOfYear() withHour() withMinute() withMonth() withNano() withSecond() withYear() = () -> LocalDateTime
  toLocalTime() = () -> LocalTime
  getMonth() = () -> Month
  atOffset() = () -> OffsetDateTime
  format() = () -> String
  adjustInto() = () -> Temporal
  range() = () -> ValueRange
  atZone() = () -> ZonedDateTime
  isAfter() isBefore() isEqual() isSupported() = () -> boolean
  compareTo() get() getDayOfMonth() getDayOfYear() getHour() getMinute() getMonthValue() getNano() getSecond() getYear() = () -> int
  getLong() until() = () -> long
  MAX MIN = LocalDateTime
!LocalTime : Temporal, TemporalAdjuster, Comparable, Serializable
  atDate() = () -> LocalDateTime
  from() minus() minusHours() minusMinutes() minusNanos() minusSeconds() now() of() ofInstant() ofNanoOfDay() ofSecondOfDay() parse() plus() plusHours() plusMinutes() plusNanos() plusSeconds() truncatedTo() with() withHour() withMinute() withNano() withSecond() = () -> LocalTime
  atOffset() = () -> OffsetTime
  format() = () -> String
  adjustInto() = () -> Temporal
  range() = () -> ValueRange
  isAfter() isBefore() isSupported() = () -> boolean
  compareTo() get() getHour() getMinute() getNano() getSecond() toSecondOfDay() = () -> int
  getLong() toEpochSecond() toNanoOfDay() until() = () -> long
  MAX MIDNIGHT MIN NOON = LocalTime
!Locale : Cloneable, Serializable
  getAvailableLocales() = () -> Array<Locale>
  getISOLanguages() = () -> Array<String>
  filter() = () -> List<Locale>
  filterTags() = () -> List<String>
  forLanguageTag() getDefault() lookup() stripExtensions() = () -> Locale
  getExtensionKeys() = () -> Set<Character>
  getUnicodeLocaleAttributes() getUnicodeLocaleKeys() = () -> Set<String>
  getCountry() getDisplayCountry() getDisplayLanguage() getDisplayName() getDisplayScript() getDisplayVariant() getExtension() getISO3Country() getISO3Language() getLanguage() getScript() getUnicodeLocaleType() getVariant() lookupTag() toLanguageTag() = () -> String
  hasExtensions() = () -> boolean
  CANADA CANADA_FRENCH CHINA CHINESE ENGLISH FRANCE FRENCH GERMAN GERMANY ITALIAN ITALY JAPAN JAPANESE KOREA KOREAN PRC ROOT SIMPLIFIED_CHINESE TAIWAN TRADITIONAL_CHINESE UK US = Locale
  PRIVATE_USE_EXTENSION UNICODE_LOCALE_EXTENSION = char
!Long : Number, Comparable, Constable, ConstantDesc, long
  decode() getLong() resolveConstantDesc() valueOf() = () -> Long
  describeConstable() = () -> Optional<Long>
  toBinaryString() toHexString() toOctalString() toUnsignedString() = () -> String
  byteValue() = () -> byte
  doubleValue() = () -> double
  floatValue() = () -> float
  bitCount() compare() compareTo() compareUnsigned() intValue() numberOfLeadingZeros() numberOfTrailingZeros() signum() = () -> int
  divideUnsigned() highestOneBit() longValue() lowestOneBit() max() min() parseLong() parseUnsignedLong() remainderUnsigned() reverse() reverseBytes() rotateLeft() rotateRight() sum() = () -> long
  shortValue() = () -> short
  BYTES SIZE = int
  MAX_VALUE MIN_VALUE = long
MatchResult
  group() = () -> String
  end() groupCount() start() = () -> int
!Matcher : MatchResult
  toMatchResult() = () -> MatchResult
  appendReplacement() region() reset() useAnchoringBounds() usePattern() useTransparentBounds() = () -> Matcher
  pattern() = () -> Pattern
  results() = () -> Stream<MatchResult>
  group() quoteReplacement() replaceAll() replaceFirst() = () -> String
  find() hasAnchoringBounds() hasTransparentBounds() hitEnd() lookingAt() matches() requireEnd() = () -> boolean
  end() groupCount() regionEnd() regionStart() start() = () -> int
!Math
  IEEEremainder() acos() asin() atan() atan2() cbrt() ceil() cos() cosh() exp() expm1() floor() hypot() log() log10() log1p() pow() random() rint() sin() sinh() sqrt() tan() tanh() toDegrees() toRadians() = () -> double
  getExponent() toIntExact() = () -> int
  multiplyFull() multiplyHigh() = () -> long
  E PI = double
Member
  getDeclaringClass() = () -> Class<?>
  getName() = () -> String
  isSynthetic() = () -> boolean
  getModifiers() = () -> int
  DECLARED PUBLIC = int
!Method : Executable
  getAnnotatedReturnType() = () -> AnnotatedType
  getDeclaredAnnotations() = () -> Array<Annotation>
  getParameterAnnotations() = () -> Array<Array<Annotation>>
  getGenericExceptionTypes() getGenericParameterTypes() = () -> Array<Type>
  getDeclaringClass() getReturnType() = () -> Class<?>
  getName() toGenericString() = () -> String
  getGenericReturnType() = () -> Type
  isBridge() isDefault() isSynthetic() isVarArgs() = () -> boolean
  getModifiers() getParameterCount() = () -> int
NetworkChannel : Channel
  bind() setOption() = () -> NetworkChannel
  supportedOptions() = () -> Set<SocketOption<?>>
  getLocalAddress() = () -> SocketAddress
NullPointerException : RuntimeException
  getMessage() = () -> String
  fillInStackTrace() = () -> Throwable
Number : Serializable
  byteValue() = () -> byte
  doubleValue() = () -> double
  floatValue() = () -> float
  intValue() = () -> int
  longValue() = () -> long
  shortValue() = () -> short
ObjectInput : DataInput, AutoCloseable
  available() read() = () -> int
  skip() = () -> long
ObjectInputStream : InputStream, ObjectInput, ObjectStreamConstants
  getObjectInputFilter() = () -> ObjectInputFilter
  readLine() readUTF() = () -> String
  readBoolean() = () -> boolean
  readByte() = () -> byte
  readChar() = () -> char
  readDouble() = () -> double
  readFloat() = () -> float
  available() read() readInt() readUnsignedByte() readUnsignedShort() skipBytes() = () -> int
  readLong() = () -> long
  readShort() = () -> short
ObjectOutput : DataOutput, AutoCloseable
ObjectOutputStream : OutputStream, ObjectOutput, ObjectStreamConstants
ObjectStreamConstants
  SERIAL_FILTER_PERMISSION SUBCLASS_IMPLEMENTATION_PERMISSION SUBSTITUTION_PERMISSION = SerializablePermission
  SC_BLOCK_DATA SC_ENUM SC_EXTERNALIZABLE SC_SERIALIZABLE SC_WRITE_METHOD TC_ARRAY TC_BASE TC_BLOCKDATA TC_BLOCKDATALONG TC_CLASS TC_CLASSDESC TC_ENDBLOCKDATA TC_ENUM TC_EXCEPTION TC_LONGSTRING TC_MAX TC_NULL TC_OBJECT TC_PROXYCLASSDESC TC_REFERENCE TC_RESET TC_STRING = byte
  PROTOCOL_VERSION_1 PROTOCOL_VERSION_2 baseWireHandle = int
  STREAM_MAGIC STREAM_VERSION = short
!OffsetDateTime : Temporal, TemporalAdjuster, Comparable, Serializable
  timeLineOrder() = () -> Comparator<OffsetDateTime>
  getDayOfWeek() = () -> DayOfWeek
  toInstant() = () -> Instant
  toLocalDate() = () -> LocalDate
  toLocalDateTime() = () -> LocalDateTime
  toLocalTime() = () -> LocalTime
  getMonth() = () -> Month
  from() minus() minusDays() minusHours() minusMinutes() minusMonths() minusNanos() minusSeconds() minusWeeks() minusYears() now() of() ofInstant() parse() plus() plusDays() plusHours() plusMinutes() plusMonths() plusNanos() plusSeconds() plusWeeks() plusYears() truncatedTo() with() withDayOfMonth() withDayOfYear() withHour() withMinute() withMonth() withNano() withOffsetSameInstant() withOffsetSameLocal() withSecond() withYear() = () -> OffsetDateTime
  toOffsetTime() = () -> OffsetTime
  format() = () -> String
  adjustInto() = () -> Temporal
  range() = () -> ValueRange
  getOffset() = () -> ZoneOffset
  atZoneSameInstant() atZoneSimilarLocal() toZonedDateTime() = () -> ZonedDateTime
  isAfter() isBefore() isEqual() isSupported() = () -> boolean
  compareTo() get() getDayOfMonth() getDayOfYear() getHour() getMinute() getMonthValue() getNano() getSecond() getYear() = () -> int
  getLong() toEpochSecond() until() = () -> long
  MAX MIN = OffsetDateTime
OpenOption
OutputStream : Closeable, Flushable
  nullOutputStream() = () -> OutputStream
!OutputStreamWriter : Writer
  getEncoding() = () -> String
  append() = () -> Writer
ParameterizedType : Type
  getActualTypeArguments() = () -> Array<Type>
  getOwnerType() getRawType() = () -> Type
Path : Comparable, Iterable<Path>, Watchable
  toFile() = () -> File
  getFileSystem() = () -> FileSystem
  iterator() = () -> Iterator<Path>
  getFileName() getName() getParent() getRoot() normalize() of() relativize() resolve() resolveSibling() subpath() toAbsolutePath() toRealPath() = () -> Path
  toUri() = () -> URI
  register() = () -> WatchKey
  endsWith() isAbsolute() startsWith() = () -> boolean
  compareTo() getNameCount() = () -> int
!Paths
  get() = () -> Path
!Pattern : Serializable
  split() = () -> Array<String>
  matcher() = () -> Matcher
  compile() = () -> Pattern
  asMatchPredicate() asPredicate() = () -> Predicate<String>
  splitAsStream() = () -> Stream<String>
  pattern() quote() = () -> String
  matches() = () -> boolean
  flags() = () -> int
  CANON_EQ CASE_INSENSITIVE COMMENTS DOTALL LITERAL MULTILINE UNICODE_CASE UNICODE_CHARACTER_CLASS UNIX_LINES = int
PrintStream : FilterOutputStream, Appendable, Closeable
  append() format() printf() = () -> PrintStream
  checkError() = () -> boolean
!PrintWriter : Writer
  append() format() printf() = () -> PrintWriter
  checkError() = () -> boolean
Random : RandomGenerator, Serializable
  doubles() = () -> DoubleStream
  ints() = () -> IntStream
  longs() = () -> LongStream
  nextBoolean() = () -> boolean
  nextDouble() nextGaussian() = () -> double
  nextFloat() = () -> float
  nextInt() = () -> int
  nextLong() = () -> long
RandomAccessFile : DataOutput, DataInput, Closeable
  getChannel() = () -> FileChannel
  getFD() = () -> FileDescriptor
  readLine() readUTF() = () -> String
  readBoolean() = () -> boolean
  readByte() = () -> byte
  readChar() = () -> char
  readDouble() = () -> double
  readFloat() = () -> float
  read() readInt() readUnsignedByte() readUnsignedShort() skipBytes() = () -> int
  getFilePointer() length() readLong() = () -> long
  readShort() = () -> short
RandomGenerator
  doubles() = () -> DoubleStream
  ints() = () -> IntStream
  longs() = () -> LongStream
  getDefault() of() = () -> RandomGenerator
  isDeprecated() nextBoolean() = () -> boolean
  nextDouble() nextExponential() nextGaussian() = () -> double
  nextFloat() = () -> float
  nextInt() = () -> int
  nextLong() = () -> long
Readable
  read() = () -> int
ReadableByteChannel : Channel
  read() = () -> int
Reader : Readable, Closeable
  nullReader() = () -> Reader
  markSupported() ready() = () -> boolean
  read() = () -> int
  skip() transferTo() = () -> long
Runnable
  () = () -> ?
RuntimeException : Exception
ScatteringByteChannel : ReadableByteChannel
  read() = () -> long
SeekableByteChannel : ByteChannel
  truncate() = () -> SeekableByteChannel
  read() write() = () -> int
  size() = () -> long
SelectableChannel : AbstractInterruptibleChannel, Channel
  configureBlocking() = () -> SelectableChannel
  keyFor() register() = () -> SelectionKey
  provider() = () -> SelectorProvider
  isBlocking() isRegistered() = () -> boolean
  validOps() = () -> int
Serializable
!Short : Number, Comparable, Constable, short
  describeConstable() = () -> Optional<DynamicConstantDesc<Short>>
  decode() valueOf() = () -> Short
  byteValue() = () -> byte
  doubleValue() = () -> double
  floatValue() = () -> float
  compare() compareTo() compareUnsigned() intValue() toUnsignedInt() = () -> int
  longValue() toUnsignedLong() = () -> long
  parseShort() reverseBytes() shortValue() = () -> short
  BYTES SIZE = int
  MAX_VALUE MIN_VALUE = short
Socket : Closeable
  getInetAddress() getLocalAddress() = () -> InetAddress
  getInputStream() = () -> InputStream
  getOutputStream() = () -> OutputStream
  supportedOptions() = () -> Set<SocketOption<?>>
  setOption() = () -> Socket
  getLocalSocketAddress() getRemoteSocketAddress() = () -> SocketAddress
  getChannel() = () -> SocketChannel
  getKeepAlive() getOOBInline() getReuseAddress() getTcpNoDelay() isBound() isClosed() isConnected() isInputShutdown() isOutputShutdown() = () -> boolean
  getLocalPort() getPort() getReceiveBufferSize() getSendBufferSize() getSoLinger() getSoTimeout() getTrafficClass() = () -> int
SocketAddress : Serializable
SocketChannel : AbstractSelectableChannel, ByteChannel, ScatteringByteChannel, GatheringByteChannel, NetworkChannel
  socket() = () -> Socket
  getLocalAddress() getRemoteAddress() = () -> SocketAddress
  bind() open() setOption() shutdownInput() shutdownOutput() = () -> SocketChannel
  connect() finishConnect() isConnected() isConnectionPending() = () -> boolean
  validOps() = () -> int
!StandardCharsets
  ISO_8859_1 US_ASCII UTF_16 UTF_16BE UTF_16LE UTF_8 = Charset
!StandardOpenOption : Enum<StandardOpenOption>, OpenOption
  values() = () -> Array<StandardOpenOption>
  valueOf() = () -> StandardOpenOption
  APPEND CREATE CREATE_NEW DELETE_ON_CLOSE DSYNC READ SPARSE SYNC TRUNCATE_EXISTING WRITE = StandardOpenOption
!String : Serializable, Comparable, CharSequence, Constable, ConstantDesc
  split() = () -> Array<String>
  getBytes() = () -> Array<byte>
  toCharArray() = () -> Array<char>
  subSequence() = () -> CharSequence
  chars() codePoints() = () -> IntStream
  describeConstable() = () -> Optional<String>
  lines() = () -> Stream<String>
  concat() copyValueOf() format() formatted() indent() intern() join() repeat() replace() replaceAll() replaceFirst() resolveConstantDesc() strip() stripIndent() stripLeading() stripTrailing() substring() toLowerCase() toUpperCase() translateEscapes() trim() valueOf() = () -> String
  contains() contentEquals() endsWith() equalsIgnoreCase() isBlank() isEmpty() matches() regionMatches() startsWith() = () -> boolean
  charAt() = () -> char
  codePointAt() codePointBefore() codePointCount() compareTo() compareToIgnoreCase() indexOf() lastIndexOf() length() offsetByCodePoints() = () -> int
  CASE_INSENSITIVE_ORDER = Comparator<String>
!StringBuffer : Appendable, CharSequence, Serializable, Comparable, CharSequence
  subSequence() = () -> CharSequence
  substring() = () -> String
  append() appendCodePoint() delete() deleteCharAt() insert() replace() reverse() = () -> StringBuffer
  charAt() = () -> char
  capacity() codePointAt() codePointBefore() codePointCount() compareTo() indexOf() lastIndexOf() length() offsetByCodePoints() = () -> int
!StringBuilder : Appendable, CharSequence, Serializable, Comparable, CharSequence
  append() appendCodePoint() delete() deleteCharAt() insert() replace() reverse() = () -> StringBuilder
  compareTo() indexOf() lastIndexOf() = () -> int
!StringReader : Reader
  markSupported() ready() = () -> boolean
  read() = () -> int
  skip() = () -> long
!StringWriter : Writer
  getBuffer() = () -> StringBuffer
  append() = () -> StringWriter
!System
  inheritedChannel() = () -> Channel
  console() = () -> Console
  getProperties() = () -> Properties
  getSecurityManager() = () -> SecurityManager
  clearProperty() getProperty() lineSeparator() mapLibraryName() setProperty() = () -> String
  identityHashCode() = () -> int
  currentTimeMillis() nanoTime() = () -> long
  in = InputStream
  err out = PrintStream
Temporal : TemporalAccessor
  minus() plus() with() = () -> Temporal
  isSupported() = () -> boolean
  until() = () -> long
TemporalAccessor
  range() = () -> ValueRange
  isSupported() = () -> boolean
  get() = () -> int
  getLong() = () -> long
TemporalAdjuster
  () = () -> ?
  adjustInto() = () -> Temporal
TemporalAmount
  getUnits() = () -> List<TemporalUnit>
  addTo() subtractFrom() = () -> Temporal
  get() = () -> long
TemporalUnit
  getDuration() = () -> Duration
  isDateBased() isDurationEstimated() isSupportedBy() isTimeBased() = () -> boolean
  between() = () -> long
Thread : Runnable
  getStackTrace() = () -> Array<StackTraceElement>
  getContextClassLoader() = () -> ClassLoader
  getAllStackTraces() = () -> Map<Thread, Array<StackTraceElement>>
  getName() = () -> String
  currentThread() = () -> Thread
  getThreadGroup() = () -> ThreadGroup
  holdsLock() interrupted() isAlive() isDaemon() isInterrupted() = () -> boolean
  activeCount() countStackFrames() enumerate() getPriority() = () -> int
  getId() = () -> long
  MAX_PRIORITY MIN_PRIORITY NORM_PRIORITY = int
Throwable : Serializable
  getStackTrace() = () -> Array<StackTraceElement>
  getSuppressed() = () -> Array<Throwable>
  getLocalizedMessage() getMessage() = () -> String
  fillInStackTrace() getCause() initCause() = () -> Throwable
!TimeUnit : Enum<TimeUnit>
  values() = () -> Array<TimeUnit>
  toChronoUnit() = () -> ChronoUnit
  of() valueOf() = () -> TimeUnit
  convert() toDays() toHours() toMicros() toMillis() toMinutes() toNanos() toSeconds() = () -> long
  DAYS HOURS MICROSECONDS MILLISECONDS MINUTES NANOSECONDS SECONDS = TimeUnit
TimeZone : Serializable, Cloneable
  getAvailableIDs() = () -> Array<String>
  getDisplayName() getID() = () -> String
  getDefault() getTimeZone() = () -> TimeZone
  toZoneId() = () -> ZoneId
  hasSameRules() inDaylightTime() observesDaylightTime() useDaylightTime() = () -> boolean
  getDSTSavings() getOffset() getRawOffset() = () -> int
  LONG SHORT = int
Type
  getTypeName() = () -> String
!URI : Comparable, Serializable
  getAuthority() getFragment() getHost() getPath() getQuery() getRawAuthority() getRawFragment() getRawPath() getRawQuery() getRawSchemeSpecificPart() getRawUserInfo() getScheme() getSchemeSpecificPart() getUserInfo() toASCIIString() = () -> String
  create() normalize() parseServerAuthority() relativize() resolve() = () -> URI
  toURL() = () -> URL
  isAbsolute() isOpaque() = () -> boolean
  compareTo() getPort() = () -> int
!URL : Serializable
  openStream() = () -> InputStream
  getAuthority() getFile() getHost() getPath() getProtocol() getQuery() getRef() getUserInfo() toExternalForm() = () -> String
  toURI() = () -> URI
  openConnection() = () -> URLConnection
  sameFile() = () -> boolean
  getDefaultPort() getPort() = () -> int
!UUID : Serializable, Comparable
  fromString() nameUUIDFromBytes() randomUUID() = () -> UUID
  clockSequence() compareTo() variant() version() = () -> int
  getLeastSignificantBits() getMostSignificantBits() node() timestamp() = () -> long
UncheckedIOException : RuntimeException
  getCause() = () -> IOException
UnsupportedOperationException : RuntimeException
Watchable
  register() = () -> WatchKey
WritableByteChannel : Channel
  write() = () -> int
Writer : Appendable, Closeable, Flushable
  append() nullWriter() = () -> Writer
ZoneId : Serializable
  getAvailableZoneIds() = () -> Set<String>
  getDisplayName() getId() = () -> String
  from() normalized() of() ofOffset() systemDefault() = () -> ZoneId
  getRules() = () -> ZoneRules
  SHORT_IDS = Map<String, String>
!ZoneOffset : ZoneId, TemporalAccessor, TemporalAdjuster, Comparable, Serializable
  getId() = () -> String
  adjustInto() = () -> Temporal
  range() = () -> ValueRange
  from() of() ofHours() ofHoursMinutes() ofHoursMinutesSeconds() ofTotalSeconds() = () -> ZoneOffset
  getRules() = () -> ZoneRules
  isSupported() = () -> boolean
  compareTo() get() getTotalSeconds() = () -> int
  getLong() = () -> long
  MAX MIN UTC = ZoneOffset
!ZonedDateTime : Temporal, ChronoZonedDateTime, Serializable
  getDayOfWeek() = () -> DayOfWeek
  toLocalDate() = () -> LocalDate
  toLocalDateTime() = () -> LocalDateTime
  toLocalTime() = () -> LocalTime
  getMonth() = () -> Month
  toOffsetDateTime() = () -> OffsetDateTime
  format() = () -> String
  range() = () -> ValueRange
  getZone() = () -> ZoneId
  getOffset() = () -> ZoneOffset
  from() minus() minusDays() minusHours() minusMinutes() minusMonths() minusNanos() minusSeconds() minusWeeks() minusYears() now() of() ofInstant() ofLocal() ofStrict() parse() plus() plusDays() plusHours() plusMinutes() plusMonths() plusNanos() plusSeconds() plusWeeks() plusYears() truncatedTo() with() withDayOfMonth() withDayOfYear() withEarlierOffsetAtOverlap() withFixedOffsetZone() withHour() withLaterOffsetAtOverlap() withMinute() withMonth() withNano() withSecond() withYear() withZoneSameInstant() withZoneSameLocal() = () -> ZonedDateTime
  isSupported() = () -> boolean
  get() getDayOfMonth() getDayOfYear() getHour() getMinute() getMonthValue() getNano() getSecond() getYear() = () -> int
  getLong() until() = () -> long
`;
