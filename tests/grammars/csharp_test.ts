import { checkSymbols } from "./check.ts";

Deno.test("C# symbols", () =>
  checkSymbols(
    "csharp",
    `
    namespace Shop.Data;
    /// <summary>Holds items.</summary>
    [Serializable]
    public class Store<T> : Base
    {
        public const string Key = "secret", Other = "x";
        int size;
        public int Count { get; set; } = 1;
        public event Action Changed;
        public Store() : base(1) { var local = 1; }
        public T this[int i] => items[i];
        public static Store<T> operator +(Store<T> a, T b) => a;
    #if MODERN
        public void Save(Span<T> items) {
    #else
        public void Save(T[] items) {
    #endif
            void Flush() {}
        }
    }
    public interface ISaver { void Save(); }
    public record struct Point(int X);
    enum Mode { Fast = 1 }
    public delegate void Handler(int code);
    `,
    `
    1-24 module Shop.Data exported | namespace Shop.Data
    3-20 class Store exported documented | public class Store<T> : Base
    6-6 constant Store.Key exported | public const string Key
    6-6 constant Store.Other exported | public const string Other
    7-7 field Store.size | int size
    8-8 field Store.Count exported | public int Count
    9-9 field Store.Changed exported | public event Action Changed
    10-10 method Store.Store exported | public Store()
    11-11 method Store.this[] exported | public T this[int i]
    12-12 method Store.operator+ exported | public static Store<T> operator +(Store<T> a, T b)
    14-19 method Store.Save exported | public void Save(Span<T> items)
    18-18 function Store.Save.Flush | void Flush()
    21-21 interface ISaver exported | public interface ISaver
    21-21 method ISaver.Save exported | void Save()
    22-22 struct Point exported | public record struct Point(int X)
    22-22 field Point.X exported | int X
    23-23 enum Mode | enum Mode
    23-23 constant Mode.Fast | Fast
    24-24 type Handler exported | public delegate void Handler(int code)
    `,
  ));

Deno.test("C# that writes through pointers", () =>
  checkSymbols(
    "csharp",
    `
    unsafe class Bytes
    {
        void Copy(byte* to, byte* from)
        {
            *(int*)(to + 0) = *(int*)(from + 0);
            *to++ = 1;
        }
        void Clear() {}
    }
    `,
    `
    1-9 class Bytes | unsafe class Bytes
    3-7 method Bytes.Copy | void Copy(byte* to, byte* from)
    8-8 method Bytes.Clear | void Clear()
    `,
  ));
