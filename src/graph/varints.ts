/** Writes 32-bit integers in one to five bytes each. */
export class VarintWriter {
  #bytes = new Uint8Array(1024);
  #length = 0;

  write(value: number): void {
    if (this.#length + 5 > this.#bytes.length) {
      const larger = new Uint8Array(this.#bytes.length * 4);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    for (; value >>> 7 !== 0; value >>>= 7) this.#bytes[this.#length++] = value | 0x80;
    this.#bytes[this.#length++] = value;
  }

  /** Writes a count, then the values. */
  list(values: ArrayLike<number>): void {
    this.write(values.length);
    for (let at = 0; at < values.length; at++) this.write(values[at]);
  }

  finish(): Uint8Array {
    return this.#bytes.slice(0, this.#length);
  }
}

/** Reads what a {@linkcode VarintWriter} wrote. */
export class VarintReader {
  #at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.#at >= this.bytes.length;
  }

  read(): number {
    let byte = this.bytes[this.#at++], value = byte & 0x7f;
    for (let shift = 7; byte > 0x7f; shift += 7) {
      byte = this.bytes[this.#at++];
      value |= (byte & 0x7f) << shift;
    }
    return value;
  }

  list(): number[] {
    const values: number[] = [];
    for (let left = this.read(); left > 0; left--) values.push(this.read());
    return values;
  }

  /** A long list. */
  array(): Int32Array {
    const values = new Int32Array(this.read());
    for (let at = 0; at < values.length; at++) values[at] = this.read();
    return values;
  }
}
