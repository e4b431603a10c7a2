import { checkSymbols } from "./check.ts";

Deno.test("Lua symbols", () =>
  checkSymbols(
    "lua",
    `
    local M = {}
    local LIMIT <const>, other = 10, 2
    local util = require("util")
    --- Opens.
    function M.open(path) local inner = 1 end
    function M.Store:save(item) end
    local function drop() end
    M.close = function(a) end
    M.defaults = { git = { depth = 1 }, on_save = function() end }
    function global() end
    return M
    `,
    `
    1-1 variable M exported | local M
    2-2 constant LIMIT | local LIMIT
    2-2 variable other | local other
    5-5 function M.open exported documented | function M.open(path)
    6-6 method M.Store.save exported | function M.Store:save(item)
    7-7 function drop | local function drop()
    8-8 function M.close exported | function M.close(a)
    9-9 field M.defaults exported | M.defaults
    9-9 field M.defaults.git exported | git
    9-9 field M.defaults.git.depth exported | depth
    9-9 function M.defaults.on_save exported | function on_save()
    10-10 function global exported | function global()
    `,
  ));
