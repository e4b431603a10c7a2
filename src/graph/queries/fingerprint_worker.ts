/**
 * Parses versions of files away from the main thread, whose parser a bad file could spoil.
 * @module
 */
import { fingerprintsOf } from "./fingerprints.ts";

const port = self as unknown as Worker;

port.onmessage = async ({ data }: MessageEvent<Parameters<typeof fingerprintsOf>>) => {
  port.postMessage(await fingerprintsOf(...data).catch(() => undefined));
};
