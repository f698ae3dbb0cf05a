import type { Path } from '../../curves/path.ts';
import type { Engine } from '../../engine/engine.ts';
import { element } from '../../panel/dom.ts';
import { showsInk } from '../../panel/ink.ts';

const [WIDTH, HEIGHT] = [192, 120];
export const NIGHT = '#070912';
const MARGIN = 12;
export const MOST_STROKES = 2000;

/** The frame on screen. Unless that is at a lowered resolution, it asks nothing of the GPU, which may be busy. */
export async function viewThumbnail(engine: Engine): Promise<string> {
  const { canvas, size } = engine;
  const isLowered = engine.adaptiveResolution && canvas.width < size.width;
  // Drawn directly, a WebGPU canvas is blank once its frame has been shown.
  const png = isLowered
    ? engine.export('png')
    : new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  const source = await createImageBitmap((await png) as Blob);
  // A JPEG has no alpha, so a transparent background is filled with what the markers show up on.
  return drawThumbnail(showsInk(engine) ? 'white' : NIGHT, (context) => {
    const scale = Math.max(WIDTH / source.width, HEIGHT / source.height);
    const [width, height] = [scale * source.width, scale * source.height];
    context.imageSmoothingQuality = 'high';
    context.drawImage(source, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  });
}

/** Shows a stored thumbnail. An image would need a Content Security Policy that allows `data:`. */
export async function paintThumbnail(canvas: HTMLCanvasElement, dataUrl: string): Promise<void> {
  const bytes = Uint8Array.from(atob(dataUrl.split(',')[1]), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  Object.assign(canvas, { width: picture.width, height: picture.height });
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(picture, 0, 0);
}

/** The path as a line, seen from above and to one side. */
export function pathThumbnail({ points, closed }: Path): string {
  const line = spread(points.length, MOST_STROKES).map((i) => {
    const [x, y, z] = points[i];
    return [0.87 * x - 0.5 * z, 0.25 * x + 0.43 * z - 0.87 * y];
  });
  return drawLines([closed ? [...line, line[0]] : line]);
}

/** Up to `most` indices, evenly spread from the first to the last. */
export function spread(length: number, most: number): number[] {
  const count = Math.min(length, most);
  return Array.from({ length: count }, (_, i) => Math.round((i * (length - 1)) / Math.max(count - 1, 1)));
}

export function drawLines(lines: readonly number[][][]): string {
  const [across, down] = [0, 1].map((axis) => {
    const values = lines.flat().map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, size: high - low || Number.EPSILON };
  });
  const scale = Math.min((WIDTH - 2 * MARGIN) / across.size, (HEIGHT - 2 * MARGIN) / down.size);
  return drawThumbnail(NIGHT, (context) => {
    Object.assign(context, { lineWidth: lines.length > 10 ? 1.2 : 2.5, lineJoin: 'round', lineCap: 'round' });
    for (const [i, line] of lines.entries()) {
      context.beginPath();
      // The first point comes twice, so that a track of one sample is a dot.
      for (const [x, y] of [line[0], ...line])
        context.lineTo(WIDTH / 2 + scale * (x - across.middle), HEIGHT / 2 + scale * (y - down.middle));
      context.strokeStyle = `hsl(${200 + 137.5 * i} 100% 69%)`;
      context.stroke();
    }
  });
}

export function drawThumbnail(ground: string, draw: (context: CanvasRenderingContext2D) => void): string {
  const canvas = element('canvas', { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = ground;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  draw(context);
  return canvas.toDataURL('image/jpeg', 0.85);
}
