import { type Computation, isPause } from '../../../curves/computation.ts';
import { countOf } from '../../../model/count-of.ts';
import type { Shape } from '../../../model/shape.ts';
import { runInSlices } from '../../../model/tasks.ts';
import type { PointSource } from '../source.ts';
import { isBytes } from './copy-points.ts';
import { type PointCloud, pointCloudShape } from './point-cloud.ts';

/** Takes what `copyPoints` gives. */
export async function arrayShape(source: PointSource): Promise<Shape> {
  const cloud = await runInSlices(toCloud(source));
  const count = source.points.length / 3;
  return runInSlices(pointCloudShape(cloud, countOf(count, 'point')));
}

function* toCloud({ points, colours }: PointSource): Computation<PointCloud> {
  const positions = new Float64Array(points.length);
  for (let index = 0; index < points.length; index++) {
    if (!Number.isFinite(points[index]))
      throw new RangeError(`points[${index}] must be a finite number, not ${describe(points[index])}.`);
    positions[index] = points[index];
    if (isPause(index)) yield;
  }
  return { positions, colours: colours && (yield* toColours(colours, points.length / 3)) };
}

function* toColours(given: ArrayLike<number>, count: number): Computation<Uint8Array> {
  const full = isBytes(given) ? 255 : 1;
  const stride = given.length / count;
  const colours = new Uint8Array(4 * count);
  for (let point = 0; point < count; point++) {
    for (let channel = 0; channel < 3; channel++) {
      const index = stride * point + channel;
      const value = given[index];
      // Float arithmetic often ends a little outside the range, which rounding hides.
      const byte = typeof value === 'number' ? Math.round((255 * value) / full) : Number.NaN;
      if (!(byte >= 0 && byte <= 255))
        throw new RangeError(
          `colours[${index}] must be from 0 to 1, not ${describe(value)}. Give bytes in a Uint8Array.`,
        );
      colours[4 * point + channel] = byte;
    }
    colours[4 * point + 3] = 255;
    if (isPause(point)) yield;
  }
  return colours;
}

function describe(value: unknown): string {
  return typeof value === 'number' || value === undefined || value === null
    ? String(value)
    : `of type ${typeof value}`;
}
