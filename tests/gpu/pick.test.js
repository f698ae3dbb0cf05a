import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { mat4n, vec3n } from 'wgpu-matrix';
import { createData, framing } from '../../src/index.ts';
import { viewProjectionAt } from '../../src/model/camera.ts';
import { pointsLayer, sceneWith, squareLayer } from '../support/pictures.js';
import { project } from '../support/reference.js';
import { BACKENDS, borrow } from './harness.js';

const [WIDTH, HEIGHT] = [240, 120];
/** The default reach, from the edge of a marker 2 pixels wide. */
const REACH = 13;

async function show(backend, picture) {
  const { engine } = await borrow(backend, {}, { scene: sceneWith(picture), width: WIDTH, height: HEIGHT });
  await engine.renderAt(0);
  return engine;
}

/** In float64, from the camera's pose. */
function pixelFinder({ camera }, width = WIDTH, origin = [0, 0, 0]) {
  const [position, target] = [camera.position, camera.target].map((place) => vec3n.subtract(place, origin));
  const matrix = viewProjectionAt({ ...camera, position, target }, width / HEIGHT);
  return (point) => {
    const [x, y] = project(matrix, point, width, HEIGHT);
    return [x + (WIDTH - width) / 2, y];
  };
}

const evenly = (i, step) => (i * step) % 1;

describe.each(BACKENDS)('%s', (backend) => {
  test('it finds the marker that a search in float64 finds, far from zero and past one block of markers', async () => {
    const count = 2 ** 18 + 5000;
    const origin = [2e7, 0, -8e6];
    // One in 997 shows, so that some points have none near.
    const floats = new Float32Array(4 * count).map((_, at) => {
      const i = at >> 2;
      if (at % 4 === 3) return Number(i % 997 === 0 || i === count - 1);
      return 3 * evenly(i, [0.8191725, 0.6710436, 0.5497005][at % 4]) - 1.5;
    });
    const picture = {
      ...pointsLayer(createData(floats), { count }),
      origin,
      rig: framing([2, 2, 2], origin),
    };
    const engine = await show(backend, picture);
    const pixelOf = pixelFinder(engine, WIDTH, origin);
    const shown = Array.from({ length: count }, (_, i) => i)
      .filter((i) => floats[4 * i + 3] > 0)
      .map((index) => ({ index, pixel: pixelOf([...floats.subarray(4 * index, 4 * index + 3)]) }));
    const nearest = ([x, y]) => {
      const gap = ({ pixel }) => Math.hypot(pixel[0] - x, pixel[1] - y);
      const best = shown.reduce((a, b) => (gap(b) < gap(a) ? b : a));
      return gap(best) <= REACH ? best.index : undefined;
    };

    const spread = Array.from({ length: 8 }, (_, i) => [
      WIDTH * evenly(i, 0.7549),
      HEIGHT * evenly(i, 0.5698),
    ]);
    const points = [...spread, shown.at(-1).pixel];
    const expected = points.map(nearest);
    expect(expected).toEqual(expect.arrayContaining([undefined, count - 1]));
    expect(new Set(expected).size).toBeGreaterThan(4);
    expect(await Promise.all(points.map((point) => engine.pick(...point)))).toEqual(expected);
  });

  test('it counts through layers, prefers the front, and leaves out what is not in the picture', async () => {
    const [aside, pastGuide] = [
      [1, 1, 0],
      [2.2, 0, 0],
    ];
    const layers = [
      pointsLayer([
        [0, 0, -1, 1],
        [0, 0, 1, 1],
        [0, 0, 1.5, 0],
        [0, 0, 100, 1],
        [...pastGuide, 1],
      ]),
      pointsLayer([[0, 1, 0, 1]], { transform: mat4n.translation([1, 0, 0]) }),
    ];
    vi.stubGlobal('devicePixelRatio', 1.5);
    onTestFinished(() => vi.unstubAllGlobals());
    const engine = await show(backend, { layers });
    expect(engine.size.width).toBe(1.5 * WIDTH);
    const [x, y] = pixelFinder(engine)(aside);
    expect(await engine.pick(WIDTH / 2, HEIGHT / 2)).toBe(1);
    expect(await engine.pick(x, y - REACH + 0.1)).toBe(5);
    expect(await engine.pick(x, y - REACH - 0.1)).toBe(undefined);
    expect(await engine.pick(x, y - 20, { reach: 24 })).toBe(5);
    expect(await engine.pick(...pixelFinder(engine)(pastGuide))).toBe(4);

    engine.aspect = 1;
    onTestFinished(() => {
      engine.aspect = null;
    });
    await engine.renderAt(0);
    const inGuide = pixelFinder(engine, HEIGHT);
    expect(await engine.pick(...inGuide(aside), { reach: 0 })).toBe(5);
    expect(await engine.pick(...inGuide(pastGuide))).toBe(undefined);
  });
});

test('it finds the last of four million markers of the swarm, and explains a bad call', async () => {
  const last = 2 ** 22 + 77;
  const { engine } = await borrow('webgpu', { count: last + 1 }, { width: WIDTH, height: HEIGHT });
  await engine.renderAt(2);
  const place = await engine.read('positions', { first: last });
  expect(await engine.pick(...pixelFinder(engine)([...place]))).toBe(last);
  await expect(engine.pick('1', 2)).rejects.toThrow('pick needs two numbers');
  await expect(engine.pick(1, 2, { reach: -1 })).rejects.toThrow('reach must be a number');
  await engine.show(sceneWith(squareLayer([1, 0, 0])));
  expect(await engine.pick(WIDTH / 2, HEIGHT / 2)).toBe(undefined);
});
