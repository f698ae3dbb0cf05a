import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { DEFAULT_LOOK } from '../../src/model/look.ts';
import { PALETTES } from '../../src/model/palette.ts';
import { readZip } from '../support/zip.js';
import { drag, fingers, PHONE, paste, visit, visitBlank } from './harness.js';

const SMALL = { viewport: { width: 700, height: 500 } };
const colours = (e) => [e.look.palette, e.background];
const BRAND = [['#0a2540', '#ff5a1f'], 'white'];
const FIRST_PRESET = JSON.stringify({
  ...JSON.parse(readFileSync('tests/fixtures/preset-v1.json', 'utf8')),
  scene: 'swarm',
  params: { count: 50 },
});

/** What the browser's picker sends: an `input` for each move, and a `change` as it closes. */
const pick = (picker, ...moves) =>
  picker.evaluate(async (input, moves) => {
    for (const value of moves) {
      input.value = value;
      input.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
    input.dispatchEvent(new Event('change', { bubbles: true }));
  }, moves);

test('colours can be picked, typed, added and removed, and each of those is one step', async () => {
  const site = await visitBlank('?count=100&t=1&palette=ember', SMALL);
  const { page, field, type, press, keys, expectEngine, expectAlerts } = site;
  const expectPalette = () => expectEngine((e) => e.look.palette);
  await field('palette').selectOption('custom');
  await expectPalette().toEqual(PALETTES.ember);
  await type('colours', '0a2540 corral');
  await expectAlerts().toEqual([expect.stringContaining('not "corral"')]);
  expect(await field('colours').inputValue()).toBe('0a2540 corral');
  await type('colours', '0a2540 coral');
  await expectAlerts().toEqual([]);

  const picker = page.getByLabel('Colour 2', { exact: true });
  expect(await picker.inputValue()).toBe('#ff7f50');
  await picker.focus();
  await pick(picker, '#111111', '#222222');
  await pick(picker, '#333333', '#444444');
  await expectPalette().toEqual(['#0a2540', '#444444']);
  await keys('Control+z');
  await expectPalette().toEqual(['#0a2540', '#222222']);
  await keys('Control+z');
  await expectPalette().toEqual(['#0a2540', 'coral']);

  await press('Add a colour');
  await press('Remove colour 1');
  await expectPalette().toEqual(['coral', 'coral']);
  await page.getByRole('button', { name: 'Remove colour 2' }).press('Enter');
  await expectPalette().toEqual(['coral']);
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Colour 1');

  expect(await field('bloom').isVisible()).toBe(true);
  await field('background').selectOption('custom');
  await pick(page.getByLabel('Pick the background'), '#fff8ee');
  await expect.poll(() => page.url()).toContain('palette=ff7f50&background=fff8ee');
  const rows = ['blend', 'bloom', 'aperture', 'spin'].map((name) => field(name).isVisible());
  expect(await Promise.all(rows)).toEqual([true, false, false, true]);
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run('#panel')).violations)).toEqual([]);
});

test('the look outlasts scenes and a reload, and goes with Reset, presets, saves, Back and Forward', async () => {
  const site = await visit('?count=100&t=1&palette=#0a2540,#ff5a1f&background=white', SMALL);
  const { page, press, reload, switchTo, expectEngine, expectAlerts } = site;
  await expectEngine(colours).toEqual(BRAND);
  await switchTo('starfield');
  await page.evaluate(() => window.midge.setLook({ exposure: 1 }));
  await reload();
  await page.goBack();
  const state = (e) => [e.scene.name, e.look.palette, e.background, e.look.exposure];
  await expectEngine(state).toEqual(['swarm', ...BRAND, 1]);

  await paste(page, FIRST_PRESET);
  await expectEngine(state).toEqual(['swarm', 'spectrum', null, 0]);
  await page.goBack();
  await expectEngine(state).toEqual(['swarm', ...BRAND, 1]);

  await page.evaluate(async () => {
    window.midge.background = 'transparent';
    await window.midge.setLook({ blend: 'ink' });
    await window.midge.renderAt(1);
  });
  expect(
    await page.locator('#view canvas').evaluate((canvas) => getComputedStyle(canvas).backgroundImage),
  ).toContain('rgb(255, 255, 255)');
  await press('My work');
  await press('Save');
  const corner = (image) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, 1, 1).data[0];
  };
  await expect.poll(() => page.locator('#my-work canvas').evaluate(corner)).toBeGreaterThan(240);
  for (const name of ['Gallery', 'Darts']) await press(name);
  await expectEngine((e) => [e.params.count, e.look.blend, e.look.exposure]).toEqual([2000, 'auto', 0]);
  await page.getByRole('button', { name: /^Open / }).click();
  await expectEngine(state).toEqual(['swarm', BRAND[0], 'transparent', 1]);

  await press('Settings');
  await switchTo('starfield');
  await press('Reset');
  await expectEngine((e) => [e.look, e.background]).toEqual([DEFAULT_LOOK, null]);
  await press('Undo');
  await expectEngine(colours).toEqual([BRAND[0], 'transparent']);
  await expectAlerts().toEqual([]);
});

test('entries of the history from before there was a look still open', async () => {
  // Each entry is written as the last release wrote it, until the page is loaded again.
  const before = () => {
    if (sessionStorage.getItem('is new')) return;
    for (const method of ['pushState', 'replaceState'])
      history[method] = ({ appearance: _, ...entry }, ...rest) =>
        History.prototype[method].call(history, entry, ...rest);
  };
  const { page, switchTo, expectEngine, expectAlerts } = await visitBlank('?count=100&t=1', {
    ...SMALL,
    before,
  });
  await switchTo('starfield');
  await page.evaluate(() =>
    addEventListener('pagehide', () => {
      sessionStorage.clear();
      sessionStorage.setItem('is new', 'yes');
    }),
  );
  await page.reload();
  await expectEngine((e) => [e.scene.name, e.look]).toEqual(['starfield', DEFAULT_LOOK]);
  await page.evaluate(() => Object.assign(window.midge, { background: 'white' }).background);
  await page.goBack();
  await expectEngine((e) => [e.scene.name, e.params.count, e.background]).toEqual(['swarm', 100, 'white']);
  await expectAlerts().toEqual([]);
});

test('a tap or a click focuses, a drag does not, and undo takes it back', async () => {
  const { page, press, expectEngine } = await visit('?count=2500&flocks=0&t=1', {
    ...PHONE,
    viewport: { width: 320, height: 320 },
  });
  await page.evaluate(() => {
    window.rings = 0;
    new MutationObserver((changes) => {
      window.rings += changes.filter(({ addedNodes }) => addedNodes[0]?.matches('.midge-focus')).length;
    }).observe(document.querySelector('[role=application]'), { childList: true });
  });
  const { x, y, width, height } = await page.locator('#view').boundingBox();
  const middle = [x + width / 2, y + height / 2];
  await page.mouse.click(...middle);
  await page.evaluate(() => window.midge.setLook({ aperture: 0.5 }));
  await drag(page, middle, [middle[0] + 20, middle[1]]);
  await page.mouse.click(...middle, { button: 'right' });
  await (await fingers(page))([middle]);
  await expectEngine((e) => e.look.focus).toBeLessThan(0.95);
  await press('Undo');
  await expectEngine((e) => [e.look.focus, e.look.aperture]).toEqual([1, 0.5]);
  await page.mouse.click(...middle);
  await expectEngine((e) => e.look.focus).toBeLessThan(0.95);
  expect(await page.evaluate(() => window.rings)).toBe(2);
});

test('the length of an export is one loop until another is typed, and frames are saved as a ZIP', async () => {
  const { page, field, type, press, saved } = await visitBlank('?count=10&t=1&loop=6&speed=4', SMALL);
  await press('Export');
  await field('format').selectOption('frames');
  expect(await field('seconds').inputValue()).toBe('1.5');
  await type('width', '32');
  await type('fps', '2');
  const { name, buffer } = await saved('Save export');
  expect([name, readZip(Uint8Array.from(buffer).buffer).length]).toEqual(['midge-swarm.zip', 3]);

  await page.evaluate(() => window.midge.set({ loop: 8 }));
  expect(await field('seconds').inputValue()).toBe('2');
  await type('seconds', '7');
  await page.evaluate(() => window.midge.set({ loop: 12 }));
  expect(await field('seconds').inputValue()).toBe('7');
});
