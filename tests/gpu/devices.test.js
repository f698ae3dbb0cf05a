import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createData, createRenderer } from '../../src/index.ts';
import { Pacer } from '../../src/render/pacer.ts';
import { planPicture } from '../../src/render/plan.ts';
import { styleFor } from '../../src/render/sampling.ts';
import { GREEN, pileLayer, pointsLayer, RED, sceneWith, squareLayer } from '../support/pictures.js';
import { project } from '../support/reference.js';
import { cutSubmissions, prepared } from './commands.js';
import { countOf, sum } from './harness.js';
import { after } from './live-objects.js';

const TINY = { width: 16, height: 16 };
const PILE = sceneWith(pileLayer(9));

async function open(options) {
  const renderer = await createRenderer({ ...TINY, ...options });
  onTestFinished(() => renderer.dispose());
  return renderer;
}

async function plainDevice(options) {
  const device = await (await navigator.gpu.requestAdapter(options)).requestDevice();
  onTestFinished(() => device.destroy());
  return device;
}

describe('limits', () => {
  const bandsAt = async ({ backend, frame }, width, height) =>
    (await planPicture(backend, frame.picture, { width, height, pixelRatio: 1 }, styleFor(frame))).bands
      .length;

  test("an 8K screen is one band on the renderer's own device, and a borrowed one keeps its limits", async () => {
    expect(await bandsAt(await prepared('webgpu', PILE, TINY), 7680, 4320)).toBe(1);
    const borrowed = await prepared('webgpu', PILE, { ...TINY, device: await plainDevice() });
    expect([await bandsAt(borrowed, 3840, 2160), await bandsAt(borrowed, 7680, 4320)]).toEqual([1, 3]);
  });

  test('a 6K screen is one band on WebGL2', async () => {
    expect(await bandsAt(await prepared('webgl2', PILE, TINY), 6016, 3384)).toBe(1);
  });

  test('past 2^24 pixels in one band, each marker is counted in its own pixel', async () => {
    const size = { width: 4099, height: 6000 };
    const between = (min, max) => fc.integer({ min, max }).map((value) => value / 997);
    const markers = fc.sample(
      fc.tuple(between(-900, 900), between(-2000, 0), fc.constant(0), fc.constant(1)),
      400,
    );
    const huge = await prepared('webgpu', sceneWith(pointsLayer(markers)), size);
    expect(await bandsAt(huge, size.width, size.height)).toBe(1);
    const hits = await huge.compositor.countHits(huge.frame);
    const pixels = markers
      .map((marker) => project(huge.frame.camera.viewProjection, marker, size.width, size.height))
      // Within float32 rounding of a pixel's edge, either side is right.
      .filter((place) => place.every((at) => Math.abs(at - Math.round(at)) > 0.01))
      .map(([x, y]) => Math.floor(y) * size.width + Math.floor(x));
    expect(countOf(pixels, (pixel) => pixel > 2 ** 24)).toBeGreaterThan(50);
    expect(pixels.filter((pixel) => !hits[pixel])).toEqual([]);
  });

  test('if larger ones are refused, a plain device draws', async () => {
    const { requestDevice } = GPUAdapter.prototype;
    const asked = vi
      .spyOn(GPUAdapter.prototype, 'requestDevice')
      .mockImplementation(async function (descriptor) {
        const device = await requestDevice.call(this, descriptor);
        if (!descriptor?.requiredLimits) return device;
        device.destroy();
        throw new Error('simulated refusal');
      });
    const renderer = await open({ scene: PILE, backend: 'webgpu' });
    expect([sum(await renderer.read('hits')), asked.mock.calls.length]).toEqual([9, 2]);
  });
});

describe('compatibility mode', () => {
  const behind = pileLayer(5, [0, 0, -1]);
  const scene = sceneWith({ layers: [squareLayer(RED), behind, pileLayer(3, [0, 0, 1])] });

  test('is used before WebGL2, says so, and lets solids hide markers', async () => {
    const { requestAdapter } = GPU.prototype;
    vi.spyOn(GPU.prototype, 'requestAdapter').mockImplementation(async function (options) {
      return options?.featureLevel === 'compatibility' ? requestAdapter.call(this, options) : null;
    });
    const renderer = await open({ scene });
    expect(sum(await renderer.read('hits'))).toBe(3);
    // Wider than the mode's default limit.
    const image = await createImageBitmap(await renderer.export('png', { width: 4100, height: 2 }));
    expect([renderer.backend, image.width]).toEqual(['webgpu', 4100]);
    expect(renderer.device.reason).toContain('compatibility mode');
  });

  test.each(['compatibility', 'core'])(
    'is told from a borrowed device of the level %s',
    async (featureLevel) => {
      const renderer = await open({ scene: sceneWith({}), device: await plainDevice({ featureLevel }) });
      expect(renderer.device.reason.includes('compatibility mode')).toBe(featureLevel === 'compatibility');
    },
  );
});

describe('at most 8 submissions are in flight', () => {
  /** Stands for a GPU that is far behind: it finishes its oldest submission only once the renderer has to wait. */
  function holdUpGpu() {
    const counts = { sent: 0, finished: 0, mostInFlight: 0 };
    after(GPUQueue, 'submit', () => {
      counts.mostInFlight = Math.max(counts.mostInFlight, ++counts.sent - counts.finished);
    });
    const reports = [];
    vi.spyOn(GPUQueue.prototype, 'onSubmittedWorkDone').mockImplementation(
      () => new Promise((resolve) => reports.push({ upTo: counts.sent, resolve })),
    );
    const { get } = Object.getOwnPropertyDescriptor(Pacer.prototype, 'oldest');
    vi.spyOn(Pacer.prototype, 'oldest', 'get').mockImplementation(function () {
      const report = reports.shift();
      counts.finished = report?.upTo ?? counts.finished;
      report?.resolve();
      return get.call(this);
    });
    return counts;
  }

  async function withPromptReports(scene) {
    vi.spyOn(Pacer.prototype, 'calibrate').mockResolvedValue();
    cutSubmissions(false);
    return prepared('webgpu', scene, TINY);
  }

  test('when draws fill the uniform buffer again and again', async () => {
    const square = squareLayer(GREEN);
    const scene = sceneWith({ ...square, draws: Array(8000).fill(square.draws[0]) });
    const { compositor, frame } = await withPromptReports(scene);
    const counts = holdUpGpu();
    await compositor.draw(frame);
    expect(counts.sent).toBeGreaterThan(10);
    expect(counts.mostInFlight).toBeLessThanOrEqual(8);
  });

  test('when many tables are uploaded, and changes follow each other with no frame between', async () => {
    const { compositor, frame } = await withPromptReports(PILE);
    const counts = holdUpGpu();
    for (let change = 1; change <= 10; change++) {
      const layers = Array.from({ length: 3 * change }, () => ({
        tables: { points: createData(new Float32Array(4)) },
      }));
      await compositor.prepare({ ...frame, picture: { ...frame.picture, layers } });
    }
    expect(counts.sent).toBeGreaterThan(15);
    expect(counts.mostInFlight).toBeLessThanOrEqual(8);
  });
});
