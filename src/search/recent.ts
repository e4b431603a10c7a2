/** Keeps computed values until their sizes add up to `capacity`, and then starts afresh. */
export class Recent<Key, Value> {
  readonly #values = new Map<Key, Value>();
  #size = 0;

  constructor(readonly capacity: number, readonly sizeOf: (value: Value) => number) {}

  /** The value kept for `key`, or else that of `compute`. */
  get(key: Key, compute: () => Value): Value {
    let value = this.#values.get(key);
    if (value !== undefined) return value;
    if (this.#size > this.capacity) this.clear();
    this.#values.set(key, value = compute());
    this.#size += this.sizeOf(value);
    return value;
  }

  clear(): void {
    this.#values.clear(), this.#size = 0;
  }
}
