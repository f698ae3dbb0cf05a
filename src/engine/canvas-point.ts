import { quote } from '../model/params.ts';
import type { Pointer } from '../render/pick.ts';

/** A point of the view, as one of the picture. Within a frame guide, the picture is the smaller, and is centred. */
export function pointOnCanvas(
  caller: string,
  canvas: HTMLCanvasElement,
  x: number,
  y: number,
): Omit<Pointer, 'reach'> {
  if (!Number.isFinite(x) || !Number.isFinite(y))
    throw new TypeError(`${caller} needs two numbers, in CSS pixels, not ${quote(x)} and ${quote(y)}.`);
  const [picture, view] = [canvas, canvas.parentElement ?? canvas].map(measure);
  return { ...picture, x: x - (view.width - picture.width) / 2, y: y - (view.height - picture.height) / 2 };
}

/** Unlike offsets, the style keeps fractions of a pixel. Unlike a rectangle, it is not scaled by transforms. */
function measure(element: HTMLElement): { width: number; height: number } {
  const { width, height } = getComputedStyle(element);
  return { width: Number.parseFloat(width), height: Number.parseFloat(height) };
}
