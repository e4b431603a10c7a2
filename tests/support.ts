import { dirname, join } from "node:path";

/** A temporary folder holding `files`, removed at the end of the `using` block. */
export function tempTree(files: Record<string, string | Uint8Array> = {}) {
  const root = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "dowse-test-" }));
  const tree = {
    root,
    path: (path: string) => join(root, path),
    write(path: string, content: string | Uint8Array) {
      Deno.mkdirSync(dirname(tree.path(path)), { recursive: true });
      if (typeof content === "string") Deno.writeTextFileSync(tree.path(path), content);
      else Deno.writeFileSync(tree.path(path), content);
    },
    remove: (path: string) => Deno.removeSync(tree.path(path), { recursive: true }),
    git(...args: string[]) {
      const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
      const run = new Deno.Command("git", { args: [...identity, ...args], cwd: root }).outputSync();
      if (!run.success) throw new Error(new TextDecoder().decode(run.stderr));
      return new TextDecoder().decode(run.stdout);
    },
    [Symbol.dispose]: () => Deno.removeSync(root, { recursive: true }),
  };
  for (const [path, content] of Object.entries(files)) tree.write(path, content);
  return tree;
}
