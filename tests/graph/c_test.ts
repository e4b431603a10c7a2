import { checkCalls } from "./check.ts";

Deno.test("a C call reaches a definition through a prototype that it can see", () =>
  checkCalls(`
    //# include/lib/store.h
    struct store { int (*flush)(void); };
    typedef struct store store_t;
    int save(store_t *store);
    int now(void);
    extern int count;
    #define MAX(a, b) ((a) > (b) ? (a) : (b))
    //# src/store.c
    #include <lib/store.h>
    int count;
    static int helper(void) { return 1; }
    int hidden(void) { return 1; }
    int save(store_t *store) { return helper() + store->flush(); }
    //                                ^ resolved src/store.c#helper
    //                                                  ^ resolved include/lib/store.h#store.flush
    static struct store table = { .flush = helper };
    //                                     ^ value resolved src/store.c#helper
    //# src/unix/time.c
    int now(void) { return 1; }
    //# src/win/time.c
    int now(void) { return 2; }
    //# src/unix/loop.c
    #include "lib/store.h"
    void loop(void) { now(); }
    //                ^ resolved src/unix/time.c#now
    //# app/main.c
    #include "../include/lib/store.h"
    int main(void) {
      save(0); helper(); hidden(); now();
    //^ resolved src/store.c#save
    //         ^ name-only
    //                   ^ name-only
    //                             ^ name-only
      MAX(count, 2); getenv("HOME");
    //^ resolved include/lib/store.h#MAX
    //    ^ value resolved src/store.c#count
    //               ^ external
    //                       ^ env
    }
    void shadow(int (*save)(int)) { save(1); }
    //                              ^ name-only`));

Deno.test("C++ follows namespaces, classes, pointers, overloads and overrides", () =>
  checkCalls(`
    //# shape.h
    #pragma once
    namespace geo {
    class Shape {
     public:
      virtual int area() const = 0;
      void move(int x);
      void move(int x, int y, int z = 0);
    };
    class Box : public Shape { public: int area() const override; };
    Box* make();
    }
    //# shape.cc
    #include "shape.h"
    namespace geo {
    void Shape::move(int x) { move(x, 0); }
    //                        ^ resolved shape.cc#Shape.move:5
    void Shape::move(int x, int y, int z) {}
    int Box::area() const { this->move(1); }
    //                            ^ resolved shape.cc#Shape.move:3
    Box* make() { return new Box(); }
    //                       ^ type resolved shape.h#Box, construct resolved shape.h#Box
    namespace { void tidy() {} }
    }
    //# main.cc
    #include "shape.h"
    template <class T> void run(std::unique_ptr<geo::Shape> shape, T other) {
      shape->area(); shape.reset(); other.move(1);
    //       ^ resolved shape.h#Shape.area, dispatch shape.cc#Box.area
    //                     ^ external
    //                                    ^ name-only
      auto box = geo::make(); box->area(); geo::tidy();
    //                ^ resolved shape.cc#make
    //                             ^ resolved shape.cc#Box.area
    //                                          ^ name-only
      auto made = std::make_unique<geo::Box>(); made->area();
    //                                                ^ resolved shape.cc#Box.area
    }`));

Deno.test("a stub under #else does not stand for the function that a header declares", () =>
  checkCalls(`
    //# trace.h
    #ifndef TRACE_H
    #define TRACE_H
    #ifdef TRACING
    void trace(int level);
    #else
    static inline void trace(int level) {}
    #endif
    static inline int later(void);
    static inline int later(void) { return 1; }
    #endif
    //# trace.c
    #include "trace.h"
    #ifndef LEVEL
    #define LEVEL 1
    #endif
    void trace(int level) {}
    #ifdef DEBUG
    #endif
    //# main.c
    #include "trace.h"
    void run(void) { trace(later()); }
    //               ^ name-only
    //                     ^ resolved trace.h#later:9`));

Deno.test("a macro that heads a loop is a call, and hides nothing after it", () =>
  checkCalls(`
    //# loop.c
    #define for_each_zone(zone) for (;;)
    void show(void) {
      for_each_zone(zone) {
    //^ resolved loop.c#for_each_zone
        for_each_cpu(cpu)
          total += count(zone, cpu)->pages;
      }
    }
    static void next(void) {}
    void last(void) { next(); }
    //                ^ resolved loop.c#next`));
