import axe from 'axe-core';
import { expect, test } from 'vitest';
import { project } from '../support/reference.js';
import { PHONE, visit } from './harness.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const NOON = Date.parse('2024-03-01T12:00Z') / 1000;

/** Twelve birds fly along X for ten hours, one above another. The last flies only in the last two. */
async function showBirds(page) {
  const birds = Array.from({ length: 12 }, (_, bird) => bird);
  const data = {
    timeUnit: 'date',
    unit: 'm',
    ids: birds.map((bird) => (bird === 5 ? MARKUP : `Bird ${bird}`)),
    starts: [...birds, 12].map((bird) => 2 * bird),
    times: birds.flatMap((bird) => [NOON + (bird === 11 ? 8 * 3600 : 0), NOON + 10 * 3600]),
    positions: birds.flatMap((bird) => [0, 10 * bird, 0, 180, 10 * bird, 0]),
    columns: {
      species: birds.flatMap((bird) => Array(2).fill(bird === 1 ? '' : bird % 3 ? 'gull' : 'a|b')),
      speed: birds.flatMap((bird) => [bird, bird]),
    },
  };
  await page.evaluate((data) => window.midge.set({ data, duration: 10, up: 'y' }), data);
  await page.locator('[name=dataTime][data-unit=date]').waitFor();
}

/** Where a point of the data is in the window. */
async function pixelOf(page, point) {
  const { matrix, box } = await page.evaluate(async () => {
    await window.midge.renderAt(window.midge.time);
    const box = document.querySelector('#view canvas').getBoundingClientRect().toJSON();
    return { matrix: [...window.midge.camera.viewProjection], box };
  });
  const [x, y] = project(matrix, point, box.width, box.height);
  return [box.left + x, box.top + y];
}

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run('#explore, #timeline, #sidebar'));
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

test('a user scrubs by date, points at a bird, finds another, filters, and saves all of it as a video', async () => {
  const site = await visit('?scene=tracks&guides=false&trail=0&bloom=0&t=0', {
    viewport: { width: 900, height: 560 },
    timezoneId: 'Asia/Kolkata',
  });
  const { page, field, press, type, tick, keys, expectEngine, expectAlerts } = site;
  const [tip, card] = [page.getByRole('tooltip'), page.getByRole('group', { name: 'Selected track' })];
  await page.getByText('generated sample, not real data').waitFor();
  await showBirds(page);

  const ruler = await page.locator('#ruler').boundingBox();
  await page.mouse.click(ruler.x + 0.3 * ruler.width, ruler.y + 10);
  await expectEngine((e) => e.time).toBeCloseTo(3, 1);
  expect(await page.locator('#ruler span').allTextContents()).toContain('18:00');
  await type('dataTime', '2024-03-01 17:00');
  await expectEngine((e) => e.time).toBe(5);

  const pixel = await pixelOf(page, [90, 50, 0]);
  await page.mouse.move(...pixel);
  await expect
    .poll(() => tip.textContent())
    .toBe(`${MARKUP}Time2024-03-01 17:00:00 UTCSpeed0.005 m/sPosition90, 50 mspeciesgullspeed5`);
  await page.mouse.click(...pixel);
  await expectEngine((e) => e.params.selected).toBe(5);
  await card.getByRole('heading', { name: MARKUP }).waitFor();

  // It has not set out yet, and the camera looks elsewhere.
  await page.evaluate(() => {
    window.midge.orbit = { ...window.midge.orbit, x: 5000 };
  });
  await page.evaluate(() => window.midge.renderAt(5));
  await keys('/', '1', '1', 'Enter');
  await expectEngine((e) => [e.params.selected, e.time]).toEqual([11, 9]);
  await expectEngine((e) => e.camera.target.map(Math.round)).toEqual([90, 110, 0]);
  await press('Follow');
  await type('dataTime', '2024-03-01 21:30');
  await expectEngine((e) => e.camera.target.map(Math.round)).toEqual([135, 110, 0]);

  // The panel names it by its id, and leaves the camera where following has taken it.
  await expect.poll(() => field('selected').inputValue()).toBe('Bird 11');
  await tick('follow');
  await expectEngine((e) => e.params.follow).toBe(false);
  await page.evaluate(() => window.midge.renderAt(9.5));
  await expectEngine((e) => e.camera.target.map(Math.round)).toEqual([135, 110, 0]);
  await type('selected', 'Bird');
  await expectAlerts().toEqual(['No track has the id "Bird".']);
  await type('selected', 'Bird 11');
  await expectAlerts().toEqual([]);
  await press('Follow');
  expect(await field('maxGap').inputValue()).toBe('');

  await field('colourBy').selectOption('species');
  await page.locator('#legend').getByRole('button', { name: '(no value)' }).waitFor();
  await page.locator('#legend').getByRole('button', { name: 'a|b' }).click();
  await expectEngine((e) => [e.params.filterBy, e.params.filter]).toEqual(['species', 'a\\|b']);
  await page.getByRole('checkbox', { name: 'gull' }).check();
  await expectEngine((e) => e.params.filter).toBe('a\\|b|gull');
  await page.getByRole('checkbox', { name: '(no value)' }).waitFor();
  await keys('/');
  await page.getByRole('option', { name: 'Bird 0' }).waitFor();
  await expectAccessible(page);
  await keys('Escape', 'Escape');
  await card.waitFor({ state: 'hidden' });
  await expectEngine((e) => [e.params.selected, ...e.camera.target.map(Math.round)]).toEqual([
    -1, 135, 110, 0,
  ]);

  await field('filterBy').selectOption('speed (column)');
  await type('filterTo', 'fast');
  await expectAlerts().toEqual(['To must be a number, not "fast".']);
  await type('filterFrom', '9.5');
  await expectEngine(async (e) => [...(await e.read('weights'))].join('')).toBe('000000000011');
  await tick('wholeHistory');
  await expectEngine((e) => e.params.trail >= e.params.duration).toBe(true);

  await press('Export');
  await field('format').selectOption('webm');
  await tick('export-scale');
  await page.evaluate(() => {
    window.midge.export = async (_, options) => new Blob([JSON.stringify(options)]);
  });
  const { width, height, samples, fps, quality, signal, ...asked } = JSON.parse(
    (await site.saved('Save export')).buffer,
  );
  expect(asked).toEqual({ start: 0, seconds: 10, legend: true, clock: true, scale: false });

  await press('Settings');
  await site.switchTo('starfield');
  await page.locator('#explore').waitFor({ state: 'hidden' });
  expect(await field('time').inputValue()).toBe('9.5');
  expect(await page.locator('#ruler span').allTextContents()).toContain('8 s');
});

test('on a phone, a tap near a bird or on a match selects it, and its card leaves it and the legend in view', async () => {
  const { page, press, expectEngine } = await visit(
    '?scene=tracks&guides=false&trail=0&bloom=0&t=5&colourBy=time&backend=webgl2',
    PHONE,
  );
  await showBirds(page);
  const [x, y] = await pixelOf(page, [90, 60, 0]);
  await page.touchscreen.tap(x + 20, y);
  await expectEngine((e) => e.params.selected).toBe(6);
  const card = page.locator('#selected');
  await card.waitFor();
  const [box, legend] = await Promise.all([card.boundingBox(), page.locator('#legend').boundingBox()]);
  expect(box.y + box.height).toBeLessThan(Math.min(y - 20, legend.y));
  expect(
    await page.locator('[name=dataTime]').evaluate((field) => field.scrollWidth - field.clientWidth),
  ).toBe(0);
  await expectAccessible(page);
  await press('Clear');
  await expectEngine((e) => e.params.selected).toBe(-1);

  await page.getByRole('combobox', { name: 'Find a track' }).tap();
  await page.getByRole('option', { name: 'Bird 3' }).tap();
  await expectEngine((e) => e.params.selected).toBe(3);
});
