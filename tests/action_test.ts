import assert from "node:assert/strict";
import { delimiter, dirname, join } from "node:path";
import { CHECKOUT, run } from "../scripts/shell.ts";
import { tempProject } from "./support_project.ts";

Deno.test("the action's script builds on the last store, and survives a bad one", async () => {
  using project = tempProject({ "a.py": "def first(): pass\n", "b.py": "def second(): pass\n" });
  const env = {
    ...project.env,
    PATH: dirname(Deno.execPath()) + delimiter + project.env.PATH,
    PROJECT_ROOT: ".",
    STORE_FOLDER: project.home.path("cache"),
    GITHUB_OUTPUT: project.home.path("output"),
  };
  const script = join(CHECKOUT, ".github/actions/index/index.sh");
  const act = () => run(["bash", script], { cwd: project.root, env, clearEnv: true });
  project.home.write("cache/store.db", "not a store");
  assert.match(await act(), /2 added/);
  project.write("b.py", "def third(): pass\n");
  assert.match(await act(), /0 added, 1 changed, 0 removed, 1 unchanged/);
  assert.match(Deno.readTextFileSync(env.GITHUB_OUTPUT), /^store=.*cache.store\.db$/m);
});
