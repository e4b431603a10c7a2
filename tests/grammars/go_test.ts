import { checkSymbols } from "./check.ts";

Deno.test("Go symbols", () =>
  checkSymbols(
    "go",
    `
    package store

    // Limit bounds a page.
    const Limit = 10
    const (
      // A is first.
      A, b = iota, 2
    )
    var Open = func(path string) error { var local = 1 }
    var _ Saver = (*Store)(nil)

    // Store holds items.
    type Store[T any] struct {
      *sync.Mutex
      // Sizes.
      Min, max int \`json:"min"\`
    }
    type Saver interface { Save() error }
    type ID int
    type Key = string

    // Save writes.
    func (s *Store[T]) Save() error {
      cases := []struct{ name string }{}
    }
    func helper() {}
    `,
    `
    4-4 constant Limit exported documented | const Limit
    7-7 constant A exported documented | const A, b
    7-7 constant b documented | const A, b
    9-9 function Open exported | var Open = func(path string) error
    13-17 struct Store exported documented | type Store[T any] struct
    14-14 field Store.Mutex exported | *sync.Mutex
    16-16 field Store.Min exported documented | Min, max int
    16-16 field Store.max documented | Min, max int
    18-18 interface Saver exported | type Saver interface
    18-18 method Saver.Save exported | Save() error
    19-19 type ID exported | type ID int
    20-20 type Key exported | type Key
    23-25 method Store.Save exported documented | func (s *Store[T]) Save() error
    26-26 function helper | func helper()
    `,
  ));
