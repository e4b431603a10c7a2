/**
 * Parses versions of files away from the main thread, whose parser a bad file could spoil.
 * @module
 */
import { dropNetwork } from "../../network.ts";
import { fingerprintsOf } from "./fingerprints.ts";

dropNetwork();

const port = self as unknown as Worker;

port.onmessage = async ({ data: [language, text] }: MessageEvent<[string, string]>) => {
  port.postMessage(await fingerprintsOf(language, text).catch(() => undefined));
};
