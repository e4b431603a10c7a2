import { checkSymbols } from "./check.ts";

Deno.test("PHP symbols", () =>
  checkSymbols(
    "php",
    `
    <?php
    namespace App\\Models;
    const LIMIT = 10, OTHER = 2;
    define('DEBUG', true);
    $config = [];
    /** Keeps things. */
    #[Entity]
    final class Store extends Base {
        private const KEY = 'secret';
        public ?int $size = 1;
        public function __construct(private Disk $disk) {}
        /** Writes. */
        #[Route('/')]
        protected function save(Item $item): void { $local = 1; }
    }
    interface Saves { function save(); }
    trait Logs {}
    enum Suit: string { case Hearts = 'h'; }
    function helper() { return new class { function run() {} }; }
    `,
    `
    3-3 constant LIMIT exported | const LIMIT
    3-3 constant OTHER exported | const OTHER
    4-4 constant DEBUG exported | define('DEBUG')
    5-5 variable config exported | $config
    7-15 class Store exported documented | final class Store extends Base
    9-9 constant Store.KEY | private const KEY
    10-10 field Store.size exported | public ?int $size
    11-11 method Store.__construct exported | public function __construct(private Disk $disk)
    11-11 field Store.disk | private Disk $disk
    13-14 method Store.save exported documented | protected function save(Item $item): void
    16-16 interface Saves exported | interface Saves
    16-16 method Saves.save exported | function save()
    17-17 trait Logs exported | trait Logs
    18-18 enum Suit exported | enum Suit: string
    18-18 constant Suit.Hearts exported | case Hearts
    19-19 function helper exported | function helper()
    19-19 method helper.run | function run()
    `,
  ));
