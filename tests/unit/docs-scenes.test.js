import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileShader } from '../../src/compiler/index.ts';
import * as midge from '../../src/index.ts';
import { NullGpu } from '../support/null-backend.js';

function firstBlock(page, language) {
  const [, code] = new RegExp(`\`\`\`${language}.*?\n(.*?)\`\`\``, 's').exec(
    readFileSync(`docs/${page}.md`, 'utf8'),
  );
  return code;
}

/** Runs a page's first example with its imports from `midge`, and gives the scene that it defines. */
function defineExample(page, others) {
  const code = firstBlock(page, 'ts')
    .replace(/import (\{.*\}) from 'midge';/, 'const $1 = midge;')
    .replace(/import .*/g, '');
  return new Function('midge', ...Object.keys(others), `${code}return scene;`)(
    midge,
    ...Object.values(others),
  );
}

const shader = await compileShader(firstBlock('scenes', 'wgsl'), 'cloud');

test('the scene that leads the page on scenes draws its two points', async () => {
  const gpu = new NullGpu();
  const renderer = await gpu.start(defineExample('scenes', { shader }), { size: 8 });
  await renderer.renderAt(0);
  expect([renderer.facts.markers, gpu.calls.write, gpu.misuses]).toEqual([2, 1, []]);
});

test('the scene that leads the page on cameras has views that behave as the page says', async () => {
  const scene = defineExample('cameras', { cloud: undefined });
  const renderer = await new NullGpu().start(scene);
  expect(renderer.orbit.pitch).toBe(30);
  await renderer.set({ view: 'top' });
  expect(renderer.orbit).toMatchObject({ yaw: 0, pitch: 90 });
  renderer.orbit = { ...renderer.orbit, pitch: 80 };
  expect(renderer.params.view).toBe('free');
});
