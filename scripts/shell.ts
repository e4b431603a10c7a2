import { resolve } from "node:path";
import { DowseError, messageOf } from "../src/errors.ts";

/** The top of this checkout. */
export const CHECKOUT: string = resolve(import.meta.dirname!, "..");

/** Runs a program to its end, and gives its output. A failure is thrown with what it said. */
export async function run(
  [program, ...args]: string[],
  options: Deno.CommandOptions = {},
): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(program, { args, ...options })
    .output();
  const text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
  if (success) return text(stdout);
  throw new Error(`${[program, ...args].join(" ")} failed:\n${text(stdout)}${text(stderr)}`);
}

/** A temporary folder, removed at the end of the `using` block. */
export function scratchFolder(): { path: string } & Disposable {
  const path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "dowse-build-" }));
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

/** A path as the user meant it: `deno task` has left the folder where it was typed. */
export function typedPath(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}

/** Runs a script's body, and turns a failure into a message and exit code 1. */
export async function script(body: () => Promise<void>): Promise<void> {
  try {
    await body();
  } catch (error) {
    console.error(`error: ${messageOf(error)}`);
    if (error instanceof DowseError && error.hint) console.error(error.hint);
    Deno.exit(1);
  }
}
