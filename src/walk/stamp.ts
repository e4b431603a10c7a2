/** The stamp of a path where nothing is, or nothing can be seen. */
export const MISSING = -1;

/** The stamp of a file that could change again without its times changing. It never holds. */
export const UNSETTLED = 0;

/** Longer than a tick of the clock that file systems take their times from. */
const TICK = 30;

function mix(hash: number, value: number, prime: number): number {
  hash = Math.imul(hash ^ value, prime);
  hash = Math.imul(hash ^ (hash >>> 15) ^ (value / 2 ** 32), prime);
  return hash ^ (hash >>> 13);
}

function lane(info: Deno.FileInfo, modified: number, changed: number, prime: number): number {
  const times = mix(mix(info.mode ?? +info.isFile, modified, prime), changed, prime);
  return mix(mix(times, info.size, prime), info.ino ?? 0, prime);
}

/** Whether `now` is within `span` of `time`. A time far in the future is as good as an old one. */
function isRecent(time: number, span: number, now: number): boolean {
  return Math.abs(now - time) < span + TICK;
}

/** The stamp of the file that `info` has just described. */
export function stampFrom(info: Deno.FileInfo): number {
  const modified = info.mtime?.getTime() ?? 0;
  const changed = info.ctime?.getTime() ?? 0;
  const now = Date.now();
  if (isRecent(modified, modified % 1000 === 0 ? 2000 : 0, now)) return UNSETTLED;
  // Deno cuts ctime to whole seconds. Until that second is over, an edit that puts mtime back
  // would leave no trace. Tools do not do that to folders.
  if (!info.isDirectory && isRecent(changed, changed % 1000 === 0 ? 1000 : 0, now)) {
    return UNSETTLED;
  }
  const high = lane(info, modified, changed, 0x85ebca6b) >>> 12;
  return high * 2 ** 32 + (lane(info, modified, changed, 0xc2b2ae35) >>> 0) + 1;
}

/** A positive safe integer that changes when the file does, else `MISSING` or `UNSETTLED`. */
export function stampOf(absolutePath: string): number {
  try {
    return stampFrom(Deno.lstatSync(absolutePath));
  } catch {
    return MISSING;
  }
}
