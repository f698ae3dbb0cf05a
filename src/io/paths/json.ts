import type { Point } from '../../curves/path.ts';
import { errorMessage } from '../../gpu/errors.ts';
import { DECIMAL, quote } from '../../model/params.ts';
import { findLayout, flat, type Layout, namesAxes, readVectors, usedColumns, yUp } from './columns.ts';
import type { Reading } from './index.ts';

type Fields = Record<string, unknown>;

/** A list of points, alone or as `points` beside `closed` and `ups`. */
export function pathFromJson(text: string): Reading {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new SyntaxError(`This is not valid JSON: ${errorMessage(error)}`);
  }
  const { points, closed, ups } = Array.isArray(json) ? { points: json } : Object(json);
  if (!Array.isArray(points))
    throw new TypeError('The JSON must be a list of points, or have one named "points".');
  if (closed !== undefined && typeof closed !== 'boolean') {
    throw new TypeError(`"closed" must be true or false, not ${quote(closed)}.`);
  }
  const found = vectorsIn(points, 'Point');
  return { ...found, closed, ups: Array.isArray(ups) ? vectorsIn(ups, 'Up').points : (ups ?? found.ups) };
}

/** Each item is an array, or an object whose keys are read as a table's column names are. */
function vectorsIn(items: unknown[], noun: string): { points: Point[]; ups?: Point[] } {
  if (items.length === 0) return { points: [] };
  const misshapen = (i: number): Error =>
    new TypeError(
      `${noun} ${i + 1} must be [x, y, z] or { x, y, z }. Two numbers will do if every point has two.`,
    );
  const rows = items.map(readFields);
  const [first] = rows;
  if (Array.isArray(first) && first.length > 3) throw misshapen(0);
  const keys = Object.keys(first);
  let layout: Layout;
  if (!Array.isArray(first) && namesAxes(keys)) {
    layout = findLayout(keys, (column) => Number.isFinite(numberIn(first[keys[column]])), `${noun} 1`);
  } else if (Array.isArray(first) && (keys.length === 2 || keys.length === 3)) {
    layout = { columns: keys.map(Number), toPoint: keys.length === 2 ? flat : yUp };
  } else throw misshapen(0);

  const wanted = usedColumns(layout).map((column) => keys[column]);
  const values = rows.flatMap((row, i) => {
    const hasMore = Array.isArray(row)
      ? row.length > keys.length
      : layout.columns.length === 2 &&
        Object.keys(row).some((key) => !(key in first) && Number.isFinite(numberIn(row[key])));
    if (hasMore || wanted.some((key) => !(key in row)) || 'upX' in row !== 'upX' in first) throw misshapen(i);
    const bad = wanted.find((key) => !Number.isFinite(numberIn(row[key])));
    if (bad) throw new TypeError(`${noun} ${i + 1} has ${quote(row[bad])} where a number should be.`);
    return wanted.map((key) => numberIn(row[key]) as number);
  });
  return readVectors(layout, values);
}

/** Converters from CSV leave numbers in quotes. */
function numberIn(value: unknown): unknown {
  return typeof value === 'string' && DECIMAL.test(value) ? Number(value) : value;
}

/** Spreads a point's own `up` vector out into three fields. */
function readFields(item: unknown): Fields {
  // A string would have a key for each of its characters.
  const fields = typeof item === 'object' ? Object(item) : {};
  if (typeof fields.up !== 'object' || !fields.up) return fields;
  const { up, ...rest } = fields;
  return { ...rest, upX: up.x ?? up[0], upY: up.y ?? up[1], upZ: up.z ?? up[2] };
}
