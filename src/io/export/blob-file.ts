import { formatNumber } from '../../model/params.ts';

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
