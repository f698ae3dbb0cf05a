import { expect, test } from 'vitest';
import { BACKENDS, visit } from './harness.js';

test.each(BACKENDS)("on %s the planet's keys and panel change it, and the link follows", async (backend) => {
  const { page, field, expectEngine } = await visit(`?scene=planet&level=2&t=0&backend=${backend}`);
  for (const key of 'ttTddDSSsnc') await page.keyboard.press(key);
  await page
    .locator('.tp-lblv', { has: field('wireframe') })
    .locator('.tp-ckbv_w')
    .click();
  const changed = {
    level: 3,
    displacement: 0.13,
    seaLevel: 1.005,
    shading: 'faceted',
    colour: 'solid',
    wireframe: true,
  };
  await expectEngine((e) => e.params).toMatchObject(changed);
  await expect
    .poll(() => page.locator('.tp-lblv', { hasText: 'triangles' }).locator('input').inputValue())
    .toBe('512');
  await expect.poll(() => page.url()).toContain('wireframe=true');
  await (await visit(page.url())).expectEngine((e) => e.params).toMatchObject(changed);
});

test('holding t ends at the limit, named, with the page still answering', async () => {
  const { page, expectEngine, expectAlerts } = await visit('?scene=planet&level=2');
  for (let repeat = 0; repeat < 20; repeat++) await page.keyboard.down('t');
  await expectAlerts().toEqual(['level must be a whole number from 0 to 11, not 12.']);
  await page.locator('#progress').waitFor();
  const frames = await page.evaluate(() => window.midge.stats.frames);
  for (let repeat = 0; repeat < 9; repeat++) await page.keyboard.down('T');
  await expectEngine((e) => e.stats.frames).toBeGreaterThan(frames + 2);
  await expectEngine((e) => e.params.level).toBe(2);
});

test('the shape keys work in orbit and nowhere else, and the scene picker brings its own rows and help', async () => {
  const { page, field, expectEngine } = await visit('?count=100&level=2&t=1');
  for (const key of 'tpt') await page.keyboard.press(key);
  await expectEngine((e) => [e.params.mode, e.params.level]).toEqual(['orbit', 3]);
  await field('scene').selectOption('planet');
  await field('seaLevel').waitFor();
  expect(await field('flocks').count()).toBe(0);
  expect(await page.locator('#help').innerText()).toContain('Sea level');
});
