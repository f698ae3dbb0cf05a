import crc32 from 'crc-32';

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];
/** Each byte is stored as its difference from the pixel to the left. */
const SUB_FILTER = 1;

/** No canvas takes part, so this works in Node too, and half-transparent colours keep all their bits. */
export async function writePng(pixels: Uint8ClampedArray, width: number, height: number): Promise<Blob> {
  const stride = 4 * width;
  const filtered = new Uint8Array((stride + 1) * height);
  for (let from = 0, to = 0; from < pixels.length; ) {
    filtered[to++] = SUB_FILTER;
    for (let column = 0; column < stride; column++, from++)
      filtered[to++] = pixels[from] - (column < 4 ? 0 : pixels[from - 4]);
  }
  const deflated = new Blob([filtered]).stream().pipeThrough(new CompressionStream('deflate'));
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

function chunk(type: string, data: Uint8Array<ArrayBuffer>): BlobPart[] {
  return [bigEndian(data.length), type, data, bigEndian(crc32.buf(data, crc32.str(type)))];
}

function bigEndian(value: number): Uint8Array<ArrayBuffer> {
  return Uint8Array.of(value >> 24, value >> 16, value >> 8, value);
}
