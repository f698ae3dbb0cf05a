import { expect, test } from 'vitest';
import independent from '../../wgsl/scenes/swarm/independent.wgsl?cloud';
import shader from '../shaders/family.wgsl?cloud';
import { sceneWith } from '../support/pictures.js';
import { borrow, differences, sum } from './harness.js';

test('WebGL2 loads a family that depends on its number, and works out one that does not', async () => {
  const worksOutFamily = async ({ single }) => /\w+_family\(/.test((await single.loadGlsl()).vertex);
  expect(await worksOutFamily(shader)).toBe(false);
  expect(await worksOutFamily(independent)).toBe(true);
});

// The second has two whole blocks of runs, and a part of another.
test.each([3000, 150_001])(
  '%d markers land where they do on WebGPU, whatever a family holds',
  async (count) => {
    const scene = sceneWith({ cloud: { shader, count, size: 2, trail: 0, area: 4 } });
    const hitsOn = async (backend) => {
      const { engine } = await borrow(backend, {}, { scene });
      // The table must follow the time.
      await engine.renderAt(0.1);
      await engine.renderAt(0.7);
      return engine.read('hits');
    };
    const [tabulated, computed] = [await hitsOn('webgl2'), await hitsOn('webgpu')];
    expect(sum(tabulated)).toBe(count);
    expect(sum(differences(tabulated, computed))).toBeLessThan(count / 500);
  },
);
