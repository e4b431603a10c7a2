import { checkSymbols } from "./check.ts";

Deno.test("Haskell symbols", () =>
  checkSymbols(
    "haskell",
    `
    -- | A shop.
    module Shop.Store (save, Store(..), Saves(put), (<+>), module X) where
    import Data.List
    -- | Keeps things.
    data Store a = Store { path, dir :: String, size :: Int } | Empty | Int :+ Int
    newtype Id = Id { un :: Int }
    type Name = String
    data G a where
      GA :: Int -> G Int
    type family F a
    class Eq a => Saves a where
      -- | Puts.
      put :: a -> IO ()
      put _ = pure ()
    instance Show a => Saves (Store a) where
      put _ = pure ()
    -- | Writes.
    save :: Store a -> IO ()
    {-# INLINE save #-}
    save Empty = pure ()
    save s | ok = go
      where go = pure ()

    -- | The most.
    limit = 10
    (<+>) :: Int -> Int -> Int
    a <+> b = a
    class Sized a where
      width, height :: a -> Int
    pattern P :: Int
    pattern P = 1
    foreign import ccall "sin" c_sin :: Double -> Double
    `,
    `
    2-2 module Shop.Store exported documented | module Shop.Store
    5-5 type Store exported documented | data Store a
    5-5 field Store.path exported | path :: String
    5-5 field Store.dir exported | dir :: String
    5-5 field Store.size exported | size :: Int
    5-5 constant Store.Empty exported | Empty
    5-5 constant Store.:+ exported | Int :+ Int
    6-6 type Id | newtype Id
    6-6 field Id.un | un :: Int
    7-7 type Name | type Name
    8-9 type G | data G a
    9-9 constant G.GA | GA :: Int -> G Int
    10-10 type F | type family F a
    11-14 trait Saves exported | class Eq a => Saves a
    13-14 method Saves.put exported documented | put :: a -> IO ()
    15-16 impl Store exported | instance Show a => Saves (Store a)
    16-16 method Store.put exported | put _
    18-22 function save exported documented | save :: Store a -> IO ()
    25-25 constant limit documented | limit
    26-27 function <+> exported | (<+>) :: Int -> Int -> Int
    28-29 trait Sized | class Sized a
    29-29 method Sized.width | width, height :: a -> Int
    29-29 method Sized.height | width, height :: a -> Int
    30-30 constant P | pattern P :: Int
    32-32 function c_sin | c_sin :: Double -> Double
    `,
  ));
