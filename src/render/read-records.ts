// Running a reader. It is loaded on first use.
import type { Backend, Inputs } from '../gpu/backend.ts';
import { formatNumber } from '../model/params.ts';
import type { Reader } from '../model/readers.ts';
import { checkRange, type RecordRange, type Records } from './readback.ts';

const MOST_NUMBERS = 2 ** 27;
const WIDTH = 256;
/** One page takes a few milliseconds on any GPU. */
const PAGE_TEXELS = 2 ** 18;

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
  range: RecordRange,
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
