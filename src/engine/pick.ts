// Finding the marker at a point of the view. It is loaded on first use.
import { checkNames, checkValue, number } from '../model/params.ts';
import { pickMarker } from '../render/pick.ts';
import type { Renderer } from '../render/renderer.ts';
import { pointOnCanvas } from './canvas-point.ts';

const REACH = number({ default: 12, min: 0, max: 1e6 });

export interface PickOptions {
  /** How far from a marker's edge still counts, in CSS pixels. The default suits a mouse, and 24 a finger. */
  readonly reach?: number;
}

export async function pick(
  renderer: Renderer,
  time: number,
  x: number,
  y: number,
  options: PickOptions = {},
): Promise<number | undefined> {
  const point = pointOnCanvas('pick', renderer.canvas as HTMLCanvasElement, x, y);
  checkNames('option', Object.keys(options), ['reach']);
  const reach = checkValue('reach', REACH, options.reach ?? REACH.default);
  // A view that is not displayed has no size.
  if (!(point.width > 0 && point.height > 0)) return undefined;
  return renderer.inspect(time, (compositor, frame) => pickMarker(compositor, frame, { ...point, reach }));
}
