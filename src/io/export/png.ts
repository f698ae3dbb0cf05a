import crc32 from 'crc-32';
import { nextTask } from '../../model/tasks.ts';

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];
/** Each byte is stored as its difference from the pixel to the left. */
const SUB_FILTER = 1;
const PART_BYTES = 2 ** 19;

/** No canvas takes part, so this works in Node too, and half-transparent colours keep all their bits. */
export async function writePng(pixels: Uint8ClampedArray, width: number, height: number): Promise<Blob> {
  const deflated = filterRows(pixels, width).pipeThrough(new CompressionStream('deflate'));
  return new Blob(
    [
      SIGNATURE,
      ...chunk('IHDR', Uint8Array.of(...bigEndian(width), ...bigEndian(height), ...EIGHT_BIT_RGBA)),
      ...chunk('IDAT', new Uint8Array(await new Response(deflated).arrayBuffer())),
      ...chunk('IEND', new Uint8Array()),
    ],
    { type: 'image/png' },
  );
}

/** The rows in a PNG's form, a few at a time. Compression runs on the page's thread, so each part waits for a task. */
function filterRows(pixels: Uint8ClampedArray, width: number): ReadableStream<Uint8Array<ArrayBuffer>> {
  const stride = 4 * width;
  let from = 0;
  return new ReadableStream({
    async pull(stream) {
      await nextTask();
      const rows = Math.ceil(Math.min(PART_BYTES, pixels.length - from) / stride);
      const part = new Uint8Array(rows * (stride + 1));
      for (let to = 0; to < part.length; ) {
        part[to++] = SUB_FILTER;
        for (let column = 0; column < stride; column++, from++)
          part[to++] = pixels[from] - (column < 4 ? 0 : pixels[from - 4]);
      }
      stream.enqueue(part);
      if (from === pixels.length) stream.close();
    },
  });
}

function chunk(type: string, data: Uint8Array<ArrayBuffer>): BlobPart[] {
  return [bigEndian(data.length), type, data, bigEndian(crc32.buf(data, crc32.str(type)))];
}

function bigEndian(value: number): Uint8Array<ArrayBuffer> {
  return Uint8Array.of(value >> 24, value >> 16, value >> 8, value);
}
