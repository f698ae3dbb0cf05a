import { imageMeta } from 'image-meta';
import { formatNumber } from '../../../model/params.ts';
import type { Shape } from '../../../model/shape.ts';
import { checkFileSize } from '../../text.ts';
import { requireCanvas } from './canvas.ts';
import { imageShape } from './image-shape.ts';

/** Room for a phone's largest photograph, or 8,192 pixels square. */
const MOST_PIXELS = 70e6;
const DAMAGED = 'The picture is damaged or cut short.';

export async function readPicture(file: Blob, name: string): Promise<Shape> {
  checkFileSize(file.size);
  checkHeader(new Uint8Array(await file.arrayBuffer()));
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

/** A small file can decode to gigabytes. */
function checkHeader(bytes: Uint8Array): void {
  const { width, height } = readHeader(bytes);
  if (width * height > MOST_PIXELS) {
    throw new RangeError(
      `The picture is too large: it has ${formatNumber(width)} by ${formatNumber(height)} pixels, and can have at most ${MOST_PIXELS / 1e6} million.`,
    );
  }
}

function readHeader(bytes: Uint8Array): { width: number; height: number } {
  try {
    return imageMeta(bytes);
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}
