/** What one process cost. */
export interface Cost {
  seconds: number;
  cpu: number;
  /** Peak resident memory, in MB. */
  peak: number;
}

/** Runs a program under GNU time, and throws if it fails. */
export async function measure(
  command: string[],
  cwd: string,
  env: Record<string, string> = {},
): Promise<Cost> {
  const args = ["-f", "\n%U %S %M", ...command], started = performance.now();
  const output = await new Deno.Command("time", { args, cwd, env, stdin: "null" }).output();
  const seconds = (performance.now() - started) / 1000;
  const stderr = new TextDecoder().decode(output.stderr).trim();
  if (!output.success) throw new Error(`${command.join(" ")} failed in ${cwd}:\n${stderr}`);
  const [user, system, kilobytes] = stderr.split("\n").at(-1)!.split(" ").map(Number);
  return { seconds, cpu: user + system, peak: kilobytes / 1024 };
}

/** The run that took the median time. */
export function medianOf(costs: Cost[]): Cost {
  return costs.toSorted((a, b) => a.seconds - b.seconds)[costs.length >> 1];
}

/** The size of all files below a folder, in MB. */
export function folderSize(folder: string): number {
  let total = 0;
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    const path = `${folder}/${name}`;
    total += isDirectory ? folderSize(path) : Deno.lstatSync(path).size / 2 ** 20;
  }
  return total;
}
