import { checkSymbols } from "./check.ts";

Deno.test("Elixir symbols", () =>
  checkSymbols(
    "elixir",
    `
    defmodule Shop.Store do
      @moduledoc "Keeps things."
      @limit 10
      defstruct [:path, size: 0]
      @typedoc "An id."
      @type id(a) :: integer
      @callback load(id) :: term

      @doc "Writes."
      @spec save(term) :: :ok when a: b
      def save(nil), do: :ok
      # The usual case.
      def save(item) when is_map(item) do
        local = 1
      end
      defp drop, do: nil
      defmacro a <~> b, do: a
      defguard is_id(x) when x > 0
      defdelegate size(x), to: Map
    end
    defprotocol Saves do
      def save(item)
    end
    defimpl Saves, for: Shop.Store do
      def save(_), do: :ok
    end
    `,
    `
    1-20 module Shop.Store exported documented | defmodule Shop.Store
    3-3 constant Shop.Store.limit | @limit
    4-4 field Shop.Store.path exported | path
    4-4 field Shop.Store.size exported | size
    5-6 type Shop.Store.id exported documented | @type id(a)
    7-7 method Shop.Store.load exported | @callback load(id) :: term
    9-15 function Shop.Store.save exported documented | def save(nil)
    16-16 function Shop.Store.drop | defp drop
    17-17 macro Shop.Store.<~> exported | defmacro a <~> b
    18-18 macro Shop.Store.is_id exported | defguard is_id(x)
    19-19 function Shop.Store.size exported | defdelegate size(x)
    21-23 interface Saves exported | defprotocol Saves
    22-22 method Saves.save exported | def save(item)
    24-26 impl Shop.Store exported | defimpl Saves, for: Shop.Store
    25-25 method Shop.Store.save exported | def save(_)
    `,
  ));
