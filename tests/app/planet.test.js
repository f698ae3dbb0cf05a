import { expect, test } from 'vitest';
import { BACKENDS, visit, visitBlank } from './harness.js';

test.each(BACKENDS)("on %s the planet's keys and panel change it, and the link follows", async (backend) => {
  const { page, tick, expectEngine } = await visitBlank(`?scene=planet&level=2&t=0&backend=${backend}`);
  for (const key of 'ttTddDSSsnc') await page.keyboard.press(key);
  await tick('wireframe');
  const changed = {
    level: 3,
    displacement: 0.13,
    seaLevel: 1.005,
    shading: 'faceted',
    colour: 'solid',
    wireframe: true,
  };
  await expectEngine((e) => e.params).toMatchObject(changed);
  await expect.poll(() => page.getByLabel('Triangles').inputValue()).toBe('512');
  await expect.poll(() => page.url()).toContain('wireframe=true');
  await (await visitBlank(page.url())).expectEngine((e) => e.params).toMatchObject(changed);
});

test('holding t stops at the limit, with the page still answering', async () => {
  const { page, expectEngine, expectAlerts } = await visit('?scene=planet&level=2');
  for (let repeat = 0; repeat < 20; repeat++) await page.keyboard.down('t');
  await expectEngine((e) => e.params.level).toBe(11);
  await expectAlerts().toEqual([]);
  await page.locator('#progress').waitFor();
  const frames = await page.evaluate(() => window.midge.stats.frames);
  for (let repeat = 0; repeat < 9; repeat++) await page.keyboard.down('T');
  await expectEngine((e) => e.stats.frames).toBeGreaterThan(frames + 2);
  await expectEngine((e) => e.params.level).toBe(2);
});

test('the shape keys work in orbit and nowhere else, and the scene picker brings its own rows and help', async () => {
  const { page, field, expectEngine } = await visitBlank('?count=100&level=2&t=1');
  for (const key of 'tpt') await page.keyboard.press(key);
  await expectEngine((e) => [e.params.mode, e.params.level]).toEqual(['orbit', 3]);
  await field('scene').selectOption('planet');
  await field('seaLevel').waitFor();
  expect(await field('flocks').count()).toBe(0);
  expect(await page.locator('#help').textContent()).toContain('Sea level');
});

test('D comes down to 0 from any roughness', async () => {
  const { keys, expectEngine, expectAlerts } = await visitBlank(
    '?scene=planet&level=1&displacement=0.057&t=0',
  );
  await keys(...'DDDDDDD');
  await expectEngine((e) => e.params.displacement).toBe(0);
  await expectAlerts().toEqual([]);
});

test('the caption leads to the descent and on to a flight, which held keys fly and one undo takes back', async () => {
  const { page, press, keys, expectEngine } = await visitBlank('?scene=planet&level=3&t=200');
  await press('Descend');
  await expectEngine((e) => [e.params.view, e.playing, e.time < 200]).toEqual(['descent', true, true]);
  const place = await page.evaluate(async () => {
    await window.midge.renderAt(30);
    return window.midge.camera.position;
  });
  await press('Fly from here');
  await expectEngine((e) => e.params.view).toBe('fly');
  await page.evaluate(() => window.midge.renderAt(30));
  await expectEngine((e) => e.camera.position).toEqual(place.map((value) => expect.closeTo(value, 9)));

  const [start, params] = await page.evaluate(() => [window.midge.orbit, window.midge.params]);
  await page.keyboard.down('s');
  await expectEngine((e) => e.orbit.z).toBeGreaterThan(2 * start.z);
  await page.keyboard.up('s');
  await expectEngine((e) => [e.heldKeys.throttles.size, e.params, e.time]).toEqual([0, params, 30]);
  const flown = await page.evaluate(() => window.midge.orbit);
  await expect.poll(() => page.url()).toContain(`camera=${Object.values(flown)}`);
  await keys('Control+z');
  await expectEngine((e) => [e.params.view, e.orbit]).toEqual(['fly', start]);
});
