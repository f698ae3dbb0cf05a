// Finds the list in a JSON file that is one object.

import { countOf } from '../../../model/count-of.ts';
import { quote } from '../../../model/params.ts';
import { structureError } from '../errors.ts';
import { type Fields, isCell, isCellList, isFields, isList, TIME_KEY } from './fields.ts';
import { isGeoJson } from './geojson.ts';
import { isAxisKey, LINE_KEY } from './items.ts';
import { listNames, type Omissions } from './omissions.ts';
import { toYUpVectors } from './up-vectors.ts';

/** Each with its key, if it had one. */
type Items = Iterable<readonly [unknown, string?]>;

const DATA_KEY = /^(features|data|trips|tracks|trajectories|paths|lines|records|rows|items|results)$/i;
const DEEPEST = 4;

export function unwrap(root: unknown, omissions: Omissions, depth = 0): Items {
  if (!isFields(root)) return unkeyed(root as unknown[]);
  if (root.type === 'Topology')
    throw new TypeError('This is TopoJSON, which cannot be read. Export it as GeoJSON.');
  if (isGeoJson(root)) return [[root]];
  const keys = Object.keys(root);
  const isTimed = keys.some((key) => TIME_KEY.test(key) && isList(root[key]));
  if (isList(root.points)) return withListsBeside(root.points, root, omissions);
  if (isCellList(root.columns) && isList(root.data)) return withNames(root.data, root.columns.map(String));

  const axis = keys.find(
    (key) => isAxisKey(key) && !isCell(root[key]) && Object.values(root[key] as Fields).every(isCell),
  );
  if (axis !== undefined) return transposed(root, axis, omissions);

  const lists = keys.filter((key) => isList(root[key]) && !isCell(root[key][0]));
  const named = lists.filter((key) => DATA_KEY.test(key));
  const isLine = lists.some((key) => isTimed || (LINE_KEY.test(key) && isList((root[key] as unknown[])[0])));
  if (isLine && named.length === 0) return [[root]];
  if (lists.length === 1 || named.length === 1) {
    const chosen = named[0] ?? lists[0];
    for (const key of lists)
      if (key !== chosen) omissions.field(key, `the data is in ${listNames([chosen])}`);
    return unkeyed(root[chosen] as unknown[]);
  }

  const inner = keys.length === 1 ? keys[0] : keys.find((key) => DATA_KEY.test(key));
  if (inner !== undefined && depth < DEEPEST && !/^\d+$/.test(inner) && !isCell(root[inner]))
    return unwrap(root[inner], omissions, depth + 1);
  if (keys.length > 0 && (lists.length === keys.length || keys.every((key) => isFields(root[key]))))
    return keys.map((key) => [root[key], key]);
  if (keys.some(isAxisKey)) return [[root]];
  const found = lists.length > 0 ? ` This one has ${listNames(lists)}.` : '';
  throw new TypeError(`The JSON must be a list of points, or have one named "points" or "tracks".${found}`);
}

function* unkeyed(items: readonly unknown[]): Items {
  for (const item of items) yield [item];
}

/** A path's `ups` and times can stand beside its points, as lists. */
function* withListsBeside(points: readonly unknown[], root: Fields, omissions: Omissions): Items {
  const beside: [string, readonly unknown[]][] = [];
  for (const [key, list] of Object.entries(root)) {
    if (list === null || !(key === 'ups' || (TIME_KEY.test(key) && isList(list)))) continue;
    if (isList(list) && list.length === points.length)
      beside.push([key, key === 'ups' ? toYUpVectors(list) : list]);
    else if (key !== 'ups') omissions.field(key, 'a column needs a value for each row');
    else
      throw new TypeError(
        `"ups" must be a list with one for each of the ${countOf(points.length, 'point')}.`,
      );
  }
  if (beside.length === 0) return yield* unkeyed(points);
  for (const [i, point] of points.entries()) {
    const record = isFields(point) ? { ...point } : nameAxes(point, i);
    for (const [key, list] of beside) {
      // A point's own `up` can be its height.
      if (key === 'ups' && isCell(record.up ?? {})) record.height = record.up;
      record[key === 'ups' ? 'up' : 'time'] = list[i];
    }
    yield [record];
  }
}

function nameAxes(point: unknown, index: number): Fields {
  if (!isCellList(point) || point.length < 2 || point.length > 3)
    throw structureError(`point ${index + 1}`, 'must be [x, y, z] or { x, y, z }');
  return Object.fromEntries(point.map((cell, axis) => ['xyz'[axis], cell]));
}

/** As pandas writes with `orient='split'`. */
function* withNames(rows: readonly unknown[], names: readonly string[]): Items {
  for (const [i, row] of rows.entries()) {
    if (!isList(row) || row.length !== names.length)
      throw structureError(
        `row ${i + 1}`,
        `must have a value for each of the ${countOf(names.length, 'column')}`,
      );
    yield [Object.fromEntries(names.map((name, column) => [name, row[column]]))];
  }
}

/** A list for each column, or an object by row, as pandas writes by default. */
function* transposed(root: Fields, axis: string, omissions: Omissions): Items {
  const rows = Object.keys(root[axis] as Fields);
  const columns = Object.entries(root).filter(([, column]) => !isCell(column)) as [string, Fields][];
  for (const [name, column] of columns) {
    const { length } = Object.keys(column);
    if (length !== rows.length && (isAxisKey(name) || /^[yz]$/i.test(name) || TIME_KEY.test(name)))
      throw new TypeError(
        `${quote(name)} has ${countOf(length, 'value')}, and ${quote(axis)} has ${rows.length}.`,
      );
    if (length !== rows.length) omissions.field(name, 'a column needs a value for each row');
  }
  const whole = columns.filter(([, column]) => Object.keys(column).length === rows.length);
  for (const row of rows) yield [Object.fromEntries(whole.map(([name, column]) => [name, column[row]]))];
}
