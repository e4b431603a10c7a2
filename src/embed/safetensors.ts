const ARRAYS = {
  F64: Float64Array,
  F32: Float32Array,
  F16: Float16Array,
  I64: BigInt64Array,
  I32: Int32Array,
  I16: Int16Array,
  I8: Int8Array,
  U32: Uint32Array,
  U16: Uint16Array,
  U8: Uint8Array,
};

/** A vector or matrix in an open safetensors file, read a row at a time. */
export interface Tensor {
  rows: number;
  /** 1 for a vector. */
  width: number;
  /** Reads one row. The next call overwrites it. */
  row(index: number): ArrayLike<number | bigint>;
}

interface Entry {
  dtype: keyof typeof ARRAYS;
  shape: number[];
  data_offsets: [number, number];
}

/** Fills `bytes` from a position in a file. */
export function readAt(file: Deno.FsFile, position: number, bytes: Uint8Array): Uint8Array {
  file.seekSync(position, Deno.SeekMode.Start);
  for (let done = 0; done < bytes.length;) {
    const count = file.readSync(done === 0 ? bytes : bytes.subarray(done));
    if (!count) throw new Error("the file is cut short");
    done += count;
  }
  return bytes;
}

/** Reads a safetensors header, and returns a function that finds a tensor by name. */
export function readTensors(file: Deno.FsFile): (name: string) => Tensor | undefined {
  const { size } = file.statSync();
  const length = new DataView(readAt(file, 0, new Uint8Array(8)).buffer).getBigUint64(0, true);
  const start = 8 + Number(length);
  if (start > size) throw new Error("the weights are not a safetensors file");
  const header = readAt(file, 8, new Uint8Array(start - 8));
  const entries: Record<string, Entry> = JSON.parse(new TextDecoder().decode(header));
  return (name) => {
    if (!entries[name]) return undefined;
    const { dtype, shape: [rows, width = 1], data_offsets: [from] } = entries[name];
    if (!ARRAYS[dtype]) throw new Error(`the tensor ${name} has the unsupported type ${dtype}`);
    const values = new ARRAYS[dtype](width);
    const bytes = new Uint8Array(values.buffer);
    if (start + from + rows * bytes.length > size) throw new Error("the weights are cut short");
    const row = (index: number) => {
      if (!(index >= 0 && index < rows)) throw new Error(`the tensor ${name} has no row ${index}`);
      readAt(file, start + from + index * bytes.length, bytes);
      return values;
    };
    return { rows, width, row };
  };
}
