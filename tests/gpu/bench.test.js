import { expect, test } from 'vitest';
import { openBackend } from '../../src/gpu/open.ts';
import { swarm } from '../../src/scenes/index.ts';
import { withoutAtomics } from '../bench/limit.js';
import { openMidge } from '../bench/midge.js';
import { countTraffic } from '../bench/traffic.js';
import { borrow, sum } from './harness.js';

test("the benchmark's limit evaluates every marker, to the same pixel as the real kernel", async () => {
  const params = { count: 1_100_000, flocks: 0 };
  const { engine } = await borrow('webgpu', params);
  const real = await engine.read('hits');
  const describe = (values) => {
    const picture = swarm.describe(values);
    const shader = withoutAtomics(picture.cloud.shader);
    // So that one submission's checksums do not overwrite another's.
    const { loadWgsl } = shader.single;
    shader.single.loadWgsl = async () => (await loadWgsl()).replace('atomicStore', 'atomicAdd');
    return { ...picture, cloud: { ...picture.cloud, shader } };
  };
  await engine.show({ ...swarm, describe }, params);
  // Each marker adds 1, and the number of its counter: three times its pixel's, plus 0, 1 or 2.
  const least = sum(Array.from(real, (hits, pixel) => hits * (3 * pixel + 1)));
  const checksum = sum(await engine.read('hits'));
  expect(checksum).toBeGreaterThanOrEqual(least);
  expect(checksum).toBeLessThanOrEqual(least + 2 * params.count);
});

test.each([
  ['webgpu', 42],
  ['webgl2', 70],
])('on %s the passes of a default frame move at most %d bytes a pixel', async (kind, most) => {
  const backend = await openBackend(kind, { createCanvas: () => document.createElement('canvas') });
  const midge = await openMidge(backend, { width: 1280, height: 720 });
  const moved = await countTraffic(backend, midge.contender('', swarm, { count: 5000 }), 1280 * 720);
  backend.dispose();
  // Clearing the counters, reading them once and writing the screen cannot be done without.
  expect(sum([...moved.values()])).toBeGreaterThan(28);
  expect(sum([...moved.values()])).toBeLessThan(most);
});
