import { isAbsolute } from "node:path";
import { stampOf, UNSETTLED } from "./stamp.ts";

/** Whether the file at `path`, absolute or relative to `root`, surely is as it was at `stamp`. */
export function holds(root: string, path: string, stamp: number): boolean {
  return stamp !== UNSETTLED && stampOf(isAbsolute(path) ? path : `${root}/${path}`) === stamp;
}
