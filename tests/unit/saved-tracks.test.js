import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { savedKind } from '../../src/io/saved-file/container.ts';
import { packTracks, unpackTracks } from '../../src/io/saved-file/packed-tracks.ts';
import { readSavedTracks, writeSavedTracks } from '../../src/io/saved-file/tracks.ts';

const SEEDED = { seed: 15, numRuns: 30 };
const CSV = 'id,t,x,y,kind\na,0,1,2,gull\na,1.5,3,4,gull\nµ,7,5,6,tern\n';
const SAVED = {
  name: 'Two birds',
  report: ['Read 2 tracks.'],
  preset: '{"format":"midge-preset"}',
  source: { files: [new File([CSV], 'a.csv'), new File([], 'empty.csv')], choices: { columns: { z: null } } },
  data: {
    starts: Uint32Array.of(0, 2, 3),
    times: Float64Array.of(0, 1.5, 7),
    positions: Float64Array.of(1, 2, 0, 3, 4, 0, 5, 6, 0),
    ids: ['a', 'µ'],
    columns: { kind: ['gull', 'gull', 'tern'], mass: Float64Array.of(0.1, Number.NaN, -0) },
    isGeographic: true,
    timeUnit: 'date',
  },
};

const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

async function expectSaved({ source, ...rest }) {
  expect({ ...rest, source: SAVED.source }).toEqual(SAVED);
  expect(source.choices).toEqual(SAVED.source.choices);
  expect(await Promise.all(source.files.map(async (file) => [file.name, await file.text()]))).toEqual([
    ['a.csv', CSV],
    ['empty.csv', ''],
  ]);
}

test('any numbers and any text come back exactly, from plain arrays too', async () => {
  const sample = fc.record({ number: fc.double(), text: fc.string({ unit: 'binary' }) });
  const name = fc.constantFrom('__proto__', 'constructor', '', 'a b');
  const roundTrip = async (samples, name) => {
    const [numbers, texts] = [samples.map(({ number }) => number), samples.map(({ text }) => text)];
    const positions = numbers.flatMap((number) => [number, -number, 1]);
    const columns = Object.fromEntries([
      [name, texts],
      ['other', numbers],
    ]);
    const back = await unpackTracks(
      await packTracks({ starts: [0, samples.length], times: numbers, positions, columns }),
    );
    expect([[...back.starts], [...back.times], [...back.positions], back.ids]).toEqual([
      [0, samples.length],
      numbers,
      positions,
      undefined,
    ]);
    expect(Object.entries(back.columns)).toEqual([
      [name, texts],
      ['other', Float64Array.from(numbers)],
    ]);
  };
  await fc.assert(fc.asyncProperty(fc.array(sample, { minLength: 1 }), name, roundTrip), SEEDED);
});

test('lists that take several records come back in order, with rising progress', async () => {
  const length = 200_000;
  const data = {
    starts: Uint32Array.of(0, length),
    times: Float64Array.from({ length }, (_, i) => i),
    positions: Float64Array.from({ length: 3 * length }, (_, i) => i),
    columns: { label: Array.from({ length }, (_, i) => `v${i % 1001}`) },
  };
  const shares = [];
  const file = await writeSavedTracks({ ...SAVED, data });
  const back = (await readSavedTracks(file, { onProgress: (done) => shares.push(done) })).data;
  expect([back.positions.length, back.positions.every((value, i) => value === i)]).toEqual([
    3 * length,
    true,
  ]);
  expect(back.columns.label.join()).toBe(data.columns.label.join());
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

test('a saved file is a line and a gzip stream, and comes back whole', async () => {
  const file = await writeSavedTracks(SAVED);
  expect([await savedKind(file), await savedKind(new Blob([CSV]))]).toEqual(['tracks', undefined]);
  expect(await file.slice(0, 15).text()).toBe('midge-tracks 1\n');
  expect(gunzipSync(await bytesOf(file.slice(15))).toString()).toContain(CSV);
  await expectSaved(await readSavedTracks(file));
});

test('a file of version 1 still opens', async () => {
  await expectSaved(await readSavedTracks(new Blob([readFileSync('tests/fixtures/tracks-v1.midge')])));
});

test('a file that is cut short or has a changed byte is refused, and so is a newer one', async () => {
  const bytes = await bytesOf(await writeSavedTracks(SAVED));
  // Past gzip's own header, whose date and system no checksum covers.
  const place = fc.integer({ min: 25, max: bytes.length - 1 });
  const isRefused = async (at) => {
    for (const damaged of [bytes.subarray(0, at), bytes.with(at, bytes[at] ^ 0xff)])
      await expect(readSavedTracks(new Blob([damaged]))).rejects.toThrow('damaged');
  };
  await fc.assert(fc.asyncProperty(place, isRefused), SEEDED);
  await expect(readSavedTracks(new Blob(['midge-tracks 2\n', bytes.subarray(15)]))).rejects.toThrow('newer');
});

test('saving and opening stop when they are cancelled', async () => {
  const file = await writeSavedTracks(SAVED);
  for (const run of [
    (progress) => writeSavedTracks(SAVED, progress),
    (progress) => readSavedTracks(file, progress),
  ]) {
    const controller = new AbortController();
    const cancelled = run({ signal: controller.signal, onProgress: () => controller.abort('enough') });
    await expect(cancelled).rejects.toBe('enough');
  }
});
