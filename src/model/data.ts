import { LIST_WIDTH } from '../../wgsl/lib/table.wgsl?constants';
import { checkValue, formatNumber, integer, quote } from './params.ts';

/** As many rows as every WebGPU device allows a texture. */
const MOST_RECORDS = LIST_WIDTH * 8192;
const ROW_WORDS = 4 * LIST_WIDTH;
/** Stands for every row that has not been written. */
const ZEROS = new Uint32Array(ROW_WORDS);

/** The contents of some data at one moment. Versions share the rows that no update has touched. */
export type DataVersion = readonly Uint32Array<ArrayBuffer>[];

/** The size of a table that holds this many records, row by row. */
export function listSize(length: number): { width: number; height: number } {
  return { width: LIST_WIDTH, height: Math.max(Math.ceil(length / LIST_WIDTH), 1) };
}

/**
 * A table of your own numbers, four a record. They are copied, so the array is free to change. Given a number, it
 * has that many records of zeros, to be filled a part at a time.
 */
export function createData(floats: Float32Array | number): Data {
  return new Data(floats);
}

/** A user's records, which belong to no GPU. Each renderer that shows them uploads them, again after a lost device. */
export class Data {
  /** The number of records. */
  readonly length: number;
  private readonly rows: Uint32Array<ArrayBuffer>[];
  /** The last version that was handed out. Its rows are copied before they change. */
  private frozen: DataVersion = [];
  private hasChanged = true;
  private readonly listeners = new Set<() => void>();

  constructor(floats: Float32Array | number) {
    const isEmpty = Number.isInteger(floats) && Number(floats) >= 0;
    const words = isEmpty ? new Uint32Array() : checkRecords('createData', floats);
    this.length = isEmpty ? Number(floats) : words.length / 4;
    if (this.length > MOST_RECORDS) {
      throw new RangeError(
        `createData takes at most ${formatNumber(MOST_RECORDS)} records, not ${formatNumber(this.length)}.`,
      );
    }
    this.rows = Array(listSize(this.length).height).fill(ZEROS);
    this.write(words, 0);
  }

  /** Replaces records from `firstRecord` on. Only the part that changed goes to the GPU. */
  update(floats: Float32Array, firstRecord = 0): void {
    const words = checkRecords('update', floats);
    checkValue('firstRecord', integer({ default: 0, min: 0, max: this.length }), firstRecord);
    const end = firstRecord + words.length / 4;
    if (end > this.length) {
      throw new RangeError(
        `This update needs ${formatNumber(end)} records, and the data has ${formatNumber(this.length)}.`,
      );
    }
    this.write(words, 4 * firstRecord);
    this.hasChanged = true;
    // A copy, since a listener may stop listening and start again.
    for (const listener of [...this.listeners]) listener();
  }

  /** @internal The same object until the next update, which leaves it as it is. */
  get version(): DataVersion {
    if (this.hasChanged) this.frozen = [...this.rows];
    this.hasChanged = false;
    return this.frozen;
  }

  /** @internal Returns the function that stops listening. */
  onUpdate(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private write(words: Uint32Array, firstWord: number): void {
    for (let done = 0; done < words.length; ) {
      const row = Math.floor((firstWord + done) / ROW_WORDS);
      const column = (firstWord + done) % ROW_WORDS;
      const part = words.subarray(done, done + ROW_WORDS - column);
      if (this.rows[row] === this.frozen[row] || this.rows[row] === ZEROS)
        this.rows[row] = this.rows[row].slice();
      this.rows[row].set(part, column);
      done += part.length;
    }
  }
}

/** Returns a view of the bits, which a copy from float to float might not keep in a NaN. */
export function checkRecords(taker: string, floats: unknown): Uint32Array {
  if (!isFloats(floats)) {
    const given = floats?.constructor?.name ?? quote(floats);
    throw new TypeError(`${taker} needs a Float32Array, and was given ${given}.`);
  }
  if (floats.length % 4 !== 0) {
    throw new RangeError(
      `${taker} needs four numbers for each record, and ${formatNumber(floats.length)} is no multiple of four.`,
    );
  }
  return new Uint32Array(floats.buffer, floats.byteOffset, floats.length);
}

/** Unlike `instanceof`, this also knows an array that was made in an iframe. */
function isFloats(value: unknown): value is Float32Array {
  return Object.prototype.toString.call(value) === '[object Float32Array]';
}
