// A Blob as a sequence of records. Each starts with its length, as a little-endian 32-bit integer.
import { BlobFile } from '../blob-file.ts';

/** Copying more than this in one go would hold up the page. */
export const PIECE_BYTES = 2 ** 22;

export class RecordWriter {
  private readonly file = new BlobFile();

  json(value: unknown): Promise<void> {
    return this.bytes(new TextEncoder().encode(JSON.stringify(value)));
  }

  async bytes(bytes: Uint8Array): Promise<void> {
    const record = new Uint8Array(4 + bytes.length);
    new DataView(record.buffer).setUint32(0, bytes.length, true);
    record.set(bytes, 4);
    await this.file.write(this.file.size, record);
  }

  toBlob(): Blob {
    return this.file.toBlob('');
  }
}

export class RecordReader {
  private position = 0;

  constructor(private readonly blob: Blob) {}

  get done(): number {
    return this.position / this.blob.size;
  }

  /** The next bytes, which have no length in front. Nothing is read or copied. */
  take(length: number): Blob {
    const start = this.position;
    if (!(length >= 0 && start + length <= this.blob.size)) throw new RangeError('It ends too soon.');
    this.position += length;
    return this.blob.slice(start, this.position);
  }

  async bytes(): Promise<ArrayBuffer> {
    const length = new DataView(await this.take(4).arrayBuffer()).getUint32(0, true);
    return this.take(length).arrayBuffer();
  }

  async json<Value>(): Promise<Value> {
    return JSON.parse(new TextDecoder().decode(await this.bytes()));
  }
}
