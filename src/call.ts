/** How far a long piece of work has come. */
export interface Progress {
  /** `model` counts bytes downloaded, `parse` and `link` files, and `embed` chunks. */
  phase: "model" | "parse" | "link" | "embed";
  /** How much is finished. */
  done: number;
  /** How much there is in all. */
  total: number;
}

/** The way back to whoever asked for a piece of work. */
export interface Reporter {
  /** Says that the answer lacks something, and why. */
  warn(message: string): void;
  progress?(progress: Progress): void;
}

/** Lets other work, such as a server's other calls, have a turn. */
export function yieldTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** Whether `work` ends within `milliseconds`. It goes on either way; its failure by then is ours. */
export async function endsWithin(work: Promise<unknown>, milliseconds: number): Promise<boolean> {
  if (milliseconds === Infinity) return await work.then(() => true);
  const late = Promise.withResolvers<boolean>();
  const timer = setTimeout(late.resolve, milliseconds, false);
  try {
    return await Promise.race([work.then(() => true), late.promise]);
  } finally {
    clearTimeout(timer);
  }
}
