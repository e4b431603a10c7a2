import { join } from "node:path";
import { DowseError, messageOf } from "../errors.ts";
import type { ModelLocation } from "./model_files.ts";
import { readTensors, type Tensor } from "./safetensors.ts";
import { writeUnit } from "./unit_vector.ts";
import { loadVocabulary, openTokenizer, type Vocabulary } from "./vocabulary.ts";

/** A Model2Vec model: a text's vector is the mean of its tokens' rows, scaled to length 1. */
export interface StaticModel {
  /** The width of its vectors. */
  readonly dimensions: number;
  /** The ids of a text's tokens, up to the model's limit, without unknown ones. */
  tokenize(text: string): number[];
  /** Writes the vector of the first `count` ids into `out`: all zeros if there are none. */
  pool(ids: Int32Array | number[], count: number, out: Float32Array): void;
  /** The vector of a text. */
  embed(text: string): Float32Array;
  /** Closes the weights' file. */
  close(): void;
}

/** A model's memory, to be posted to workers. Whichever first needs a row reads it for all. */
export interface SharedModel {
  /** Undefined when the tokenizer is not BERT-style. */
  vocabulary: Vocabulary | undefined;
  /** A weighted row for each token, then a row of zeros. Unread rows take up no memory. */
  rows: Float32Array;
  /** 1 for each token whose row has been read. */
  filled: Uint8Array;
}

interface Weights extends Disposable {
  embeddings: Tensor;
  mapping: Tensor | undefined;
  weights: Tensor | undefined;
}

/** Makes the memory that several threads can pass to {@linkcode openStaticModel}. */
export async function shareModel(location: ModelLocation): Promise<SharedModel> {
  using tensors = openWeights(location);
  return await allocate(location, tensors);
}

/** Opens a model without reading its rows: each is read when a text first needs it. */
export async function openStaticModel(
  location: ModelLocation,
  shared?: SharedModel,
): Promise<StaticModel> {
  using cleanUp = new DisposableStack();
  const tensors = cleanUp.use(openWeights(location));
  const { vocabulary, rows, filled } = shared ?? await allocate(location, tensors);
  const tokenize = await openTokenizer(location, vocabulary).catch((cause) => {
    throw unusable(location, cause);
  });
  const dimensions = tensors.embeddings.width;
  const sum = new Float64Array(dimensions);
  const starts = new Int32Array(GROUP);
  /** What this thread has seen of `filled`, which spares it an atomic read for each token. */
  const seen = new Uint8Array(filled.length);

  function fill(id: number): void {
    if (!(id in filled)) throw unusable(location, `the weights have no row for token ${id}`);
    if (Atomics.load(filled, id) === 0) {
      // Threads that race here write the same values.
      const { embeddings, mapping, weights } = tensors;
      const row = embeddings.row(mapping ? Number(mapping.row(id)[0]) : id) as ArrayLike<number>;
      if (weights) {
        const weight = Number(weights.row(id)[0]);
        for (let i = 0; i < dimensions; i++) rows[id * dimensions + i] = row[i] * weight;
      } else rows.set(row, id * dimensions);
      Atomics.store(filled, id, 1);
    }
    seen[id] = 1;
  }

  function pool(ids: Int32Array | number[], count: number, out: Float32Array): void {
    sum.fill(0);
    for (let first = 0; first < count; first += GROUP) {
      starts.fill(filled.length * dimensions);
      for (let i = first; i < count && i < first + GROUP; i++) {
        if (seen[ids[i]] !== 1) fill(ids[i]);
        starts[i - first] = ids[i] * dimensions;
      }
      addRows(rows, starts, sum);
    }
    writeUnit(sum, out);
  }

  const opened = cleanUp.move();
  return {
    dimensions,
    tokenize,
    pool,
    embed(text) {
      const ids = tokenize(text);
      const vector = new Float32Array(dimensions);
      pool(ids, ids.length, vector);
      return vector;
    },
    close: () => opened.dispose(),
  };
}

const GROUP = 8;

/** Adds {@linkcode GROUP} rows in one pass, so that `sum` is read and written once for them all. */
function addRows(rows: Float32Array, starts: Int32Array, sum: Float64Array): void {
  const a = starts[0], b = starts[1], c = starts[2], d = starts[3];
  const e = starts[4], f = starts[5], g = starts[6], h = starts[7];
  for (let i = 0, width = sum.length; i < width; i++) {
    sum[i] += (rows[(a + i) | 0] + rows[(b + i) | 0]) + (rows[(c + i) | 0] + rows[(d + i) | 0]) +
      ((rows[(e + i) | 0] + rows[(f + i) | 0]) + (rows[(g + i) | 0] + rows[(h + i) | 0]));
  }
}

async function allocate(location: ModelLocation, tensors: Weights): Promise<SharedModel> {
  const tokens = (tensors.mapping ?? tensors.embeddings).rows;
  const bytes = (tokens + 1) * tensors.embeddings.width * Float32Array.BYTES_PER_ELEMENT;
  try {
    return {
      vocabulary: await loadVocabulary(location),
      rows: new Float32Array(new SharedArrayBuffer(bytes)),
      filled: new Uint8Array(new SharedArrayBuffer(tokens)),
    };
  } catch (cause) {
    throw unusable(location, cause);
  }
}

function openWeights(location: ModelLocation): Weights {
  let file: Deno.FsFile | undefined;
  try {
    const tensor = readTensors(file = Deno.openSync(join(location.folder, "model.safetensors")));
    const embeddings = tensor("embeddings");
    if (!embeddings) throw new Error("it is not a Model2Vec model (no embeddings tensor)");
    return {
      embeddings,
      mapping: tensor("mapping"),
      weights: tensor("weights"),
      [Symbol.dispose]: () => file?.close(),
    };
  } catch (cause) {
    file?.close();
    throw unusable(location, cause);
  }
}

function unusable({ name, folder }: ModelLocation, cause: unknown): DowseError {
  return new DowseError("bad-model", `Cannot use the model ${name}: ${messageOf(cause)}`, {
    hint: `Set embedding_model to a Model2Vec model, or replace the files in ${folder}.`,
    cause,
  });
}
