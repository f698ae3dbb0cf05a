import type { Path } from '../../curves/path.ts';
import type { Engine } from '../../engine/engine.ts';
import { element } from '../../panel/dom.ts';
import { showsInk } from '../../panel/ink.ts';

const [WIDTH, HEIGHT] = [192, 120];
const NIGHT = '#070912';
const MARGIN = 12;
const MOST_STROKES = 2000;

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

/** The path as a line, seen from above and to one side. */
export function pathThumbnail({ points, closed }: Path): string {
  const count = Math.min(points.length, MOST_STROKES);
  const flat = Array.from({ length: count }, (_, i) => {
    const [x, y, z] = points[Math.round((i * (points.length - 1)) / (count - 1))];
    return [0.87 * x - 0.5 * z, 0.25 * x + 0.43 * z - 0.87 * y];
  });
  const [across, down] = [0, 1].map((axis) => {
    const values = flat.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, size: high - low };
  });
  const scale = Math.min((WIDTH - 2 * MARGIN) / across.size, (HEIGHT - 2 * MARGIN) / down.size);
  return drawThumbnail(NIGHT, (context) => {
    for (const [x, y] of flat)
      context.lineTo(WIDTH / 2 + scale * (x - across.middle), HEIGHT / 2 + scale * (y - down.middle));
    if (closed) context.closePath();
    Object.assign(context, { strokeStyle: '#5fc8ff', lineWidth: 2.5, lineJoin: 'round' }).stroke();
  });
}

function drawThumbnail(ground: string, draw: (context: CanvasRenderingContext2D) => void): string {
  const canvas = element('canvas', { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = ground;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  draw(context);
  return canvas.toDataURL('image/jpeg', 0.85);
}
