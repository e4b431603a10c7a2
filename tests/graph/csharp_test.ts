import { checkCalls } from "./check.ts";

Deno.test("C# follows usings, partial types, properties, await and extensions", () =>
  checkCalls(`
    //# Store.cs
    namespace Shop.Data;
    public interface IStore { void Save(); }
    public partial class Store : IStore {
      public virtual void Save() { Save(1); }
    //                             ^ resolved More.cs#Store.Save
      public static async Task<Store> Open() => new Store();
    }
    public static class Tools { public static void Wipe(this IStore store) {} }
    //# More.cs
    namespace Shop.Data { public partial class Store { public void Save(int n) {} } }
    //# Usings.cs
    global using Shop.Data;
    //# App.cs
    using static Shop.Data.Tools;
    using Db = Shop.Data.Store;
    class App {
      Store Store { get; }
      async void Run(IStore any, dynamic what, Action Wipe) {
        var db = await Db.Open(); db.Save(2); Store.Wipe();
    //                    ^ resolved Store.cs#Store.Open
    //                               ^ resolved More.cs#Store.Save
    //                                              ^ resolved Store.cs#Tools.Wipe
        any.Save();
    //      ^ resolved Store.cs#IStore.Save, dispatch App.cs#Sub.Save, dispatch Store.cs#Store.Save
        what.Save(); Wipe(); Environment.GetEnvironmentVariable("HOME");
    //       ^ name-only
    //               ^ name-only
    //                                                           ^ env
      }
      void Other() { Wipe(Store); }
    //               ^ resolved Store.cs#Tools.Wipe
    }
    class Sub : Store { public override void Save() { base.Save(); } }
    //                                                     ^ resolved Store.cs#Store.Save`));
