// The fixtures hold what release 0.1.0 gave for these links and this preset, at 64×36. They never change.
import { describe, expect, test } from 'vitest';
import { restoreView } from '../../src/app/work/presets.ts';
import { presetFromJson } from '../../src/io/preset.ts';
import { readLink } from '../../src/links/link.ts';
import presetText from '../fixtures/preset-v1.json?raw';
import links from '../fixtures/released/links.json';
import presetValues from '../fixtures/released/preset-v1-values.json';
import { closeToAll } from '../support/matchers.js';
import { scenes } from '../support/scenes.js';
import { BACKENDS, borrow } from './harness.js';

describe.each(BACKENDS)('%s', (backend) => {
  async function expectReleasedValues(state, { range, camera, values }) {
    const { engine } = await borrow(backend, state.params, { scene: state.scene, width: 64, height: 36 });
    restoreView(engine, state);
    await engine.renderAt(engine.time);
    expect([...engine.camera.viewProjection]).toEqual(closeToAll(camera));
    for (const [name, expected] of Object.entries(values))
      expect([...(await engine.read(name, range))], name).toEqual(closeToAll(expected));
  }

  test.each(links)('$link shows what it showed', async (released) => {
    const { state, problems } = readLink(released.link);
    expect(problems).toEqual([]);
    await expectReleasedValues(state, released);
  });

  test('a preset of version 1 shows what it showed', () =>
    expectReleasedValues(presetFromJson(presetText, scenes), presetValues));
});
