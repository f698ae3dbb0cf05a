import { describe, expect, test, vi } from 'vitest';
import { vec3n } from 'wgpu-matrix';
import { pileLayer, pointsLayer, sceneWith, squareLayer } from '../support/pictures.js';
import { project } from '../support/reference.js';
import { BACKENDS, borrow } from './harness.js';

const [WIDTH, HEIGHT] = [240, 120];

async function show(backend, picture) {
  const { engine } = await borrow(backend, {}, { scene: sceneWith(picture), width: WIDTH, height: HEIGHT });
  await engine.renderAt(0);
  const { position, target, viewProjection } = engine.camera;
  return {
    engine,
    pixelOf: (point) => project([...viewProjection], point, WIDTH, HEIGHT),
    // The camera looks along z.
    depthOf: ([, , z]) => expect.closeTo((position[2] - z) / vec3n.distance(position, target), 3),
  };
}

describe.each(BACKENDS)('%s', (backend) => {
  test('the focus goes to the markers that show at a point, and stays if none are near', async () => {
    const [aside, front] = [
      [2, 1, -1, 1],
      [0, 0, 1, 1],
    ];
    const [behind, unseen] = [
      [0, 0, -1.5, 1],
      [0, 0, 2, 0],
    ];
    const { engine, pixelOf, depthOf } = await show(
      backend,
      pointsLayer([behind, behind, behind, unseen, unseen, front, aside]),
    );
    const focusAt = async (x, y) => [await engine.focusAt(x, y), engine.look.focus];
    expect(await focusAt(WIDTH / 2 + 3, HEIGHT / 2)).toEqual([true, depthOf(front)]);
    expect(await focusAt(...pixelOf(aside.slice(0, 3)))).toEqual([true, depthOf(aside)]);
    expect(await focusAt(5, 5)).toEqual([false, depthOf(aside)]);

    // In a frame guide the point is still counted from the view's corner.
    engine.aspect = 1;
    await engine.renderAt(0);
    expect(await focusAt(WIDTH / 2, HEIGHT / 2)).toEqual([true, depthOf(front)]);
    engine.aspect = null;
    await expect(engine.focusAt('1', 2)).rejects.toThrow('focusAt needs two numbers');
  });
});

test('of many markers it reads a bounded sample, which reaches the last layer', async () => {
  const at = [2, 0, 1];
  const layers = [pileLayer(6e5, [-2, 0, -1]), pileLayer(100, at)];
  const { engine, pixelOf, depthOf } = await show('webgpu', { layers });
  const read = vi.spyOn(engine, 'read');
  await engine.focusAt(...pixelOf(at));
  await engine.show(sceneWith(squareLayer([1, 0, 0])));
  const runs = read.mock.calls.filter(([name]) => name === 'positions');
  expect(runs.reduce((sum, [, { count }]) => sum + count, 0)).toBe(2 ** 19);
  expect([engine.look.focus, await engine.focusAt(WIDTH / 2, HEIGHT / 2)]).toEqual([depthOf(at), false]);
});
