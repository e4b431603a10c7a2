// A language server that behaves as its first argument says, and notes its pid in the second.
import { createMessageConnection } from "vscode-jsonrpc/node";

const [habit, pidFile, outsider] = Deno.args;
Deno.writeTextFileSync(pidFile, `${Deno.pid}\n`, { append: true });

if (habit === "crashes") {
  console.error("out of cheese");
  Deno.exit(3);
} else if (habit === "hangs") setInterval(() => {}, 1000);
else if (habit === "babbles") {
  console.log("Content-Type: nonsense\r\n\r\n"), setInterval(() => {}, 1000);
} else {
  const connection = createMessageConnection(process.stdin, process.stdout);
  const progress = (kind: string) =>
    connection.sendNotification("$/progress", { token: 1, value: { kind, title: "Loading" } });
  let loaded = false;
  connection.onRequest("initialize", () => ({ capabilities: {} }));
  connection.onNotification("initialized", () => {
    progress("begin");
    setTimeout(() => (loaded = true, progress("end")), 1000);
  });
  connection.onRequest("textDocument/references", ({ textDocument: { uri }, position }) => {
    const at = (uri: string, line: number) => ({ uri, range: { start: { line, character: 0 } } });
    const beside = (name: string) => new URL(name, uri).href;
    const uses = [at(beside("late.py"), 0), at(beside(".env"), 0), at(`file://${outsider}`, 0)];
    return [{ uri, range: { start: position } }, ...loaded ? uses : []];
  });
  connection.onNotification("exit", () => Deno.exit());
  connection.listen();
}
