type Numbers = Float64Array<ArrayBuffer> | Uint32Array<ArrayBuffer>;

const CHUNK_BITS = 16;
const CHUNK = 2 ** CHUNK_BITS;

/** A list of numbers that grows in chunks, so that nothing is copied and little is spare. */
export class ChunkedArray<List extends Numbers = Float64Array<ArrayBuffer>> {
  length = 0;
  readonly #List: new (
    length: number,
  ) => List;
  readonly #chunks: List[] = [];

  constructor(List: new (length: number) => List) {
    this.#List = List;
  }

  at(index: number): number {
    return this.#chunks[index >>> CHUNK_BITS][index & (CHUNK - 1)];
  }

  append(values: List): void {
    for (let from = 0; from < values.length; ) {
      const at = this.length % CHUNK;
      if (at === 0) this.#chunks.push(new this.#List(CHUNK));
      const count = Math.min(values.length - from, CHUNK - at);
      this.#chunks[this.#chunks.length - 1].set(values.subarray(from, from + count), at);
      from += count;
      this.length += count;
    }
  }

  /** Appends `value` until there are `length` numbers. */
  pad(length: number, value: number): void {
    while (this.length < length)
      this.append(new this.#List(Math.min(CHUNK, length - this.length)).fill(value) as List);
  }

  /** The numbers from `start` to `end` in pieces, which may be written to. */
  *pieces(start = 0, end = this.length): Generator<List> {
    if (start === end) return;
    for (let chunk = start >>> CHUNK_BITS; chunk * CHUNK < end; chunk++)
      yield this.#chunks[chunk].subarray(Math.max(0, start - chunk * CHUNK), end - chunk * CHUNK) as List;
  }

  /** Writes the numbers at `order` to every `stride`th place of `into`, and lets go of them all. */
  drain(order: Uint32Array, into = new this.#List(order.length), first = 0, stride = 1): List {
    const chunks = this.#chunks.splice(0);
    for (let i = 0; i < order.length; i++)
      into[first + i * stride] = chunks[order[i] >>> CHUNK_BITS][order[i] & (CHUNK - 1)];
    return into;
  }
}

/** The values of some rows, or with no `rows` all of them. */
export function pick(values: Float64Array, rows?: readonly number[]): Float64Array<ArrayBuffer> {
  if (!rows) return values as Float64Array<ArrayBuffer>;
  const picked = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = values[rows[i]];
  return picked;
}
