import { checkSymbols } from "./check.ts";

Deno.test("Ruby symbols", () =>
  checkSymbols(
    "ruby",
    `
    # A shop.
    module Shop
      LIMIT = 10
      # Keeps things.
      class Disk::Store < Base
        attr_reader :path, :size
        scope :recent, -> { all }
        def save(item) # :nodoc:
          local = 1
        end
        def self.open = new
        class << self
          def build; end
        end
        alias put save
        private def hide; end
        def late; end
        private :late
        private
        def drop; end
      end
      Point = Struct.new(:x) do
        def norm; end
      end
    end
    timeout = 5
    items.each { |item| local = item }
    test "saves an item" do
      local = 1
    end
    `,
    `
    2-25 module Shop exported documented | module Shop
    3-3 constant Shop.LIMIT exported | LIMIT
    5-21 class Shop.Disk.Store exported documented | class Disk::Store < Base
    6-6 field Shop.Disk.Store.path exported | attr_reader :path
    6-6 field Shop.Disk.Store.size exported | attr_reader :size
    7-7 method Shop.Disk.Store.recent exported | scope :recent
    8-10 method Shop.Disk.Store.save exported | def save(item)
    11-11 method Shop.Disk.Store.open exported | def self.open
    13-13 method Shop.Disk.Store.build exported | def build
    15-15 method Shop.Disk.Store.put exported | alias put save
    16-16 method Shop.Disk.Store.hide | def hide
    17-17 method Shop.Disk.Store.late | def late
    20-20 method Shop.Disk.Store.drop | def drop
    22-24 class Shop.Point exported | Point
    23-23 method Shop.Point.norm exported | def norm
    26-26 variable timeout | timeout
    28-30 function saves an item | test "saves an item"
    `,
  ));
