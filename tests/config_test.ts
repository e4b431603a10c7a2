import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { KEY_NAMES, KEYS, variableOf } from "../src/config/keys.ts";
import {
  defaultSettings,
  ensureProjectFolder,
  loadConfig,
  removeProjectSettings,
  saveGlobalSettings,
  writeProjectSettings,
} from "../src/config/mod.ts";
import { tempTree } from "./support.ts";

const GLOBAL = "home/.dowse/global_settings.yml", PROJECT = "home/app/.dowse/settings.yml";

/** A home folder with the project `app` in it. */
function machine(files = {}) {
  const tree = tempTree({ "home/app/src/a.py": "", ...files });
  const load = ({ env, ...options } = {}) =>
    loadConfig({
      cwd: tree.path("home/app"),
      env: { HOME: tree.path("home"), ...env },
      ...options,
    });
  return { ...tree, load };
}

async function configOf(files, options?) {
  using tree = machine(files);
  return await tree.load(options);
}

Deno.test("with nothing set, the defaults hold and the device embeds", async () => {
  using tree = machine();
  const storePath = tree.path("home/app/.dowse/store.db");
  assert.deepEqual(await tree.load(), {
    root: tree.path("home/app"),
    settings: { ...defaultSettings(), embedding_provider: "device", store_path: storePath },
    storePath,
    home: tree.path("home/.dowse"),
    globalPath: tree.path(GLOBAL),
    projectPath: tree.path(PROJECT),
    warnings: [],
  });
});

Deno.test("later layers win: user, project, variables, flags, caller", async () => {
  const { settings } = await configOf({
    [GLOBAL]: "max_chunks: 1\nmax_total_chunks: 1\nwrite_batch_size: 1\nembedding_model: user",
    [PROJECT]: "max_total_chunks: 2\nwrite_batch_size: 2",
  }, {
    env: {
      DOWSE_WRITE_BATCH_SIZE: "3",
      DOWSE_MODEL: "variable",
      DOWSE_BASE_URL: "http://localhost:1/v1/",
    },
    model: "flag",
    dimensions: "4",
    settings: { embedding_dimensions: 5 },
  });
  assert.partialDeepStrictEqual(settings, {
    max_chunks: 1,
    max_total_chunks: 2,
    write_batch_size: 3,
    embedding_model: "flag",
    embedding_dimensions: 5,
    embedding_provider: "custom",
    embedding_base_url: "http://localhost:1/v1",
  });
});

Deno.test("values are read as people write them, in any saved form", async () => {
  const text =
    "\ufeffsemantic: off\r\npoll_interval: 1.5s\r\nmax_file_size: 2 MiB\r\nencoding: latin1\r\n" +
    "languages: [PY, ts]\r\nextensions: {INC: php}\r\nexclude_patterns: '*.{a,b}, gen/'\r\nbackend:\r\n" +
    "language_servers: {go: false, py: pylsp -v}";
  for (const content of [text, Buffer.from(text, "utf16le")]) {
    const { settings, warnings } = await configOf({ [GLOBAL]: content });
    assert.deepEqual(warnings, []);
    assert.partialDeepStrictEqual(settings, {
      semantic: false,
      poll_interval: 1500,
      max_file_size: 2097152,
      encoding: "windows-1252",
      languages: ["python", "typescript"],
      extensions: { ".inc": "php" },
      exclude_patterns: ["*.{a,b}", "gen/"],
      backend: "auto",
      language_servers: { go: false, python: { command: ["pylsp", "-v"] } },
    });
  }
});

Deno.test("a bad tuning value or unknown key warns, naming file and key", async () => {
  const { settings, warnings } = await configOf({ [PROJECT]: "poll_interval: soon\ncolour: red" });
  assert.equal(settings.poll_interval, 5000);
  assert.match(warnings[0], /poll_interval "soon" in .*settings\.yml/);
  assert.match(warnings[1], /unknown setting "colour" in .*settings\.yml/);
});

Deno.test("a bad file, or a bad value for what is indexed or sent, is an error without secrets", async () => {
  const cases = {
    "max_file_size: big": /max_file_size "big" in .*global_settings/,
    "languages: [klingon]": /languages \["klingon"\]/,
    "embedding_provider: custom": /no endpoint/,
    "embedding_base_url: https://me:hunter2@localhost": /embedding_base_url in/,
    "embedding_api_key: [hunter2]": /embedding_api_key in/,
    "a: 1\nembedding_api_key: hunter2: x": /invalid YAML on line 2/,
    "exclude_patterns: [*.log]": /alias/,
    "- a list": /not a mapping/,
    "a\0:\0": /UTF-16/,
  };
  for (const [text, message] of Object.entries(cases)) {
    await assert.rejects(configOf({ [GLOBAL]: text }), (error) => {
      assert.match(error.message, message);
      return !Deno.inspect(error).includes("hunter2");
    });
  }
  await assert.rejects(configOf({}, { dimensions: "wide" }), {
    kind: "usage",
    message: /--dimensions/,
  });
  await assert.rejects(configOf({}, { projectConfig: "typo.yml" }), { message: /no such file/ });
  assert.deepEqual((await configOf({}, { globalConfig: "new.yml", creating: true })).warnings, []);
});

Deno.test("a repository cannot set what is the user's alone", async () => {
  const names = [...KEY_NAMES.filter((name) => KEYS[name].role === "user"), "memory_dir"];
  using tree = machine();
  const clean = await tree.load();
  tree.write(PROJECT, names.map((name) => `${name}: ../elsewhere`).join("\n"));
  const { settings, warnings } = await tree.load();
  assert.deepEqual(settings, clean.settings);
  assert.deepEqual(warnings.map((warning) => warning.split(" ")[1]), names);
  for (const name of ["embedding_base_url", "embedding_model", "language_servers", "store_path"]) {
    assert.ok(names.includes(name));
  }
  tree.write(PROJECT, "memory_dir: docs/notes");
  assert.equal((await tree.load()).settings.memory_dir, tree.path("home/app/docs/notes"));
});

Deno.test("a repository that names another endpoint is embedded on the device", async () => {
  const user = "embedding_provider: openai\nembedding_api_key: key\nembedding_model: large";
  const chosen = async (project) => {
    const { settings } = await configOf({ [GLOBAL]: user, [PROJECT]: project });
    return [settings.embedding_provider, settings.embedding_model, settings.embedding_api_key];
  };
  assert.deepEqual(await chosen("embedding_provider: openai"), ["openai", "large", "key"]);
  for (const project of ["embedding_provider: ollama", "embedding_base_url: http://localhost:1"]) {
    assert.deepEqual(await chosen(project), ["device", undefined, undefined]);
  }
});

Deno.test("the root is the named one, else the agent's, else the worktree's top", async () => {
  using tree = machine({ "home/other/a": "" });
  tree.git("init", "-q", "home/app");
  const from = {
    cwd: tree.path("home/app/src"),
    env: { CLAUDE_PROJECT_DIR: tree.path("home/other") },
  };
  const rootOf = async (options) => (await tree.load({ ...from, ...options })).root;
  assert.equal(await rootOf({}), tree.path("home/app"));
  assert.equal(await rootOf({ serving: true }), tree.path("home/other"));
  assert.equal(await rootOf({ serving: true, projectRoot: "." }), tree.path("home/app/src"));
  await assert.rejects(rootOf({ projectRoot: "none" }), { code: "bad-root" });
  assert.equal(
    (await tree.load({ ...from, storePath: "s.db" })).storePath,
    tree.path("home/app/src/s.db"),
  );
});

Deno.test("home and / are refused unless named, and dotfiles in git do not widen a root", async () => {
  using tree = machine();
  tree.git("init", "-q", "home");
  for (const cwd of [tree.path("home"), "/"]) {
    await assert.rejects(tree.load({ cwd }), { code: "root-too-wide" });
  }
  assert.equal((await tree.load({ projectRoot: "~" })).root, tree.path("home"));
  assert.equal((await tree.load()).root, tree.path("home/app"));
});

Deno.test("a .dowse that links out of the root is neither read nor written", async () => {
  for (const link of [".dowse", ".dowse/settings.yml", ".dowse/store.db"]) {
    using tree = machine({ "outside/kept": "" });
    if (link !== ".dowse") Deno.mkdirSync(tree.path("home/app/.dowse"));
    Deno.symlinkSync(
      tree.path(link === ".dowse" ? "outside" : "outside/new"),
      tree.path(`home/app/${link}`),
    );
    await assert.rejects(tree.load(), { code: "link-leaves-root" });
    assert.throws(() => ensureProjectFolder(tree.path("home/app")), { code: "link-leaves-root" });
    assert.deepEqual([...Deno.readDirSync(tree.path("outside"))].map(({ name }) => name), ["kept"]);
  }
});

Deno.test("git sees nothing of .dowse but the settings, which are never overwritten", async () => {
  using tree = machine();
  tree.git("init", "-q", "home/app");
  const status = () => tree.git("-C", "home/app", "status", "--porcelain", "-uall", ".dowse");
  const config = await tree.load();
  ensureProjectFolder(config.root);
  tree.write("home/app/.dowse/store.db", "");
  assert.equal(status(), "");
  assert.equal(writeProjectSettings(config), true);
  assert.equal(status(), "?? .dowse/settings.yml\n");

  const uncommented = Deno.readTextFileSync(config.projectPath).replace(/^# (?=[a-z_]+:)/gm, "");
  tree.write(PROJECT, uncommented);
  assert.deepEqual(await tree.load(), config);
  assert.equal(writeProjectSettings(config), false);
  assert.equal(Deno.readTextFileSync(config.projectPath), uncommented);
  assert.deepEqual([removeProjectSettings(config), removeProjectSettings(config)], [true, false]);
});

Deno.test("saving the user's settings keeps comments and other keys, and is private", async () => {
  for (
    const before of [undefined, "# mine\n", "# mine\nmax_chunks: 7 # few\nembedding_model: old\n"]
  ) {
    using tree = machine(before ? { [GLOBAL]: before } : {});
    await saveGlobalSettings(await tree.load(), {
      embedding_api_key: "a: #b",
      embedding_model: undefined,
    });
    const { settings, globalPath } = await tree.load();
    assert.deepEqual([settings.embedding_api_key, settings.embedding_model], ["a: #b", undefined]);
    assert.equal(Deno.statSync(globalPath).mode & 0o777, 0o600);
    for (const line of before?.split("\n").slice(0, 2) ?? []) {
      assert.ok(Deno.readTextFileSync(globalPath).includes(line), line);
    }
  }
});

Deno.test("docs/settings.md lists exactly the keys, with who may set each", () => {
  const page = Deno.readTextFileSync(new URL("../docs/settings.md", import.meta.url));
  const rows = [...page.matchAll(/^\| `([a-z_]+)` +\|[^|]*\| (user|content|tuning) /gm)];
  assert.deepEqual(
    rows.map((row) => row.slice(1)),
    KEY_NAMES.map((name) => [name, KEYS[name].role]),
  );
  for (const name of KEY_NAMES) if (KEYS[name].variable) assert.ok(page.includes(variableOf(name)));
});
