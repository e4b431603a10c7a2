import { type Reporter, yieldTurn } from "../call.ts";
import type { Config } from "../config/settings.ts";
import { catalogOf, detailsOf, type FileEntry } from "../store/files.ts";
import { chunksIn } from "../store/layouts.ts";
import { markUsed } from "../store/paid_vectors.ts";
import type { Store } from "../store/store.ts";
import { symbolsIn } from "../store/symbols.ts";
import { type FileVectors, setVectors } from "../store/vectors.ts";
import { embedChunk, fileVectors } from "./chunk_vectors.ts";
import { readIndexed } from "./read_indexed.ts";
import type { Gap } from "./vector_gaps.ts";
import type { DeviceSource, EndpointSource, VectorSource } from "./vector_source.ts";

/** About this many chunks are in memory at a time. */
const GROUP = 2048;

interface Loaded {
  file: FileEntry;
  hash: string | null;
  chunks: { name: string | undefined; text: string }[];
}

interface Run {
  reporter: Reporter;
  signal: AbortSignal;
}

/**
 * Embeds the chunks that the workers did not: all of an endpoint's, and the device's after a change
 * of model. It holds no writer lock, so keyword search and further indexing go on meanwhile.
 */
export async function fillVectors(
  config: Config,
  store: Store,
  source: VectorSource,
  gaps: Gap[],
  { reporter, signal }: Run,
): Promise<void> {
  const total = gaps.reduce((sum, { count }) => sum + count, 0);
  let done = 0;
  const advance = (count: number): void =>
    reporter.progress?.({ phase: "embed", done: done += count, total });

  for (let next = 0; next < gaps.length;) {
    signal.throwIfAborted();
    const group: Loaded[] = [];
    for (let size = 0; size < GROUP && next < gaps.length; size += gaps[next++].count) {
      const loaded = store.read(() => load(config, store, gaps[next]));
      if (loaded) group.push(loaded);
    }
    const vectors = source.kind === "device"
      ? await onDevice(source, group, advance)
      : await atEndpoint(store, source, group, advance, signal);
    store.write(() => {
      group.forEach(({ file, hash }, i) => {
        if (detailsOf(store, file.id)?.hash !== hash) return;
        setVectors(store, file.id, vectors[i]);
        if (vectors[i].keys) markUsed(store, source.id, vectors[i].keys);
      });
    });
    await yieldTurn();
  }
}

function load(config: Config, store: Store, gap: Gap): Loaded | undefined {
  const file = catalogOf(store).byPath.get(gap.file.path);
  const text = file && readIndexed(config, store, file);
  if (!file || text === undefined) return undefined;
  const symbols = symbolsIn(store, file.id);
  const chunks = chunksIn(store, file.id).slice(0, gap.count).map(({ start, end, symbol }) => ({
    name: symbols[symbol]?.qualifiedName,
    text: text.slice(start, end),
  }));
  return { file, hash: detailsOf(store, file.id)!.hash, chunks };
}

async function onDevice(
  source: DeviceSource,
  group: Loaded[],
  advance: (count: number) => void,
): Promise<FileVectors[]> {
  const embedder = await source.embedder();
  return group.map(({ file: { path }, chunks }) => {
    const codes = new Int8Array(chunks.length * embedder.model.dimensions);
    chunks.forEach(({ name, text }, index) => {
      embedChunk(embedder, { path, name, index, words: embedder.lexicon.scan(text) }, codes);
    });
    advance(chunks.length);
    return fileVectors(source.id, codes, chunks.length);
  });
}

async function atEndpoint(
  store: Store,
  source: EndpointSource,
  group: Loaded[],
  advance: (count: number) => void,
  signal: AbortSignal,
): Promise<FileVectors[]> {
  const { embedPaid } = await import("./paid_embedding.ts");
  // The path is left out, so that a rename pays for nothing.
  const texts = group.flatMap(({ chunks }) =>
    chunks.map(({ name, text }) => `${name ?? ""}\n${text}`.trim() || "blank")
  );
  const paid = await embedPaid(store, source, texts, { signal, onStored: advance });
  return group.map(({ chunks }) => {
    const own = paid.splice(0, chunks.length), width = own[0]?.codes.length ?? 0;
    const codes = new Int8Array(own.length * width);
    own.forEach((vector, index) => codes.set(vector.codes, index * width));
    return { ...fileVectors(source.id, codes, own.length), keys: own.map(({ key }) => key) };
  });
}
