/**
 * Texts to vectors, on the device or through an OpenAI-compatible endpoint.
 *
 * @module
 */
import { type EmbeddingSettings, endpointOf, type Purpose } from "./endpoint_config.ts";
import { locateModel, type LocateOptions } from "./model_files.ts";

export type { EmbeddingSettings, LocateOptions, Purpose };
export { DEFAULT_MODEL } from "./model_files.ts";

/** One model, wherever it runs. */
export interface Embedder {
  /** Names the model. Vectors can be compared only if they come from the same id. */
  readonly id: string;
  /**
   * A vector of length 1 for each text. On the device, a text with no known token gets zeros.
   * The purpose defaults to `index`.
   */
  embed(texts: readonly string[], purpose?: Purpose): Promise<Float32Array[]>;
  /** Releases the model's file or the endpoint's worker. */
  close(): void;
}

/**
 * Opens the model that the settings name. One from the hub is downloaded under `home` once.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { defaultSettings, openEmbedder } from "@dowse/dowse";
 *
 * // A stand-in for an OpenAI-compatible endpoint.
 * const reply = () => Response.json({ data: [{ index: 0, embedding: [0, 2] }] });
 * await using server = Deno.serve({ hostname: "127.0.0.1", port: 0 }, reply);
 *
 * const embedder = await openEmbedder({
 *   ...defaultSettings(),
 *   embedding_provider: "custom",
 *   embedding_base_url: `http://127.0.0.1:${server.addr.port}/v1`,
 *   embedding_model: "small",
 * }, Deno.makeTempDirSync());
 * const [vector] = await embedder.embed(["parse the config"]);
 * embedder.close();
 * assert.deepEqual([...vector], [0, 1]);
 * ```
 */
export async function openEmbedder(
  settings: EmbeddingSettings,
  home: string,
  options: LocateOptions = {},
): Promise<Embedder> {
  const config = endpointOf(settings);
  if (config) {
    const endpoint = (await import("./endpoint.ts")).openEndpoint(config);
    return {
      id: config.id,
      embed: (texts, purpose = "index") => endpoint.embed(texts, purpose),
      close: endpoint.close,
    };
  }
  const location = await locateModel(settings.embedding_model, home, options);
  const model = await (await import("./static_model.ts")).openStaticModel(location);
  return {
    id: location.id,
    embed: (texts) => Promise.try(() => texts.map(model.embed)),
    close: model.close,
  };
}
