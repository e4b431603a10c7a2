import { spawn } from "node:child_process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createMessageConnection, ResponseError } from "vscode-jsonrpc/node";

/** A position in a file, counted from 0 in UTF-16 units as both LSP and tree-sitter do. */
export interface Place {
  file: string;
  row: number;
  column: number;
}

/** How to start a language server. */
export interface ServerOptions {
  command: string[];
  /** Its settings, by section. */
  settings?: Record<string, unknown>;
  initializationOptions?: unknown;
  /** It answers wrongly until it sends a quiescent `experimental/serverStatus`. */
  reportsStatus?: boolean;
  /** It is sure to answer only about files that are open, with this language id. */
  opensAs?: string;
}

/** The little of a language server that the benchmark needs. */
export interface LanguageServer extends Disposable {
  /** Call before asking about a file. */
  open(file: string): Promise<void>;
  ask(request: "definition" | "typeDefinition", place: Place): Promise<Place[]>;
}

interface Location {
  uri: string;
  range: { start: { line: number; character: number } };
}

/** Starts a server on the project at `root`, and waits until it can answer. */
export async function startServer(root: string, options: ServerOptions): Promise<LanguageServer> {
  const [program, ...args] = options.command;
  const child = spawn(program, args, { cwd: root, stdio: ["pipe", "pipe", "inherit"] });
  const connection = createMessageConnection(child.stdout, child.stdin);
  const ready = Promise.withResolvers<void>();
  connection.onClose(() => connection.dispose());
  connection.onRequest(
    "workspace/configuration",
    ({ items }: { items: { section: string }[] }) =>
      items.map(({ section }) => options.settings?.[section] ?? null),
  );
  connection.onNotification(
    "experimental/serverStatus",
    ({ quiescent, message }: { quiescent: boolean; message?: string }) => {
      if (quiescent && message) console.error(message);
      if (quiescent) ready.resolve();
    },
  );
  connection.listen();

  const uri = pathToFileURL(root).href;
  await connection.sendRequest("initialize", {
    processId: Deno.pid,
    rootUri: uri,
    workspaceFolders: [{ uri, name: "project" }],
    initializationOptions: options.initializationOptions,
    capabilities: {
      workspace: { configuration: true },
      experimental: { serverStatusNotification: true },
    },
  });
  await connection.sendNotification("initialized", {});
  if (options.reportsStatus) await ready.promise;

  return {
    async open(file) {
      if (!options.opensAs) return;
      const text = await Deno.readTextFile(file);
      await connection.sendNotification("textDocument/didOpen", {
        textDocument: {
          uri: pathToFileURL(file).href,
          languageId: options.opensAs,
          version: 1,
          text,
        },
      });
    },
    async ask(request, { file, row, column }) {
      const found = await connection.sendRequest<Location | Location[] | null>(
        `textDocument/${request}`,
        {
          textDocument: { uri: pathToFileURL(file).href },
          position: { line: row, character: column },
        },
      ).catch((error) => {
        if (isUnanswerable(error)) return null;
        throw error;
      });
      return [found ?? []].flat().map(({ uri, range: { start } }) => ({
        file: fileURLToPath(uri),
        row: start.line,
        column: start.character,
      }));
    },
    [Symbol.dispose]() {
      connection.dispose();
      child.kill();
    },
  };
}

/** How gopls (code 0) and rust-analyzer say that no build includes the file. */
function isUnanswerable(error: unknown): boolean {
  return error instanceof ResponseError &&
    (error.code === 0 || error.message.startsWith("file not found"));
}
