// Parquet and Arrow. tests/fixtures/formats/write.py says what each file holds.
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { openFormat } from '../../src/io/table/formats/index.ts';
import { formatFixture, readTable } from '../support/read-table.js';

const read = (name) => readTable(formatFixture(name));

test.each(['types.parquet', 'types.arrow'])('%s keeps the values of each type', async (name) => {
  const { names, texts, numbers, dateColumns, places, notes, shares } = await read(name);
  const seconds = [1709337570.25, 1709337571.25, Number.NaN, 1709337573.25, -0.75];
  expect(names).toEqual(['id', 'big', 'ms', 'us', 'ns', 'day', 'decimal', 'float', 'flag']);
  expect(texts[0]).toEqual(['a', 'a', 'b', '', 'é']);
  expect(texts[1]).toEqual(['9007199254740993', '9007199254740994', '', '-3', '0']);
  expect(numbers.slice(2, 8)).toEqual([
    seconds,
    seconds,
    seconds,
    [1709251200, Number.NaN, 0, 86400, -86400],
    [1.25, Number.NaN, -0.5, 0, 100],
    [0.5, Number.NaN, Number.NaN, -2, 3],
  ]);
  expect(texts[8]).toEqual(['true', 'false', '', 'true', 'true']);
  expect([dateColumns, places[4], shares.at(-1)]).toEqual([[2, 3, 4, 5], 'row 5', 1]);
  expect(notes).toEqual(['"bytes" was left out, since a column cannot hold bare bytes.']);
});

test.each([
  ...['snappy', 'gzip', 'zstd', 'brotli', 'lz4'].map((codec) => `${codec}.parquet`),
  'lz4.arrow',
  'zstd.arrow',
  'stream.arrows',
])('%s is unpacked, gzipped too, with no use of the console or the network', async (name) => {
  const spies = [
    ...['log', 'warn', 'error'].map((level) => vi.spyOn(console, level)),
    vi.spyOn(globalThis, 'fetch'),
  ];
  const rows = Array.from({ length: 300 }, (_, i) => `${i % 7},${Math.floor(i / 100)}`);
  expect((await read(name)).rows).toEqual(rows);
  expect((await readTable(gzipSync(formatFixture(name)))).rows).toEqual(rows);
  expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
  vi.restoreAllMocks();
});

test.each(['measured.parquet', 'measured.arrow'])('in %s, a measure is no height', async (name) => {
  expect((await read(name)).rows).toEqual(['1,179.9,10', '1,-179.9,10.1', '1,-179.7,10.2']);
});

test.each(['trips', 'points', 'native'].flatMap((name) => [`${name}.parquet`, `${name}.arrow`]))(
  '%s has its walk',
  async (name) => {
    const { names, roles, numbers, dateColumns } = await read(name);
    const time = names.indexOf('time');
    expect([roles.longitude, roles.latitude, time].map((column) => numbers[column])).toEqual([
      [179.9, -179.9, -179.7],
      [10, 10.1, 10.2],
      [1709337570, 1709337630, 1709337690],
    ]);
    expect(dateColumns).toEqual(name.startsWith('points') ? [time] : []);
  },
);

test('a file with too many rows or bytes is refused unread', async () => {
  await expect(read('too-many.parquet')).rejects.toThrow(
    '16,777,216 samples, and this file has 16,777,217 rows',
  );
  const blob = async () => ({ size: 2e9, arrayBuffer: () => expect.unreachable() });
  const huge = openFormat({ name: '', start: formatFixture('lz4.arrow'), startText: '', blob });
  await expect(huge).rejects.toThrow('at most 1000 MB');
});

test.each(['types.parquet', 'types.arrow', 'lz4.arrow', 'stream.arrows', 'walk.kmz'])(
  '%s is refused when it is cut short',
  async (name) => {
    const whole = formatFixture(name);
    for (const share of [0.1, 0.33, 0.5, 0.77, 0.9]) {
      const part = whole.subarray(0, Math.floor(whole.length * share));
      await expect(readTable(part, name), `${share}`).rejects.toThrow('damaged or cut short');
    }
  },
);

test('a Parquet footer that points outside the file is refused', async () => {
  const bytes = formatFixture('zstd.parquet');
  // The offset of a column's first page.
  bytes[482] = 185;
  await expect(readTable(bytes)).rejects.toThrow('it points outside itself');
});
