import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { exportAs } from '../../src/io/export/index.ts';
import { writeZip } from '../../src/io/export/zip.ts';
import { readZip } from '../support/zip.js';

/** Its pictures are one half-transparent pixel, whose red is 8 times the time. */
function recordingSource(details) {
  const calls = { sizes: [], times: [] };
  const draw = async (time) => calls.times.push(time) && Uint8ClampedArray.of(8 * time, 0, 0, 128);
  const atSize = (size, work) => calls.sizes.push(size) && work(draw);
  return {
    calls,
    picture: { details },
    sceneName: 'test',
    screen: { width: 1, height: 1 },
    longestSide: 8,
    time: 10,
    speed: 2,
    atSize,
  };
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

test.each([
  [{}, [0, 2, 4]],
  [{ start: 8 }, [8, 10]],
  [{ seconds: 1 }, [10]],
  [{ start: 1, seconds: 2 }, [1, 3]],
])('with %j, a scene of 6 seconds gives the frames at %j', async (options, times) => {
  const source = recordingSource({ duration: 6 });
  await exportAs('frames', source, { fps: 1, ...options });
  expect(source.calls.times).toEqual(times);
});

test.each([
  [{ duration: 2000 }, {}, 'would take 1,000 seconds, and a video holds 600'],
  [{}, { start: -1 }, 'start must be a number'],
  [{}, { clock: true }, 'The test scene has no clock'],
  [{ overlay() {} }, { legend: 'yes' }, 'legend must be true or false'],
  [{ overlay() {} }, { legend: true }, 'painted on a 2D canvas, and there is none here'],
])('a scene with %j refuses %j before it draws', async (details, options, message) => {
  const source = recordingSource(details);
  await expect(exportAs('frames', source, options)).rejects.toThrow(message);
  expect(source.calls.times).toEqual([]);
});
