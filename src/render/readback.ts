import type { Backend, Inputs, Span } from '../gpu/backend.ts';
import { checkNames, checkValue, formatNumber, integer, quote } from '../model/params.ts';
import type { Reader } from '../model/readers.ts';

export type Records = Float32Array | Uint32Array;

/** Some of the records that a name has. */
export interface Range {
  readonly first?: number;
  readonly count?: number;
}

const MOST_NUMBERS = 2 ** 27;
const WIDTH = 256;
/** One page takes a few milliseconds on any GPU. */
const PAGE_TEXELS = 2 ** 18;

/** For a read that runs later, by when the caller may have changed its object. */
export function copyRange(range: Range): Range {
  if (typeof range !== 'object')
    throw new TypeError(`A range must be { first, count }, not ${quote(range)}.`);
  checkNames('field of a range', Object.keys(range), ['first', 'count']);
  return { ...range };
}

export function checkRange(range: Range, records: number): Span {
  const first = checkValue('first', integer({ default: 0, min: 0, max: records }), range.first ?? 0);
  const remaining = records - first;
  const count = checkValue(
    'count',
    integer({ default: 0, min: 0, max: remaining }),
    range.count ?? remaining,
  );
  return { first, count };
}

export function checkReadSize(count: number, numbersPerRecord: number): void {
  const most = Math.floor(MOST_NUMBERS / numbersPerRecord);
  if (count > most) {
    throw new RangeError(`One read gives at most ${formatNumber(most)} records. Pass first and count.`);
  }
}

/** Runs a reader over a range of its records, a page at a time, and packs the results tightly. */
export async function readRecords(
  backend: Backend,
  { shader, records, components, parts = 1, firstPart = 0, isInteger }: Reader,
  inputs: Inputs,
  range: Range,
): Promise<Records> {
  const { first, count } = checkRange(range, records);
  checkReadSize(count, parts * components);

  const packed = new Uint32Array(count * parts * components);
  const pageRecords = Math.floor(PAGE_TEXELS / parts);
  const rowsFor = (pageCount: number): number => Math.ceil((pageCount * parts) / WIDTH);
  await backend.compile(shader, 'rgba32uint');
  const page = backend.createTexture(WIDTH, Math.max(rowsFor(Math.min(count, pageRecords)), 1), 'rgba32uint');
  try {
    await backend.check();
    for (let done = 0, next = 0; done < count; done += pageRecords) {
      const pageCount = Math.min(pageRecords, count - done);
      const reading = { first: first + done, firstPart, parts, width: WIDTH };
      backend.kernel(shader, page, { ...inputs, reading }, { first: 0, count: rowsFor(pageCount) });
      const words = await backend.read(page, rowsFor(pageCount));
      for (let texel = 0; texel < pageCount * parts; texel++) {
        for (let component = 0; component < components; component++)
          packed[next++] = words[4 * texel + component];
      }
    }
  } finally {
    page.dispose();
  }
  return isInteger ? packed : new Float32Array(packed.buffer);
}
