import { formatNumber } from '../model/params.ts';

/** A file that can be written at any position. It is held as Blobs, which a browser moves to disk as they add up. */
export class BlobFile {
  private parts: Blob[] = [];
  size = 0;

  /** Writing past the end leaves zeros in between. */
  async write(position: number, data: Uint8Array<ArrayBuffer>): Promise<void> {
    const end = position + data.length;
    const part = new Blob([new Uint8Array(Math.max(position - this.size, 0)), data]);
    try {
      // A browser that is out of room makes the Blob all the same, and says so only when it is read.
      await part.slice(-1).arrayBuffer();
    } catch (cause) {
      throw new Error(
        `The browser had no room for more than ${formatNumber(Math.round(this.size / 1e6))} MB of this file. Make it shorter or smaller, free some disk space, or leave a private window.`,
        { cause },
      );
    }
    this.parts = [...this.between(0, position), part, ...this.between(end, this.size)];
    this.size = Math.max(this.size, end);
  }

  /** A stream that appends to the file. It gathers small chunks into parts of `partBytes`, since each part is a Blob. */
  appender(partBytes: number): WritableStream<Uint8Array> {
    const part = new Uint8Array(partBytes);
    let filled = 0;
    const flush = async (): Promise<void> => {
      await this.write(this.size, part.subarray(0, filled));
      filled = 0;
    };
    return new WritableStream({
      async write(chunk) {
        for (let taken = 0; taken < chunk.length; ) {
          if (filled === partBytes) await flush();
          const piece = chunk.subarray(taken, taken + partBytes - filled);
          part.set(piece, filled);
          filled += piece.length;
          taken += piece.length;
        }
      },
      close: flush,
    });
  }

  toBlob(type: string): Blob {
    return new Blob(this.parts, { type });
  }

  /** Slicing a Blob copies no bytes. */
  private between(from: number, to: number): Blob[] {
    const found: Blob[] = [];
    let start = 0;
    for (const part of this.parts) {
      const first = Math.max(from - start, 0);
      const last = Math.min(to - start, part.size);
      if (first < last) found.push(last - first === part.size ? part : part.slice(first, last));
      start += part.size;
    }
    return found;
  }
}
