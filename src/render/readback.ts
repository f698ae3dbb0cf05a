import type { Span } from '../gpu/backend.ts';
import { checkNames, checkValue, integer, quote } from '../model/params.ts';

export type Records = Float32Array | Uint32Array;

/** The records that a `read` asks for. By default it is all of them. */
export interface RecordRange {
  readonly first?: number;
  readonly count?: number;
}

/** Checks and copies a range, since the caller may change its object before the read runs. */
export function copyRange(range: RecordRange): RecordRange {
  if (typeof range !== 'object')
    throw new TypeError(`A range must be { first, count }, not ${quote(range)}.`);
  checkNames('field of a range', Object.keys(range), ['first', 'count']);
  return { ...range };
}

/** The part of a list with one number a record. */
export function sliceRange(values: Uint32Array, range: RecordRange): Uint32Array {
  const { first, count } = checkRange(range, values.length);
  return values.subarray(first, first + count);
}

export function checkRange(range: RecordRange, records: number): Span {
  const first = checkValue('first', integer({ default: 0, min: 0, max: records }), range.first ?? 0);
  const remaining = records - first;
  const count = checkValue(
    'count',
    integer({ default: 0, min: 0, max: remaining }),
    range.count ?? remaining,
  );
  return { first, count };
}
