// Turns the members of a parsed object into cells.

import { countOf } from '../../../model/count-of.ts';
import { quote } from '../../../model/params.ts';
import { structureError } from '../errors.ts';
import type { Cell } from './column-block.ts';
import type { Omissions } from './omissions.ts';
import { type Rows, TIME } from './rows.ts';

export type Fields = Record<string, unknown>;

export const TIME_KEY = /^(t|ts|times?|timestamps?|coordTimes|datetimes?)$/i;
const NESTED = 'a column cannot hold lists';
const VECTOR_KEY = /(^|[._])(up|pos|position|point|xyz?|vel|velocity)$/i;
const ID_KEYS = [/^(track|trip|traj|trajectory)[ _-]?id$/i, /^id$/i, /^(name|title)$/i];
const DEEPEST = 4;

/** Arrow gives lists of numbers as typed arrays. */
export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

export function isFields(value: unknown): value is Fields {
  return !isCell(value) && !isList(value);
}

export function isCell(value: unknown): value is Cell {
  return typeof value !== 'object' || value === null;
}

export function isCellList(value: unknown): value is readonly Cell[] {
  return isList(value) && value.every(isCell);
}

/** Names the members of nested objects and short lists with dots, as in `position.x`. */
export function flatten(
  key: string,
  value: unknown,
  target: { set(key: string, cell: Cell): unknown },
  omissions: Omissions,
  depth = 0,
): void {
  if (isCell(value)) target.set(key, value);
  else if (isFields(value) && depth < DEEPEST) {
    for (const inner of Object.keys(value))
      flatten(key ? `${key}.${inner}` : inner, value[inner], target, omissions, depth + 1);
  } else if (isCellList(value) && value.length <= 4) {
    const parts = VECTOR_KEY.test(key) ? 'xyzw' : '0123';
    for (let i = 0; i < value.length; i++) target.set(`${key}.${parts[i]}`, value[i]);
  } else omissions.field(key, NESTED);
}

/**
 * Reads what stands beside a line's points. A list with a value for each point becomes a column of the parts.
 * The rest is given back, as the line's properties.
 */
export function readProperties(
  fields: Fields,
  parts: readonly Rows[],
  place: string,
  omissions: Omissions,
): Map<string, Cell> {
  const properties = new Map<string, Cell>();
  const total = parts.reduce((sum, part) => sum + part.length, 0);
  let hasTimes = parts.some((part) => part.columns.has(TIME));
  for (const [key, value] of Object.entries(fields)) {
    const isTimes = !hasTimes && TIME_KEY.test(key);
    // A line in several parts has a list for each.
    const isByPart = isList(value) && value.length === parts.length && isList(value[0]);
    const values = isByPart ? value.flatMap((list) => (isList(list) ? [...list] : [])) : value;
    if (isCellList(values) && values.length === total && !/colou?r|bbox/i.test(key)) {
      let next = 0;
      for (const part of parts) {
        const column = part.column(isTimes ? TIME : key);
        for (let row = 0; row < part.length; row++) column[row] = values[next++];
      }
      hasTimes ||= isTimes;
    } else if (isTimes && isCellList(values) && values.length > 0) {
      throw structureError(place, `has ${countOf(total, 'point')}, but ${quote(key)} has ${values.length}`);
    } else flatten(key, value, properties, omissions);
  }
  return properties;
}

/** The property that serves as a line's id. */
export function findName(properties: ReadonlyMap<string, Cell>): Cell {
  for (const pattern of ID_KEYS) {
    for (const [key, cell] of properties) if (cell !== null && cell !== '' && pattern.test(key)) return cell;
  }
  return undefined;
}
