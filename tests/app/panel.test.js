import { expect, test } from 'vitest';
import { drag, visitBlank } from './harness.js';

async function slide(page, slider, fromShare, toShare) {
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider.boundingBox();
  await drag(page, [x + width * fromShare, y + height / 2], [x + width * toShare, y + height / 2]);
}

test('the panel drives the engine and follows it, and shows only the rows that matter', async () => {
  const { page, field, slider, type, press, keys, expectEngine } = await visitBlank('?count=100&t=70');
  await slide(page, slider('Markers'), 0.2, 0.43);
  await expectEngine((e) => Math.round(Math.log10(e.params.count))).toBe(4);
  await keys('Control+z');
  await expectEngine((e) => e.params.count).toBe(100);
  await type('count', '2.5k');
  await type('speed', '2.5');
  await field('style').selectOption('glow');
  await field('backend').selectOption('webgl2');
  await expectEngine((e) => [e.params.count, e.speed, e.params.style, e.backend]).toEqual([
    2500,
    2.5,
    'glow',
    'webgl2',
  ]);
  expect(await page.locator('#caption').innerText()).toContain('WebGL2');

  await page.evaluate(() => window.midge.set({ count: 7777, mode: 'marker' }));
  expect([await field('count').inputValue(), await field('count').isVisible()]).toEqual(['7,777', false]);
  await press('About Trail (s)');
  expect(await page.getByText('How much of its past').isVisible()).toBe(true);

  await press('Reset');
  const state = (e) => [e.playing, e.time, e.speed, e.params.count];
  await expectEngine(state).toEqual([false, 0, 1, 500_000]);
  await press('Undo');
  await expectEngine(state).toEqual([false, 70, 2.5, 7777]);
});

test('a bad value is named once, is undone, and its message goes when it is mended', async () => {
  const { page, field, type, expectEngine, expectAlerts } = await visitBlank('?count=100&t=1');
  for (const text of ['0/0', '-1', '5e9']) {
    await type('count', text);
    await expectAlerts().toEqual([expect.stringMatching(`^Markers must be .*"${text}"`)]);
    expect(await field('count').inputValue()).toBe('100');
  }
  await type('speed', 'fast');
  await expectAlerts().toHaveLength(2);
  await type('speed', '1');
  await expectAlerts().toEqual([expect.stringMatching(/^Markers/)]);
  await type('count', '2,0000');
  await expectAlerts().toEqual([]);

  await field('size').click();
  await page.keyboard.type('p r+?');
  await expectEngine((e) => [e.params.count, e.params.mode, e.params.seed, e.speed, e.playing]).toEqual([
    20_000,
    'cloud',
    1,
    1,
    false,
  ]);
});

test('a slider stops where another setting limits it', async () => {
  const { page, slider, expectEngine, expectAlerts } = await visitBlank(
    '?scene=coaster&fish=0&t=0&view=overview',
  );
  await slide(page, slider('Lift speed'), 0.1, 1.2);
  await expectEngine((e) => e.params.minSpeed).toBe(40);
  await slider('Top speed').press('Home');
  await slider('Top speed').press('ArrowRight');
  await expectEngine((e) => e.params.maxSpeed).toBe(41);
  await expectAlerts().toEqual([]);
});

test('the arrows step a field from what it shows', async () => {
  const { field, expectEngine } = await visitBlank('?count=1&t=60');
  await field('count').press('ArrowUp');
  await field('time').press('ArrowDown');
  await field('flocks').fill('30');
  await field('flocks').press('ArrowUp');
  await expectEngine((e) => [e.params.count, e.time, e.params.flocks, e.speed]).toEqual([2, 59, 31, 1]);
});

test('the timeline is as wide as the picture, crosses a minute, zooms, and steps by frames', async () => {
  const { page, press, keys, expectEngine } = await visitBlank('?mode=controls&t=61');
  const ruler = await page.getByRole('slider', { name: 'Timeline' }).boundingBox();
  const picture = await page.locator('#view canvas').boundingBox();
  expect([ruler.x, ruler.width, ruler.y]).toEqual([picture.x, picture.width, picture.y + picture.height]);
  const at = (share) => [ruler.x + share * ruler.width, ruler.y + 10];
  await drag(page, at(0.5), at(0.2));
  await expectEngine((e) => e.time).toBeCloseTo(58, 1);
  for (let step = 0; step < 3; step++) await press('Zoom the timeline in');
  await drag(page, at(0.2), at(0.6));
  await expectEngine((e) => e.time).toBeCloseTo(58.5, 1);

  await page.evaluate(() => Object.assign(window.midge, { time: 58 }).time);
  await press('One frame on');
  await keys('.', '.', ',');
  await expectEngine((e) => e.time).toBeCloseTo(58 + 2 / 60, 5);

  // Held at its end, it goes on past what it showed.
  await page.mouse.move(...at(0.5));
  await page.mouse.down();
  await page.mouse.move(...at(0.005));
  await expectEngine((e) => e.time).toBeLessThan(57);
});
