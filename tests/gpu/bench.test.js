import { expect, test } from 'vitest';
import { swarm } from '../../src/scenes/index.ts';
import { withoutAtomics } from '../bench/limit.js';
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
