import { formatNumber } from '../../../model/params.ts';
import type { PointSource } from '../source.ts';
import { checkCount } from './limits.ts';

/** Checks the lengths of a user's arrays, and copies them. Their values are checked later, in short tasks. */
export function copyPoints(source: PointSource): PointSource {
  const { points, colours } = source;
  if (!colours && 'colors' in source) throw new TypeError('Points have colours, not colors.');
  checkIsList(points, 'points');
  if (points.length === 0) throw new RangeError('points is empty. Give x, y and z for at least one point.');
  if (typeof points[0] === 'object')
    throw new TypeError('points must be one flat list of numbers: x, y and z for each point.');
  const count = points.length / 3;
  if (!Number.isInteger(count))
    throw new RangeError(
      `points must have x, y and z for each point, and its length, ${formatNumber(points.length)}, is no multiple of 3.`,
    );
  checkCount(count, 'points');
  if (colours === undefined || colours === null) return { points: copy(points) };

  checkIsList(colours, 'colours');
  if (colours.length !== 3 * count && colours.length !== 4 * count)
    throw new RangeError(
      `colours must have 3 or 4 numbers for each point. That is ${formatNumber(3 * count)} or ${formatNumber(4 * count)}, not ${formatNumber(colours.length)}.`,
    );
  return { points: copy(points), colours: copy(colours) };
}

export function isBytes(list: ArrayLike<number>): boolean {
  // Unlike `instanceof`, this knows the arrays of other windows.
  return /^\[object Uint8(Clamped)?Array\]$/.test(Object.prototype.toString.call(list));
}

function checkIsList(list: ArrayLike<number>, name: string): void {
  if (typeof list !== 'object' || !Number.isInteger(list?.length))
    throw new TypeError(`${name} must be an array or a typed array of numbers.`);
}

function copy(list: ArrayLike<number>): ArrayLike<number> {
  // A Buffer's own `slice` would not copy.
  if (ArrayBuffer.isView(list)) return Uint8Array.prototype.slice.call(list);
  return Array.from(list);
}
