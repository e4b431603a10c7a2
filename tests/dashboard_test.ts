import assert from "node:assert/strict";
import { CLI, tempProject } from "./support_project.ts";

/** util-linux's `script` gives a command a real pseudo-terminal. */
const HAS_SCRIPT = Deno.build.os === "linux" &&
  Deno.env.get("PATH")!.split(":").some((folder) => {
    try {
      return Deno.statSync(`${folder}/script`).isFile;
    } catch {
      return false;
    }
  });

Deno.test("the dashboard is driven in a terminal, and leaves it as it was", {
  ignore: !HAS_SCRIPT,
}, async () => {
  using tree = tempProject({
    "pay.ts": "export function refundOrder() {\n  return '\x1b]0;pwn';\n}\n",
  });
  await using project = await tree.open();
  await project.memoryAdd({
    kind: "adr",
    title: "退款 \x1b]0;pwn\x07 rules",
    body: "Never twice.",
    link: "file:gone.ts",
  });
  const line = 'stty rows 24 cols 80; was=$(stty -g); "$DENO" run -A "$CLI" view; ' +
    'echo "code $?"; [ "$was" = "$(stty -g)" ] && echo restored';
  await using terminal = new Deno.Command("script", {
    args: ["-qec", line, "/dev/null"],
    cwd: tree.root,
    clearEnv: true,
    env: {
      ...tree.env,
      TERM: "xterm",
      SHELL: "/bin/sh",
      NO_COLOR: "1",
      DENO: Deno.execPath(),
      CLI,
    },
    stdin: "piped",
    stdout: "piped",
    signal: AbortSignal.timeout(120_000),
  }).spawn();
  const keys = terminal.stdin.getWriter();
  const screen = terminal.stdout.pipeThrough(new TextDecoderStream()).getReader();
  let all = "", seen = 0;
  async function expect(...texts: string[]): Promise<void> {
    while (!texts.every((text) => all.includes(text, seen))) {
      const { value } = await screen.read();
      assert(value !== undefined, `Never saw ${texts}, but:\n${all.slice(-2500)}`);
      all += value;
    }
    seen = Math.max(...texts.map((text) => all.indexOf(text, seen)));
  }
  const press = (text: string) => keys.write(new TextEncoder().encode(text));

  await expect("no index", "退款 ?]0;pwn? rules", "1 stale", "file:gone.ts is gone");
  await press("R");
  await expect("up to date", "typescript", "Indexed: 1 added");
  await project.memoryAdd({ kind: "plan", title: "From another process", body: "" });
  await expect("From another process", "2 of 2");
  await press("k\r");
  await expect(".memory.md", "esc back");
  await press("/refundOrder\r");
  await expect("pay.ts:1", "return '?]0;pwn'");
  await press("\x1b");
  await expect("Memories");
  await press("?");
  await expect("show or hide this help");
  await press("q");
  await expect("\x1b[?1049l", "code 0", "restored");
  assert(!all.includes("\x1b]"));
  await keys.close();
  await screen.cancel();
});

Deno.test("without a terminal, view names the commands that print the same", async () => {
  using tree = tempProject();
  const { code, stderr } = await tree.run(["view"]);
  assert.equal(code, 2);
  assert.match(stderr, /dowse status/);
});
