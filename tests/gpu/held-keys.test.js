import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { planet } from '../../src/scenes/index.ts';
import { frames, start } from './harness.js';

test("a scene's held keys are the view's after a click, and are let go with the window's focus", async () => {
  const params = { view: 'fly', kind: 'asteroid', level: 1 };
  const { engine, canvas } = await start('webgl2', params, { scene: planet, width: 64, height: 48 });
  await expect.poll(() => engine.heldKeys).toBeDefined();
  const { orbit } = engine;
  await userEvent.keyboard('e');
  await frames(2);
  expect(engine.orbit).toBe(orbit);

  await userEvent.click(canvas());
  await userEvent.keyboard('{e>}');
  await expect.poll(() => engine.orbit.z).toBeGreaterThan(2 * orbit.z);
  dispatchEvent(new Event('blur'));
  await expect.poll(() => engine.heldKeys.throttles.size).toBe(0);
  await userEvent.keyboard('{/e}');
  expect([engine.orbit.x, engine.time]).toEqual([expect.closeTo(orbit.x, 9), 0]);
});
