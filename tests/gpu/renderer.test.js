import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cdp } from 'vitest/browser';
import { mat4n } from 'wgpu-matrix';
import { createRenderer } from '../../src/index.ts';
import { coaster, swarm, toroid } from '../../src/scenes/index.ts';
import { GREEN, pileLayer, pointsLayer, RED, sceneWith, squareLayer } from '../support/pictures.js';
import { chunks } from '../support/reference.js';
import { exhaustMemory, lose } from './faults.js';
import {
  BACKENDS,
  borrow,
  borrowRenderer,
  countOf,
  differences,
  largest,
  mean,
  pixelsOf,
  sum,
} from './harness.js';
import { trackLiveObjects } from './live-objects.js';

const SIZE = { width: 80, height: 60 };

async function open(options) {
  const renderer = await createRenderer({ ...SIZE, ...options });
  onTestFinished(() => renderer.dispose());
  return renderer;
}

async function decode(blob) {
  const image = await createImageBitmap(blob);
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height).data;
}

const requestDevice = async () => (await navigator.gpu.requestAdapter()).requestDevice();

const VIEW = mat4n.lookAt([1, 2, 5], [0, 0, 0], [0, 1, 0]);
/** From depth 0 to 1, to the depth of another convention. */
const remapDepth = (scale, shift, projection) =>
  mat4n.multiply(mat4n.scale(mat4n.translation([0, 0, shift]), [1, 1, scale]), projection);
// The near and far planes cut through the markers.
const PERSPECTIVE = mat4n.perspective(0.7, 4 / 3, 4.8, 6.2);
const ORTHOGRAPHIC = mat4n.ortho(-2, 1, -1.5, 1.5, 4.8, 6.2);
const PROJECTIONS = [
  ['perspective', PERSPECTIVE],
  ['off-centre', mat4n.frustum(-0.5, 2, -1, 1.5, 4.8, 6.2)],
  ['orthographic', ORTHOGRAPHIC],
  ['mirrored', mat4n.multiply(mat4n.scaling([-1, 1, 1]), PERSPECTIVE)],
  [
    "WebGL's perspective",
    PERSPECTIVE,
    { projection: remapDepth(2, -1, PERSPECTIVE), depth: 'minus-one-to-one' },
  ],
  [
    'reversed orthographic',
    ORTHOGRAPHIC,
    { projection: remapDepth(-1, 1, ORTHOGRAPHIC), depth: 'one-to-zero' },
  ],
];

describe.each(BACKENDS)('%s', (backend) => {
  test("on an OffscreenCanvas it draws what an engine does, also through that engine's camera", async () => {
    const params = { count: 20_000 };
    const { engine, canvas } = await borrow(backend, params, SIZE);
    await engine.renderAt(3);
    const expected = await pixelsOf(canvas());
    const offscreen = new OffscreenCanvas(SIZE.width, SIZE.height);
    const renderer = await open({ scene: swarm, params, backend, canvas: offscreen });
    await renderer.renderAt(3);
    expect(largest(differences(expected, await decode(await offscreen.convertToBlob())))).toBe(0);

    renderer.orbit = { ...renderer.orbit, yaw: -100 };
    renderer.setCamera(engine.camera);
    expect(mean(differences(expected, await decode(await renderer.export('png'))))).toBeLessThan(0.05);
    renderer.setCamera(null);
    expect(mean(differences(expected, await decode(await renderer.export('png'))))).toBeGreaterThan(2);
  });

  test('through any projection, markers land where float64 puts them, and solids face front and hide them', async () => {
    const anyCoordinate = fc.integer({ min: -1500, max: 1500 }).map((value) => value / 997);
    const markers = fc.sample(fc.tuple(anyCoordinate, anyCoordinate, anyCoordinate, fc.constant(1)), 3000);
    const renderer = await borrowRenderer(backend, { scene: sceneWith({}), background: 'black', ...SIZE });
    for (const [name, projection, given] of PROJECTIONS) {
      const matrix = mat4n.multiply(projection, VIEW);
      const pixelAt = (point) => {
        const [x, y, z, w] = [0, 1, 2, 3].map((row) =>
          sum(point.map((value, i) => value * matrix[4 * i + row])),
        );
        if (z < 0 || z > w || Math.abs(x) >= w || Math.abs(y) >= w) return undefined;
        return (
          Math.floor(((1 - y / w) / 2) * SIZE.height) * SIZE.width +
          Math.floor(((1 + x / w) / 2) * SIZE.width)
        );
      };
      renderer.setCamera({ view: VIEW, projection, ...given });
      await renderer.show(sceneWith(pointsLayer(markers)));
      const surplus = Int32Array.from(await renderer.read('hits'));
      const inView = markers.map(pixelAt).filter((pixel) => pixel !== undefined);
      for (const pixel of inView) surplus[pixel]--;
      expect([inView.length > 300, inView.length < 2000], name).toEqual([true, true]);
      expect(countOf(surplus, Boolean), name).toBeLessThanOrEqual(2);

      const layers = [
        squareLayer(GREEN),
        squareLayer(RED, mat4n.translation([0, 0, -0.1])),
        pileLayer(3, [0.5, 0.5, -0.2]),
        pileLayer(4, [0.5, -0.5, 0.2]),
      ];
      await renderer.show(sceneWith({ layers }));
      const centre = 4 * pixelAt([-0.1, 0.3, 0, 1]);
      const [red, green] = (await decode(await renderer.export('png'))).slice(centre);
      expect([sum(await renderer.read('hits')), red < 100, green > 200], name).toEqual([4, true, true]);
    }
  });

  test('a solid is lit under an orthographic camera as under a very long lens', async () => {
    const renderer = await borrowRenderer(backend, { scene: toroid, params: { segments: 24 }, ...SIZE });
    const pictures = [];
    for (const [distance, projection] of [
      [20, mat4n.ortho(-8, 8, -6, 6, 1, 40)],
      [1200, mat4n.perspective(2 * Math.atan(6 / 1200), 4 / 3, 1000, 1400)],
    ]) {
      renderer.setCamera({ view: mat4n.translation([0, 0, -distance]), projection });
      pictures.push(await decode(await renderer.export('png')));
    }
    expect(countOf(pictures[0], (value, i) => i % 4 === 1 && value > 80)).toBeGreaterThan(400);
    expect(mean(differences(...pictures))).toBeLessThan(0.3);
  });

  test('a mirrored camera gives the mirror image, also of what is laid out on the screen', async () => {
    const renderer = await borrowRenderer(backend, {
      scene: coaster,
      params: { fish: 0, scale: 0.2 },
      ...SIZE,
    });
    const pictures = [];
    for (const side of [1, -1]) {
      renderer.setCamera({ view: renderer.camera.viewProjection, projection: mat4n.scaling([side, 1, 1]) });
      pictures.push(chunks(chunks(await decode(await renderer.export('png')), 4), SIZE.width));
    }
    const mirrored = pictures[1].map((row) => row.reverse());
    // Edges differ a little, since a pixel's four samples are not symmetric.
    expect(mean(differences(pictures[0].flat(2), mirrored.flat(2)))).toBeLessThan(3);
  });

  test('a solid that is flattened after a turn keeps its front from any side', async () => {
    const transform = mat4n.rotateX(
      mat4n.rotateY(mat4n.multiply(mat4n.rotationY(0.2), mat4n.scaling([1, 1, 0])), 0.4),
      0.3,
    );
    const renderer = await borrowRenderer(backend, {
      scene: sceneWith({ layers: [squareLayer(RED, transform), pileLayer(1, [0, 0, -0.1])] }),
      ...SIZE,
    });
    for (let yaw = 1; yaw <= 8; yaw++) {
      renderer.orbit = { ...renderer.orbit, yaw };
      expect(sum(await renderer.read('hits'))).toBe(0);
    }
  });

  test('a canvas can go to the next renderer while the last is aborted or still there', async () => {
    const canvas = new OffscreenCanvas(1, 1);
    const options = { scene: sceneWith({}), backend, canvas, ...SIZE };
    const cancel = new AbortController();
    const aborted = expect(createRenderer({ ...options, signal: cancel.signal })).rejects.toThrow('aborted');
    cancel.abort();
    const second = await open(options);
    await aborted;
    await second.renderAt(0);
    const third = await open({ ...options, background: 'lime' });
    second.dispose();
    await third.renderAt(0);
    expect([...(await decode(await canvas.convertToBlob())).slice(0, 4)]).toEqual([0, 255, 0, 255]);
  });

  test("a caller's canvas draws again after a loss, and for the next renderer", async () => {
    const liveObjects = trackLiveObjects();
    const canvas = new OffscreenCanvas(1, 1);
    const options = { scene: sceneWith(squareLayer(RED)), backend, canvas, background: 'rgb(0 0 255 / 50%)' };
    const expectToDraw = async (renderer) => {
      await renderer.renderAt(0);
      const pixels = await decode(await canvas.convertToBlob());
      const centre = 4 * (30 * SIZE.width + 40);
      expect([...pixels.slice(0, 4), ...pixels.slice(centre, centre + 4)]).toEqual([
        0,
        0,
        255,
        expect.closeTo(127.5, -0.1),
        255,
        0,
        0,
        255,
      ]);
    };
    const first = await open(options);
    await expectToDraw(first);
    first.dispose();
    expect(liveObjects()).toBe(0);
    const second = await open(options);
    await expectToDraw(second);
    lose(canvas, backend);
    await expectToDraw(second);
    await second.resize(30, 20);
    await second.renderAt(0);
    expect([canvas.width, canvas.height]).toEqual([30, 20]);
    await expect(second.resize(20_000, 20)).rejects.toThrow('width must be a whole number from 1 to');
  });
});

describe('a borrowed device', () => {
  test('gets the frame as a texture, and is left as it was found', async () => {
    const device = await requestDevice();
    const liveObjects = trackLiveObjects();
    device.pushErrorScope('validation');
    const renderer = await open({ scene: sceneWith(squareLayer(GREEN)), device, width: 64, height: 64 });
    await renderer.renderAt(0);

    const buffer = device.createBuffer({ size: 4, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
    const encoder = device.createCommandEncoder();
    encoder.copyTextureToBuffer({ texture: renderer.texture, origin: [32, 32] }, { buffer }, [1, 1]);
    device.queue.submit([encoder.finish()]);
    const lost = vi.fn();
    device.lost.then(lost);
    renderer.dispose();
    await buffer.mapAsync(GPUMapMode.READ);
    expect([...new Uint8Array(buffer.getMappedRange())]).toEqual([0, 255, 0, 255]);
    // The one object left is that buffer.
    expect([liveObjects(), await device.popErrorScope(), lost.mock.calls]).toEqual([1, null, []]);
    device.destroy();
  });

  test('does not keep a disposed renderer alive', async () => {
    const device = await requestDevice();
    const use = async () => {
      const renderer = await createRenderer({ scene: sceneWith({}), device, ...SIZE });
      await renderer.renderAt(0);
      renderer.dispose();
      return new WeakRef(renderer);
    };
    const renderer = await use();
    const isCollected = async () => {
      await cdp().send('HeapProfiler.collectGarbage');
      return renderer.deref() === undefined;
    };
    await expect.poll(isCollected).toBe(true);
    device.destroy();
  });

  test('gets a frame once there is memory for its texture again', async () => {
    const device = await requestDevice();
    const renderer = await open({ scene: sceneWith({}), device });
    const relieve = exhaustMemory('webgpu');
    await expect(renderer.renderAt(0)).rejects.toThrow('out of memory');
    expect(renderer.texture).toBeUndefined();
    relieve();
    await renderer.renderAt(0);
    expect(renderer.texture.width).toBe(SIZE.width);
  });

  test('is not replaced when its owner destroys it, and calls say so', async () => {
    const device = await requestDevice();
    const renderer = await open({ scene: sceneWith({}), device });
    const halts = [];
    renderer.on('halt', (error) => halts.push(error));
    device.destroy();
    await expect(renderer.renderAt(0)).rejects.toThrow('device was lost');
    expect(halts).toHaveLength(1);
  });
});
