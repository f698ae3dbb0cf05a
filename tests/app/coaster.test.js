import { expect, test } from 'vitest';
import { visitBlank } from './harness.js';

test('the arrows look round while riding, and the readings follow the clock', async () => {
  const { page, field, expectEngine } = await visitBlank('?scene=coaster&fish=0&t=10');
  for (const key of ['ArrowLeft', 'ArrowUp', '+']) await page.keyboard.press(key);
  await expectEngine((e) => [e.orbit.yaw, e.orbit.pitch, e.speed]).toEqual([10, -10, 1.25]);
  await page.keyboard.press('0');
  await expectEngine((e) => [e.orbit.yaw, e.orbit.pitch]).toEqual([0, 0]);

  const readings = () => page.locator('#telemetry').innerText();
  const cursor = async () => (await page.locator('#telemetry i').boundingBox()).x;
  await expect.poll(readings).toMatch(/7\.0 m\/s\s+speed\s+\d\.\d g/);
  const onTheLift = await cursor();
  await page.evaluate(() => Object.assign(window.midge, { time: 25 }).time);
  await expect.poll(readings).toMatch(/2\d\.\d m\/s/);
  expect(await cursor()).toBeGreaterThan(onTheLift + 20);

  for (const key of ['v', 'ArrowDown']) await page.keyboard.press(key);
  await expectEngine((e) => [e.params.view, e.speed]).toEqual(['chase', 1]);
  await field('scene').selectOption('starfield');
  await expect.poll(() => page.locator('#telemetry').isVisible()).toBe(false);
});

test('a link to a track that is too long says so, and rides at the default scale', async () => {
  const { expectEngine, expectAlerts } = await visitBlank('?scene=coaster&fish=0&t=0&scale=5000');
  await expectAlerts().toEqual([expect.stringContaining('at most 120 km')]);
  await expectEngine((e) => [e.params.scale, e.params.fish]).toEqual([1, 0]);
});
