import { ON_DARK, PLACE_STEPS } from '../../../wgsl/lib/shape.wgsl?constants';
import type { Shape } from '../../model/shape.ts';
import { drawThumbnail, NIGHT } from '../saved/thumbnails.ts';

const MOST_RECORDS = 2 ** 16;
/** The share of the picture that the shape may span. */
const FILL = 0.86;
/** For cells that take the palette. */
const PLAIN = [170, 220, 255];

/** For My work. */
export async function shapeThumbnail(shape: Shape): Promise<string> {
  const records = await shape.records();
  return drawThumbnail(NIGHT, (context) => drawShape(context, shape, records));
}

/** Fills a canvas with the shape from the front. Only its nearest cells show, and they are dimmer the farther they are. */
export function drawShape(context: CanvasRenderingContext2D, shape: Shape, records: Float32Array): void {
  const { width, height } = context.canvas;
  const [across, up, deep] = shape.radii;
  const scale = ((FILL / 2) * Math.min(width / (across || 1), height / (up || 1))) / PLACE_STEPS;
  const places = new Int16Array(records.buffer, records.byteOffset);
  const bytes = new Uint8Array(records.buffer, records.byteOffset);
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, width, height);
  const image = context.getImageData(0, 0, width, height);
  const nearest = new Float32Array(width * height).fill(Number.NEGATIVE_INFINITY);
  // Any number of the first records covers the shape evenly.
  for (let record = 0; record < Math.min(shape.length, MOST_RECORDS); record++) {
    const x = Math.floor(width / 2 + scale * places[8 * record]);
    const y = Math.floor(height / 2 - scale * places[8 * record + 1]);
    const z = places[8 * record + 2] / PLACE_STEPS;
    const pixel = y * width + x;
    if (!(z > nearest[pixel])) continue;
    nearest[pixel] = z;
    const light = deep > 0.01 ? 0.6 + (0.4 * z) / deep : 1;
    const hasColour = bytes[16 * record + 15] & ON_DARK;
    for (let channel = 0; channel < 3; channel++)
      image.data[4 * pixel + channel] =
        light * (hasColour ? bytes[16 * record + 12 + channel] : PLAIN[channel]);
  }
  context.putImageData(image, 0, 0);
}
