import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { exportAs } from '../../src/io/export/index.ts';
import { writeZip } from '../../src/io/export/zip.ts';
import { readZip } from '../support/zip.js';

/** Its pictures are one half-transparent pixel, whose red is 8 times the time. */
function recordingSource() {
  const calls = { sizes: [], times: [] };
  const draw = async (time) => calls.times.push(time) && Uint8ClampedArray.of(8 * time, 0, 0, 128);
  const atSize = (size, work) => calls.sizes.push(size) && work(draw);
  return { calls, screen: { width: 1, height: 1 }, longestSide: 8, time: 10, speed: 2, atSize };
}

test('frames are numbered PNGs with alpha, which stop one short of the end', async () => {
  const source = recordingSource();
  const zip = await exportAs('frames', source, { seconds: 1, fps: 4, samples: 16 });
  expect([zip.type, source.calls]).toEqual([
    'application/zip',
    { sizes: [{ width: 1, height: 1, samples: 16 }], times: [10, 10.5, 11, 11.5] },
  ]);
  const pixelIn = (png) => [...inflateSync(png.subarray(41, -16)).subarray(1)];
  expect(readZip(await zip.arrayBuffer()).map(({ name, bytes }) => [name, pixelIn(bytes)])).toEqual(
    [80, 84, 88, 92].map((red, frame) => [`frame-000${frame}.png`, [red, 0, 0, 128]]),
  );
});

test.each([0, 1.5, 1025, '4'])('samples of %j are refused before anything is drawn', async (samples) => {
  const source = recordingSource();
  for (const format of ['png', 'frames'])
    await expect(exportAs(format, source, { samples })).rejects.toThrow(
      'samples must be a whole number from 1 to 1,024',
    );
  expect(source.calls.sizes).toEqual([]);
});

test('frames stop when they are cancelled', async () => {
  const [source, cancel] = [recordingSource(), new AbortController()];
  const onProgress = (done) => done > 0 && cancel.abort();
  await expect(exportAs('frames', source, { signal: cancel.signal, onProgress })).rejects.toThrow('aborted');
  expect(source.calls.times).toHaveLength(2);
});

test.each([
  ['more entries than 16 bits can count', 65_537, 1],
  ['entries that cross from one stored part to the next', 3, 7e6],
])('a ZIP holds %s', async (_, count, length) => {
  const bytesOf = (i) => new Uint8Array(length).fill(1 + (i % 255));
  async function* entries() {
    for (let i = 0; i < count; i++) yield { name: String(i), input: bytesOf(i) };
  }
  const found = readZip(await (await writeZip(entries(), count)).arrayBuffer());
  const isRight = ({ name, bytes }, i) => name === String(i) && Buffer.compare(bytes, bytesOf(i)) === 0;
  expect([found.length, found.every(isRight)]).toEqual([count, true]);
});
