import type { Reporter } from "../call.ts";
import type { Config } from "../config/settings.ts";
import type { Endpoint } from "../embed/endpoint.ts";
import type { ModelLocation } from "../embed/model_files.ts";
import type { WordEmbedder } from "../terms/word_embedder.ts";

interface Source {
  /** Vectors are comparable only when this is equal. */
  id: string;
  /** What to call the model before the user. */
  name: string;
  embedQuery(text: string): Promise<Float32Array>;
  close(): void;
}

/** A model on the device, whose vectors cost nothing. */
export interface DeviceSource extends Source {
  kind: "device";
  location: ModelLocation;
  embedder(): Promise<WordEmbedder>;
}

/** A model behind an endpoint, whose vectors are paid for. */
export interface EndpointSource extends Source {
  kind: "endpoint";
  /** Its `host:port`. */
  host: string;
  endpoint: Endpoint;
}

/** Where a project's vectors come from. */
export type VectorSource = DeviceSource | EndpointSource;

/** The words of queries pile up in a server, so its lexicon is dropped past this size. */
const MAX_LEXICON = 100_000;

/** Finds the configured model, and downloads it if it must. Throws if there is none to be had. */
export async function openVectorSource(
  { settings, home }: Config,
  { reporter, retry, signal }: { reporter: Reporter; retry: boolean; signal: AbortSignal },
): Promise<VectorSource> {
  if (settings.embedding_provider !== "device") {
    const { endpointOf, openEndpoint } = await import("../embed/endpoint.ts");
    const config = endpointOf(settings)!, endpoint = openEndpoint(config);
    return {
      kind: "endpoint",
      id: config.id,
      name: config.model ?? config.host,
      host: config.host,
      endpoint,
      embedQuery: async (text) => (await endpoint.embed([text], "query"))[0],
      close: () => endpoint.close(),
    };
  }
  const { locateModel } = await import("../embed/model_files.ts");
  return deviceSource(
    await locateModel(settings.embedding_model, home, {
      retry,
      signal,
      onProgress: (done, total) => reporter.progress?.({ phase: "model", done, total }),
    }),
  );
}

function deviceSource(location: ModelLocation): DeviceSource {
  let opened: Promise<WordEmbedder> | undefined;
  async function open(previous?: WordEmbedder): Promise<WordEmbedder> {
    const [{ openStaticModel }, { Lexicon }, { WordEmbedder }] = await Promise.all([
      import("../embed/static_model.ts"),
      import("../terms/lexicon.ts"),
      import("../terms/word_embedder.ts"),
    ]);
    return new WordEmbedder(previous?.model ?? await openStaticModel(location), new Lexicon());
  }
  async function embedder(): Promise<WordEmbedder> {
    const current = await (opened ??= open());
    return current.lexicon.strings.length > MAX_LEXICON ? await (opened = open(current)) : current;
  }
  return {
    kind: "device",
    id: location.id,
    name: location.name,
    location,
    embedder,
    embedQuery: async (text) => (await embedder()).embed(text),
    close: () => void opened?.then(({ model }) => model.close(), () => {}),
  };
}
