import { imageMeta } from 'image-meta';
import { formatNumber } from '../../../model/params.ts';
import type { Shape } from '../../../model/shape.ts';
import { checkSize } from '../../file-size.ts';
import { requireCanvas } from './canvas.ts';
import { imageShape } from './image-shape.ts';

/** Room for a phone's largest photograph, or 8,192 pixels square. */
const MOST_PIXELS = 70e6;
/** The bytes that close a PNG and a JPEG. Some decoders take a file without them, and give half a picture. */
const ENDINGS: Record<string, number[]> = { png: [0x49, 0x45, 0x4e, 0x44], jpg: [0xff, 0xd9] };
const DAMAGED = 'The picture is damaged or cut short.';

export async function readPicture(file: Blob, name: string): Promise<Shape> {
  checkSize('A picture', file.size);
  checkBytes(new Uint8Array(await file.arrayBuffer()));
  requireCanvas();
  // This turns it as its EXIF data says.
  const image = await createImageBitmap(file).catch((cause) => {
    throw new Error(`${DAMAGED} It could not be decoded.`, { cause });
  });
  try {
    return await imageShape(name, { image, width: image.width, height: image.height, isVector: false });
  } finally {
    image.close();
  }
}

function checkBytes(bytes: Uint8Array): void {
  const { width, height, type = '' } = readHeader(bytes);
  // A small file can decode to gigabytes.
  if (width * height > MOST_PIXELS) {
    throw new RangeError(
      `The picture is too large: it has ${formatNumber(width)} by ${formatNumber(height)} pixels, and can have at most ${MOST_PIXELS / 1e6} million.`,
    );
  }
  if (ENDINGS[type] && !includes(bytes, ENDINGS[type])) throw new Error(DAMAGED);
}

/** Searches from the end, where these bytes usually are. */
function includes(bytes: Uint8Array, run: readonly number[]): boolean {
  for (let at = bytes.lastIndexOf(run[0]); at > 0; at = bytes.lastIndexOf(run[0], at - 1)) {
    if (run.every((byte, offset) => bytes[at + offset] === byte)) return true;
  }
  return false;
}

function readHeader(bytes: Uint8Array): ReturnType<typeof imageMeta> {
  try {
    return imageMeta(bytes);
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}
