import { checkSymbols } from "./check.ts";

Deno.test("C++ symbols", () =>
  checkSymbols(
    "cpp",
    `
    LIB_NAMESPACE_BEGIN
    namespace shop::data {
    /// Holds items.
    template <class T>
    class LIB_API Store final : public Base<T> {
      int size_ GUARDED_BY(mutex_) = 0;
      void grow();
     public:
      using Id = long;
      enum class Mode : int { kFast, kSlow LIB_DEPRECATED("no") = 2 };
      static constexpr int kLimit{10};
      LIB_INLINE explicit Store(int size) : size_{size} {}
      ~Store() = default;
      operator bool() const;
      bool operator==(const Store&) const { return true; }
      LIB_MUST_USE const T& at(int i) const LIB_LIFETIME_BOUND;
    };
    template <class T>
    void Store<T>::grow() { auto local = [] { int inner; }; }
    Cart::Cart() : items_(0) {}
    namespace {
    int helper() { return 1; }
    }
    const std::string kKey = "secret";
    }
    LIB_NAMESPACE_END
    TEST(StoreTest, Grows) {}
    TEST_CASE("a store grows") {}
    `,
    `
    2-25 module shop.data exported | namespace shop::data
    4-17 class Store exported documented | class LIB_API Store final : public Base<T>
    6-6 field Store.size_ | int size_
    7-7 method Store.grow | void grow()
    9-9 type Store.Id exported | using Id
    10-10 enum Store.Mode exported | enum class Mode : int
    10-10 constant Store.Mode.kFast exported | kFast
    10-10 constant Store.Mode.kSlow exported | kSlow
    11-11 constant Store.kLimit exported | static constexpr int kLimit
    12-12 method Store.Store exported | explicit Store(int size)
    13-13 method Store.~Store exported | ~Store()
    14-14 method Store.operator bool exported | operator bool() const
    15-15 method Store.operator== exported | bool operator==(const Store&) const
    16-16 method Store.at exported | const T& at(int i) const
    18-19 method Store.grow | void Store<T>::grow()
    20-20 method Cart.Cart exported | Cart::Cart()
    22-22 function helper | int helper()
    24-24 constant kKey exported | const std::string kKey
    27-27 function StoreTest.Grows exported | TEST(StoreTest, Grows)
    28-28 function a store grows exported | TEST_CASE("a store grows")
    `,
  ));

Deno.test("C++ with mixed forms", () =>
  checkSymbols(
    "cpp",
    `
    struct Gate {
      LIB_PRIVATE_UNLESS_TESTED:
      MOCK_METHOD(int, Open, (int key), (override));
      template <class T> auto get(T j) -> decltype(j.template get<T>(), void()) {}
      Gate& operator=(Gate&& other LIB_CAPTURED_BY(this));
      void check() { LIB_TRY { open(); } LIB_CATCH(...) {} }
      friend bool operator<(Gate a, Gate b) { return false; }
    };
    struct URL { URL(int port) {} };
    extern template class Box<4>;
    void LIB_RENAMED(trace)(int level) {}
    enum Error {
    #define XX(name) name,
      ERROR_MAP(XX)
      kLast
    };
    const char* kText = R"(a " { b)";
    DWORD WINAPI Run(LPVOID argument) {}
    static Status __init __boot(void) {}
    void unfinished(int a {
    `,
    `
    1-8 struct Gate exported | struct Gate
    4-4 method Gate.get exported | auto get(T j) -> decltype(j.template get<T>(), void())
    5-5 method Gate.operator= exported | Gate& operator=(Gate&& other LIB_CAPTURED_BY(this))
    6-6 method Gate.check exported | void check()
    7-7 method Gate.operator< exported | bool operator<(Gate a, Gate b)
    9-9 struct URL exported | struct URL
    9-9 method URL.URL exported | URL(int port)
    11-11 function trace exported | void LIB_RENAMED(trace)(int level)
    12-16 enum Error exported | enum Error
    15-15 constant Error.kLast exported | kLast
    17-17 variable kText exported | const char* kText
    18-18 function Run exported | DWORD WINAPI Run(LPVOID argument)
    19-19 function __boot | static Status __init __boot(void)
    `,
  ));
