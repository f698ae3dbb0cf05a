import type { Point } from '../../curves/path.ts';
import { quote } from '../../engine/params.ts';
import { messageOf } from '../../gpu/errors.ts';
import { flat } from './columns.ts';
import type { Reading } from './index.ts';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new SyntaxError(`This is not valid JSON: ${messageOf(error)}`);
  }
}

/** A list of points, alone or as `points` beside `closed` and `ups`. A point is an array or has x, y and z. */
export function pathFromJson(text: string): Reading {
  const json = parseJson(text);
  const { points, closed, ups } = Array.isArray(json) ? { points: json } : Object(json);
  if (!Array.isArray(points))
    throw new TypeError('The JSON must be a list of points, or have one named "points".');
  if (closed !== undefined && typeof closed !== 'boolean') {
    throw new TypeError(`"closed" must be true or false, not ${quote(closed)}.`);
  }
  return {
    points: pointsOf(points, 'Point'),
    closed,
    ups: Array.isArray(ups) ? pointsOf(ups, 'Up') : (ups ?? undefined),
  };
}

function pointsOf(items: unknown[], noun: string): Point[] {
  const width = coordinatesOf(items[0]).length;
  return items.map((item, i) => {
    const values = coordinatesOf(item);
    if (values.length !== width || width < 2 || width > 3) {
      throw new TypeError(
        `${noun} ${i + 1} must be [x, y, z] or { x, y, z }. Two numbers will do if every point has two.`,
      );
    }
    const bad = values.findIndex((value) => !Number.isFinite(value));
    if (bad >= 0) throw new TypeError(`${noun} ${i + 1} has ${quote(values[bad])} where a number should be.`);
    const [a, b, c] = values as number[];
    return width === 2 ? flat(a, b) : [a, b, c];
  });
}

function coordinatesOf(item: unknown): unknown[] {
  if (Array.isArray(item)) return item;
  const { X, Y, Z, x = X, y = Y, z = Z } = Object(item);
  return z === undefined ? [x, y].filter((value) => value !== undefined) : [x, y, z];
}
