import { checkSymbols } from "./check.ts";

Deno.test("JavaScript symbols", () =>
  checkSymbols(
    "javascript",
    `
    const fs = require("fs");
    function Queue() { this.peek = function () {}; }
    /** Adds one. */
    Queue.prototype.push = function push(item) {};
    Queue.prototype = { pop() {} };
    class Cache {
      constructor() { this.hits = 0; this.hits = 1; }
      *keys() { return <ul />; }
    }
    const api = { get(url) {}, post: async (url) => {}, retries: 3 };
    exports.parse = (text) => {};
    exports.KEY = "secret";
    module.exports = { Queue, Store: Cache, start() {} };
    (function () { var local = 1; api.put = function () {}; })();
    function broken( {
    `,
    `
    2-2 function Queue exported | function Queue()
    2-2 method Queue.peek | this.peek = function ()
    4-4 method Queue.push exported documented | Queue.prototype.push = function push(item)
    5-5 method Queue.pop exported | pop()
    6-9 class Cache exported | class Cache
    7-7 method Cache.constructor exported | constructor()
    7-7 field Cache.hits exported | this.hits
    8-8 method Cache.keys exported | *keys()
    10-10 constant api | const api
    10-10 method api.get | get(url)
    10-10 method api.post | post: async (url)
    11-11 function parse exported | exports.parse = (text)
    12-12 variable KEY exported | exports.KEY
    13-13 function start exported | start()
    14-14 method api.put | api.put = function ()
    `,
  ));
