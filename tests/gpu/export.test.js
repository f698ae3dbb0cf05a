import { ALL_FORMATS, BlobSource, EncodedPacketSink, Input, VideoSampleSink } from 'mediabunny';
import { describe, expect, test, vi } from 'vitest';
import { exportAs } from '../../src/io/export/index.ts';
import { planet } from '../../src/scenes/index.ts';
import { readZip } from '../support/zip.js';
import { BACKENDS, borrow, differences, largest, mean, pixelsOf } from './harness.js';

function pixelsAt(image, width, height) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}

describe.each(BACKENDS)('%s', (backend) => {
  test('a PNG is the screen, at its size or any other, and the view is left as it was', async () => {
    const { engine, canvas } = await borrow(backend, { count: 30_000, size: 3 });
    await engine.renderAt(5);
    const [screen, { gpuBytes }] = [await pixelsOf(canvas()), engine.stats];
    const exported = async (options) => createImageBitmap(await engine.export('png', options));
    expect(largest(differences(screen, pixelsAt(await exported(), 320, 180)))).toBeLessThanOrEqual(1);
    const large = await exported({ width: 961 });
    expect([large.width, large.height]).toEqual([961, 541]);
    expect(mean(differences(screen, pixelsAt(large, 320, 180)))).toBeLessThan(2);
    await expect(engine.export('png', { width: 8193 })).rejects.toThrow('from 1 to 8,192');
    await expect(engine.export('gif')).rejects.toThrow('png, mp4, webm, glb, stl');
    expect([engine.time, engine.playing, engine.stats.gpuBytes]).toEqual([5, false, gpuBytes]);
    expect(largest(differences(screen, await pixelsOf(canvas())))).toBe(0);
  });

  test('solids too big for one band are drawn whole', async () => {
    const { engine, canvas } = await borrow(
      backend,
      { level: 2, kind: 'asteroid' },
      { scene: planet, width: 200, height: 100 },
    );
    await engine.renderAt(0);
    const image = await createImageBitmap(await engine.export('png', { width: 4102, height: 2051 }));
    expect(mean(differences(await pixelsOf(canvas()), pixelsAt(image, 200, 100)))).toBeLessThan(1);
  });
});

test('each of the frames is the PNG of its instant, with its alpha and its samples', async () => {
  const { engine } = await borrow('webgpu', { count: 3000 });
  Object.assign(engine, { background: 'transparent', time: 4, speed: 2 });
  const options = { width: 48, samples: 2 };
  const zip = await engine.export('frames', { ...options, seconds: 0.5, fps: 4 });
  const [, last] = readZip(await zip.arrayBuffer());
  const pngAt = async (time, changes) => {
    engine.time = time;
    return new Uint8Array(await (await engine.export('png', { ...options, ...changes })).arrayBuffer());
  };
  expect(last.bytes).toEqual(await pngAt(4.5));
  expect(last.bytes).not.toEqual(await pngAt(4.5, { samples: 1 }));
  const alphas = pixelsAt(await createImageBitmap(new Blob([last.bytes])), 48, 27).filter(
    (_, i) => i % 4 === 3,
  );
  expect([alphas[0] < 20, largest(alphas) > 100]).toEqual([true, true]);
});

describe('a video', () => {
  /** An export's source whose every frame has these pixels. */
  const still = (pixels, more) => ({
    picture: {},
    screen: { width: 64, height: 64 },
    longestSide: 64,
    time: 0,
    speed: 1,
    atSize: (_, work) => work(async () => pixels),
    ...more,
  });
  const ONE_FRAME = { seconds: 1, fps: 1 };

  test.each([
    [false, 0],
    [true, 255],
  ])('with ink %s lays a transparent background on %d', async (usesInk, level) => {
    const blob = await exportAs('webm', still(new Uint8ClampedArray(4 * 64 * 64), { usesInk }), ONE_FRAME);
    const input = new Input({ source: new BlobSource(blob), formats: ALL_FORMATS });
    const sample = await new VideoSampleSink(await input.getPrimaryVideoTrack()).getSample(0);
    const [red] = pixelsAt(sample.toCanvasImageSource(), 1, 1);
    sample.close();
    expect(Math.abs(red - level)).toBeLessThan(4);
  });

  test('grows with its quality, which is high unless given', async () => {
    const specks = new Uint8ClampedArray(4 * 64 * 64).map((_, i) => (i % 4 === 3 ? 255 : (i * i) % 251));
    const sizes = [];
    for (const quality of ['low', 'medium', 'high', 'best', undefined])
      sizes.push((await exportAs('webm', still(specks), { ...ONE_FRAME, quality })).size);
    const [low, medium, high, best, usual] = sizes;
    expect([low < medium, medium < high, high < best, usual]).toEqual([true, true, true, high]);
    await expect(exportAs('webm', still(specks), { quality: 9 })).rejects.toThrow(
      'quality must be one of low, medium, high, best, not 9.',
    );
  });
});

test('the encoder is probed with the frame rate', async () => {
  const { engine } = await borrow('webgpu', { count: 10 });
  const { isConfigSupported } = VideoEncoder;
  vi.spyOn(VideoEncoder, 'isConfigSupported').mockImplementation(async (config) =>
    config.framerate > 60 ? { supported: false } : isConfigSupported.call(VideoEncoder, config),
  );
  const options = { width: 50, height: 50, seconds: 0.05 };
  await expect(engine.export('webm', { ...options, fps: 120 })).rejects.toThrow(
    'no encoder here for WEBM video at 50×50 and 120 frames a second',
  );
  expect((await engine.export('webm', { ...options, fps: 60 })).size).toBeGreaterThan(0);
});

test('a video that the browser has no room for is refused, and the engine goes on', async () => {
  const { engine } = await borrow('webgpu', { count: 3000 });
  vi.spyOn(Blob.prototype, 'arrayBuffer').mockRejectedValue(new DOMException('', 'NotReadableError'));
  await expect(engine.export('mp4', { width: 64, seconds: 0.05 })).rejects.toThrow('had no room');
  expect(await engine.read('hits')).toHaveLength(320 * 180);
});

test.each([
  ['mp4', 96, 54, 'webgpu'],
  ['mp4', 97, 55, 'webgpu'],
  ['webm', 97, 55, 'webgl2'],
])(
  '%s at %d×%d has exactly the frames asked for, each of its own instant',
  async (format, width, height, backend) => {
    const { engine, canvas } = await borrow(backend, { count: 3000, flocks: 2 }, { width, height });
    engine.time = 10;
    const progress = [];
    const blob = await engine.export(format, {
      seconds: 2,
      fps: 60,
      onProgress: (done) => progress.push(done),
    });
    expect([blob.type, progress.at(-1), progress]).toEqual([`video/${format}`, 1, progress.toSorted()]);
    const track = await new Input({
      source: new BlobSource(blob),
      formats: ALL_FORMATS,
    }).getPrimaryVideoTrack();
    expect([track.displayWidth, track.displayHeight]).toEqual([width, height]);
    const times = [];
    for await (const packet of new EncodedPacketSink(track).packets()) times.push(packet.timestamp);
    expect(times.toSorted((a, b) => a - b)).toEqual(
      Array.from({ length: 120 }, (_, frame) => expect.closeTo(frame / 60, 2)),
    );

    const video = Object.assign(document.createElement('video'), { src: URL.createObjectURL(blob) });
    await new Promise((resolve, reject) =>
      Object.assign(video, { onloadedmetadata: resolve, onerror: reject }),
    );
    expect([video.duration, video.seekable.end(0)]).toEqual([expect.closeTo(2, 2), expect.closeTo(2, 2)]);

    const sample = await new VideoSampleSink(track).getSample(1.505);
    const filmed = pixelsAt(sample.toCanvasImageSource(), width, height);
    sample.close();
    const mismatches = [];
    for (const time of [11.45, 11.5, 11.55]) {
      await engine.renderAt(time);
      mismatches.push(mean(differences(filmed, await pixelsOf(canvas()))));
    }
    expect(mismatches[1]).toBeLessThan(Math.min(mismatches[0], mismatches[2]));
  },
);

test('time stands still during an export, and then goes on', async () => {
  const { engine } = await borrow('webgpu', { count: 3000 });
  engine.play();
  const times = new Set();
  await engine.export('webm', { width: 64, seconds: 0.1, onProgress: () => times.add(engine.time) });
  expect([times.size, engine.playing]).toEqual([1, true]);
  await expect.poll(() => engine.time).toBeGreaterThan([...times][0]);
  await expect(engine.export('webm', { duration: 1 })).rejects.toThrow('There is no option "duration"');
});

test('a video can be cancelled, and the engine goes on', async () => {
  const { engine } = await borrow('webgpu', { count: 3000 });
  const cancel = new AbortController();
  const onProgress = (done) => done > 0.01 && cancel.abort();
  await expect(engine.export('webm', { width: 64, signal: cancel.signal, onProgress })).rejects.toThrow(
    'aborted',
  );
  expect(await engine.read('hits')).toHaveLength(320 * 180);
});
