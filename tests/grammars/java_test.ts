import { checkSymbols } from "./check.ts";

Deno.test("Java symbols", () =>
  checkSymbols(
    "java",
    `
    package shop;
    /** Holds items. */
    @Entity(name = "store")
    public class Store<T> extends Base {
      public static final String KEY = "secret", OTHER = "x";
      private int size;
      Store() { int local = 1; }
      /** Saves one. */
      @Override
      public void save(T item) throws IOException {
        run(new Runnable() { public void run() {} });
      }
      public interface Listener { int MAX = 1; void changed(); }
      public enum Mode { FAST(1), SLOW }
    }
    record Point(int x) {}
    @interface Audited { String by() default "me"; }
    `,
    `
    3-15 class Store exported documented | public class Store<T> extends Base
    5-5 constant Store.KEY exported | public static final String KEY
    5-5 constant Store.OTHER exported | public static final String OTHER
    6-6 field Store.size | private int size
    7-7 method Store.Store | Store()
    9-12 method Store.save exported documented | public void save(T item) throws IOException
    11-11 method Store.save.run | public void run()
    13-13 interface Store.Listener exported | public interface Listener
    13-13 constant Store.Listener.MAX exported | int MAX
    13-13 method Store.Listener.changed exported | void changed()
    14-14 enum Store.Mode exported | public enum Mode
    14-14 constant Store.Mode.FAST exported | FAST
    14-14 constant Store.Mode.SLOW exported | SLOW
    16-16 class Point | record Point(int x)
    16-16 field Point.x | int x
    17-17 annotation Audited | @interface Audited
    17-17 method Audited.by | String by()
    `,
  ));
