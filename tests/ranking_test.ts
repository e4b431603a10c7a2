import assert from "node:assert/strict";
import { mockEndpoint } from "./support_endpoint.ts";
import { tempProject } from "./support_project.ts";

const RETRY = "def retry_request(request):\n    return backoff(request)\n";

const FILES = {
  "src/client.py": RETRY,
  "src/caller.py": `def main():\n${"    retry_request(Session())\n".repeat(5)}`,
  "src/state.py": "class Session:\n    pass\n",
  "src/other.py": "session = None\n",
  "src/errors.py": `def check(user):\n    raise Error("could not find the user in any group")\n`,
  "src/user_group.py": "def find_user_group(user, group):\n    return any(user)  # could not\n",
  "src/billing.py": "def charge(invoice):\n    return invoice\n",
  "src/garage.py": "def automobile():\n    pass\n",
  "src/shapes.py": Array.from({ length: 9 }, (_, i) => `def draw_${i}():\n    paint()\n`).join(
    "\n",
  ),
  "src/canvas.py": "def draw():\n    paint()\n",
  "src/sprite.py": "def draw_sprite():\n    paint()\n",
  "tests/test_client.py": RETRY.replace("def ", "def test_"),
  "examples/client.py": RETRY,
  "vendor/lib/client.py": RETRY,
  "CHANGELOG.md": "# 1.0\n\n- Retry a request with backoff\n",
  "README.md": "# Install\n\nUnpack the tarball.\n",
};

Deno.test("ranking", async (t) => {
  using tree = tempProject(FILES, [["car", "automobile", "vehicle"], ["payment", "invoice"]]);
  await using project = await tree.open();
  const first = async (query: string) => (await project.search({ query })).hits[0];

  for (
    const [rule, query, path] of [
      ["a definition is above its uses", "retry_request", "src/client.py"],
      ["a type is above a variable of its name", "Session", "src/state.py"],
      ["source is above copies and change logs", "retry a request with backoff", "src/client.py"],
      ["tests come first when asked for", "tests for request backoff", "tests/test_client.py"],
      ["examples come first when asked for", "example of request backoff", "examples/client.py"],
      ["a test is found by its name", "test_retry_request", "tests/test_client.py"],
      ["a document is found", "unpack the tarball", "README.md"],
      [
        "a message is found where it is raised",
        "could not find the user in any group",
        "src/errors.py",
      ],
      [
        "a stack trace names its file",
        'File "/srv/app/src/billing.py", line 2, in charge',
        "src/billing.py",
      ],
      [
        "an error's type is no part of its message",
        "LookupError: could not find the user",
        "src/errors.py",
      ],
      [
        "one known word is enough in a small project",
        "unzip compressed archive or tarball",
        "README.md",
      ],
      ["an abbreviation is its word", "retry req", "src/client.py"],
      ["meaning is above a weak keyword", "vehicle car return", "src/garage.py"],
    ]
  ) await t.step(rule, async () => assert.equal((await first(query)).path, path));

  await t.step("a chunk is found by meaning alone, and says so", async () => {
    const { hits } = await project.search({ query: "payment" });
    assert.deepEqual(hits.map(({ name, why }) => [name, why]), [["charge", "meaning"]]);
    assert.equal((await project.search({ query: "payment", path: "tests" })).hits.length, 0);
  });

  await t.step("one file does not crowd out others, yet all its hits follow", async () => {
    const { hits } = await project.search({ query: "draw and paint", limit: 50 });
    assert.equal(new Set(hits.slice(0, 3).map(({ path }) => path)).size, 3);
    assert.equal(hits.filter(({ path }) => path === "src/shapes.py").length, 9);
  });

  await t.step("cosine_floor decides what matches by meaning", async () => {
    await using strict = await tree.open({ settings: { cosine_floor: 1 } });
    assert.deepEqual((await strict.search({ query: "payment" })).hits, []);
  });
});

Deno.test("meaning does not depend on a model's range of cosines", async () => {
  using tree = tempProject(FILES);
  for (const shared of [0, 3]) {
    await using endpoint = mockEndpoint();
    // Each text has a direction of its own, and one that all share. Two texts share a topic too.
    let own = 1;
    endpoint.fault = ({ body }) =>
      Response.json({
        data: body.input.map((text, index) => {
          const direction = (seed: number, i: number) => Math.sin(seed * 7919 * (i + 1) ** 1.5);
          const topic = /charge|money/.test(text) ? 1.5 : 0, seed = own += 1;
          const embedding = Array.from(
            { length: 256 },
            (_, i) => direction(seed, i) + topic * direction(1, i) + shared * direction(0.5, i),
          );
          return { index, embedding };
        }),
      });
    await using project = await tree.open({
      baseUrl: endpoint.url,
      model: "mock",
      storePath: tree.home.path(`${shared}.db`),
    });
    await project.index({});
    const names = async (query: string) =>
      (await project.search({ query })).hits.map((h) => h.name);
    assert.deepEqual(await names("money"), ["charge"]);
    assert.equal((await names("collect money paint"))[0], "charge");
    assert.deepEqual(await names("zzqx"), []);
  }
});
