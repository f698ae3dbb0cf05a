import { describe, expect, test } from 'vitest';
import { mat4n } from 'wgpu-matrix';
import shader from '../shaders/strip.wgsl?draw';
import { sceneWith } from '../support/pictures.js';
import { BACKENDS, borrow, countOf, differences, largest, pixelsOf } from './harness.js';

const SQUARE = [0, 1, 2, 2, 1, 3];
const strip = (items, { indices = SQUARE, ...layer } = {}) =>
  sceneWith({
    draws: [{ shader, surface: 'opaque', items, vertices: 4, indices }],
    uniforms: { strip: { items } },
    ...layer,
  });

describe.each(BACKENDS)('%s', (backend) => {
  async function open() {
    const { engine, canvas } = await borrow(backend, {}, { scene: strip(1), width: 48, height: 48 });
    const draw = async (scene) => {
      await engine.show(scene);
      await engine.renderAt(0);
      return pixelsOf(canvas());
    };
    return { engine, draw };
  }
  const covered = (pixels) => countOf(pixels, (value, i) => i % 4 === 1 && value === 255);

  test('items share their vertices, past what one buffer holds, and in a mirror', async () => {
    const { draw } = await open();
    const one = await draw(strip(1));
    expect(covered(one)).toBeGreaterThan(400);
    expect(largest(differences(one, await draw(strip(40_000))))).toBeLessThanOrEqual(3);
    expect(covered(await draw(strip(3, { transform: mat4n.scaling([-1, 1, 1]) })))).toBe(covered(one));
    expect(covered(await draw(strip(3, { indices: SQUARE.toReversed() })))).toBe(0);
  });

  test('a list that is no longer drawn frees its buffer', async () => {
    const { engine, draw } = await open();
    const bytes = [];
    for (let i = 0; i < 5; i++) {
      await draw(strip(1, { indices: [...SQUARE] }));
      await engine.renderAt(1);
      bytes.push(engine.stats.gpuBytes);
    }
    expect(new Set(bytes).size).toBe(1);
  });
});

test('a list that is not whole triangles of the item is refused', async () => {
  const { engine } = await borrow('webgpu', {}, { scene: strip(1) });
  await expect(engine.show(strip(1, { indices: [0, 1, 4] }))).rejects.toThrow('from 0 to 3, not 4');
  await expect(engine.show(strip(1, { indices: [0, 1, 2, 3] }))).rejects.toThrow('in threes');
});
