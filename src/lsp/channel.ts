import { Readable, Writable } from "node:stream";
import {
  createMessageConnection,
  type MessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-jsonrpc/node";
import { endsWithin } from "../call.ts";
import { DowseError } from "../errors.ts";
import { swallowed } from "../log.ts";
import { ifPossible } from "../real_path.ts";
import { type ProcessOptions, startProcess } from "../subprocess.ts";

/** A running server, and the JSON-RPC connection to it. */
export interface Channel {
  connection: MessageConnection;
  /** Aborted, with the reason, when the server has ended. */
  ended: AbortSignal;
  stop(): Promise<void>;
}

const TIE = ["--pdeathsig", "KILL", "--"];
const GRACE_MS = 500;

/** Whether the kernel can end a child when we die, even if it never reads its closed input. */
async function canTie({ root, cwd }: ProcessOptions): Promise<boolean> {
  const probe = ifPossible(() =>
    startProcess("setpriv", [...TIE, "true"], { root, cwd, stdout: "null", stderr: "null" })
  );
  return (await probe?.status)?.success ?? false;
}

async function lastWords(stream: ReadableStream<Uint8Array>): Promise<string> {
  const decoder = new TextDecoder();
  let tail = "";
  for await (const bytes of stream) tail = (tail + decoder.decode(bytes)).slice(-300);
  return tail.trim().split("\n").at(-1)!;
}

/** Starts a server. The caller adds its handlers, then calls `connection.listen()`. */
export async function openChannel(
  name: string,
  command: string[],
  options: ProcessOptions,
): Promise<Channel> {
  const [program, ...args] = await canTie(options) ? ["setpriv", ...TIE, ...command] : command;
  const child = startProcess(program, args, { ...options, stdin: "piped" });
  const input = child.stdin.getWriter(), ending = new AbortController();
  const output = Readable.fromWeb(child.stdout as Parameters<typeof Readable.fromWeb>[0]);
  const reader = new StreamMessageReader(output);
  reader.partialMessageTimeout = 0;
  // A failed write means that the server has ended, which its exit reports.
  const sink = new Writable({
    write: (bytes, _encoding, done) => void input.write(bytes).catch(() => {}).then(() => done()),
  });
  const connection = createMessageConnection(reader, new StreamMessageWriter(sink));
  const kill = (): void => ifPossible(() => child.kill("SIGKILL"));
  connection.onError(([error]) => (swallowed(`reading from ${name}`, error), kill()));

  const said = lastWords(child.stderr).catch(() => "");
  const exited = child.status.then(async ({ code }) => {
    const words = await endsWithin(said, GRACE_MS) ? await said : "";
    const message = `${name} ended with code ${code}${words && `: ${words}`}`;
    ending.abort(new DowseError("server-ended", message));
    connection.dispose();
    output.destroy();
    input.abort().catch(() => {});
  });
  return {
    connection,
    ended: ending.signal,
    async stop() {
      const leave = async (): Promise<void> => {
        await connection.sendRequest("shutdown");
        await connection.sendNotification("exit");
        await input.close();
      };
      leave().catch(() => {});
      if (!await endsWithin(exited, GRACE_MS)) kill();
      await exited;
    },
  };
}
