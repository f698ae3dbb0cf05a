// Lays a scene's legend, clock and scale over the pixels of an export.
import { OVERLAY_PARTS } from '../../model/overlay.ts';
import { checkValue, toggle } from '../../model/params.ts';
import { nextTask } from '../../model/tasks.ts';
import type { ExportOptions } from './options.ts';
import type { ExportSize, ExportSource } from './source.ts';

const WANTED = toggle({ default: false });
/** Text has its own size in a square picture with this side. It grows with the picture, and shrinks only a little. */
const NATURAL_SIDE = 800;
const SMALLEST_SCALE = 0.8;
/** A big picture is painted in bands of rows, since phones allow only small canvases. */
const BAND_PIXELS = 2 ** 21;

/** The same source, whose pictures carry the parts that `options` ask for. */
export async function withOverlay(source: ExportSource, options: ExportOptions): Promise<ExportSource> {
  const { details = {} } = source.picture;
  const byDefault = details.needsOverlay === true && typeof OffscreenCanvas !== 'undefined';
  const parts = OVERLAY_PARTS.filter((part) => checkValue(part, WANTED, options[part] ?? byDefault));
  if (parts.length === 0) return source;
  if (!details.overlay) throw new Error(`The ${source.sceneName} scene has no ${parts[0]} to export.`);
  if (typeof OffscreenCanvas === 'undefined')
    throw new Error(
      `The ${parts[0]} is painted on a 2D canvas, and there is none here. Export in a browser, or leave out legend, clock and scale.`,
    );
  const paint = await details.overlay();

  const atSize: ExportSource['atSize'] = (size, work) => {
    const scale = Math.max(Math.sqrt(size.width * size.height) / NATURAL_SIDE, SMALLEST_SCALE);
    const view = { width: size.width / scale, height: size.height / scale, parts };
    const band = createBand(size);
    return source.atSize(size, (draw) =>
      work(async (time, watch) => {
        const pixels = await draw(time, watch);
        const frame = source.describeFrame(size, time);
        for (let top = 0; top < size.height; top += band.canvas.height) {
          band.reset();
          band.setTransform(scale, 0, 0, scale, 0, -top);
          paint(band, { ...view, ...frame, time });
          const rows = Math.min(band.canvas.height, size.height - top);
          layOver(band.getImageData(0, 0, size.width, rows).data, pixels.subarray(4 * top * size.width));
          await nextTask();
        }
        return pixels;
      }),
    );
  };
  return { ...source, atSize };
}

function createBand({ width, height }: ExportSize): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(width, Math.min(height, Math.floor(BAND_PIXELS / width)));
  return canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

/** A canvas would premultiply the picture, and so round its half-transparent colours. */
function layOver(paint: Uint8ClampedArray, picture: Uint8ClampedArray): void {
  for (let at = 0; at < paint.length; at += 4) {
    const over = paint[at + 3];
    if (over === 0) continue;
    const under = picture[at + 3] * (1 - over / 255);
    for (let i = at; i < at + 3; i++) picture[i] = (paint[i] * over + picture[i] * under) / (over + under);
    picture[at + 3] = over + under;
  }
}
