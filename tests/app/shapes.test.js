import axe from 'axe-core';
import { expect, inject, test } from 'vitest';
import { asksBeforeReload, drag, fingers, PHONE, visitBlank } from './harness.js';

const LIGHT = '?scene=shapes&count=500&text=A|B&t=0';

const file = (name, text) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
const svg = (name, body) =>
  file(name, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${body}</svg>`);
const DISC = svg('disc.svg', '<circle cx="5" cy="5" r="4" fill="red"/>');
const POINTS = file(
  'points.ply',
  'ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\nend_header\n0 0 0\n1 0 0\n0 1 1\n',
);

const names = (e) => e.details.shapes?.map(({ name }) => name);
const tile = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}, \\d`) });
const middle = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};
const whenStored = (page) =>
  page.waitForFunction(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));

async function seriousFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

test('typed words show at once, are one step of undo, and travel in the link; morph leaves the clock and returns', async () => {
  const { page, press, keys, field, slider, expectEngine, expectAlerts } = await visitBlank(LIGHT);
  const words = page.getByRole('textbox', { name: 'Words' });
  await tile(page, 'B').click();
  await expectEngine((e) => e.time).toBe(5);
  await words.fill('');
  await words.pressSequentially('z j');
  await expectEngine(names).toEqual(['A', 'z j']);
  await keys('Shift+Enter');
  await page.keyboard.insertText('مرحبا&');
  await keys('Enter');
  await expectEngine((e) => [e.params.text, e.playing, e.orbit.zoom]).toEqual(['A|z j\nمرحبا&', false, 1]);
  await expect.poll(() => new URL(page.url()).searchParams.get('text')).toBe('A|z j\nمرحبا&');
  await keys('Control+z');
  await expectEngine(names).toEqual(['A', 'B']);

  await press('Add words');
  await page.keyboard.type('C');
  await expectEngine((e) => [e.params.text, e.time]).toEqual(['A|B|C', 10]);
  await keys('Escape');
  await expectEngine(names).toEqual(['A', 'B']);
  await expectAlerts().toEqual([]);
  for (const [blank, reason] of [
    [' ', 'empty or blank'],
    ['\u200b', 'draw nothing'],
  ]) {
    await words.fill(blank);
    await keys('Enter');
    await expectAlerts().toEqual([expect.stringContaining(reason)]);
    await expectEngine(names).toEqual(['A', 'B']);
  }

  await slider('Morph').press('End');
  await expectEngine((e) => e.params.morph).toBe(1);
  await tile(page, 'A').click();
  await expect.poll(() => field('morph').inputValue()).toBe('0');
  await press('Play by the clock');
  await expectEngine((e) => e.params.morph).toBe(null);
  await expect.poll(() => page.url()).not.toContain('morph');
  await press('Undo');
  await expectEngine((e) => e.params.morph).toBe(0);
});

test('files join the words from any scene, and outlast Reset, a reload, Back and a saved file', async () => {
  const site = await visitBlank(inject('siteForSvg') + LIGHT);
  const { page, press, keys, expectEngine, expectAlerts } = site;
  await site.type('font', 'serif');
  await site.switchTo('starfield');
  await site.pick([DISC, svg('blank.svg', ''), POINTS]);
  await expectEngine(names).toEqual(['A', 'B', 'disc.svg', 'points.ply']);
  await expectEngine((e) => e.time).toBe(10);
  await expectAlerts().toEqual([
    expect.stringMatching(/^Could not make a shape from "blank.svg"\. [^"]*blank/),
  ]);

  await drag(page, await middle(tile(page, 'disc.svg')), await middle(tile(page, 'A')));
  await expectEngine(names).toEqual(['disc.svg', 'A', 'B', 'points.ply']);
  const centre = (canvas) => [...canvas.getContext('2d').getImageData(64, 40, 1, 1).data];
  await expect
    .poll(() => tile(page, 'disc.svg').locator('canvas').evaluate(centre))
    .toEqual([255, 0, 0, 255]);
  await tile(page, 'A').press('Delete');
  await expectEngine(names).toEqual(['disc.svg', 'B', 'points.ply']);
  await keys('Shift+ArrowRight');
  const list = ['disc.svg', 'points.ply', 'B'];
  await expectEngine(names).toEqual(list);
  await press('Reset');
  await expectEngine((e) => e.params.count).toBe(1e6);
  await site.type('count', '600');
  await whenStored(page);
  await site.reload();
  await expectEngine(names).toEqual(list);
  await page.goBack();
  await expectEngine((e) => e.scene.name).toBe('starfield');
  await page.goBack();
  await expectEngine(names).toEqual(['A', 'B']);
  await page.evaluate(() => history.go(2));
  await expectEngine(names).toEqual(list);
  const saved = await site.saved('Save preset');
  const link = page.url();

  const other = await visitBlank(link);
  await other.expectAlerts().toEqual([expect.stringMatching(/lacks 2 files/)]);
  await other.expectEngine(names).toEqual(['B']);
  await other.type('count', '1');
  await other.pick(saved);
  await other.expectEngine(names).toEqual(list);
  await other.expectEngine((e) => [e.params.count, e.params.font]).toEqual([600, 'serif']);
  await whenStored(other.page);
  await other.page.goto(link.replace('count=600', 'count=7'));
  await other.expectEngine(names).toEqual(list);
});

test("a first file takes the place of the scene's own words, and a PDF gets the advice for shapes", async () => {
  const { pick, expectEngine, expectAlerts } = await visitBlank('?scene=shapes&count=500&t=0');
  await pick(file('logo.pdf', '%PDF-1.4'));
  await expectAlerts().toEqual([expect.stringContaining('Export it as SVG or PNG')]);
  await pick(POINTS);
  await expectEngine(names).toEqual(['points.ply']);
});

test('full storage says so; a save keeps its own copy of a file that is deleted', async () => {
  const site = await visitBlank(LIGHT);
  const { page, press, expectEngine, expectAlerts } = site;
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await site.pick(POINTS);
  await expectAlerts().toEqual([expect.stringMatching(/not stored.*storage is full/)]);
  expect(await asksBeforeReload(page)).toBe(true);
  await page.evaluate(() => void Object.assign(IDBObjectStore.prototype, { put: window.put }));
  for (const button of ['Try again', 'My work', 'Save']) await press(button);
  await page.getByText('Whole state, with 3 shapes').waitFor();
  expect((await site.saved('Export points.ply')).buffer).toEqual(POINTS.buffer);
  for (const button of ['Delete points.ply', 'Delete for good']) await press(button);
  await expectEngine(names).toEqual(['A', 'B']);
  await expect.poll(() => page.locator('#my-work strong').allTextContents()).toEqual(['My shapes']);
  await page.goto(new URL(LIGHT.replace('A|B', 'C'), page.url()).href);
  for (const button of ['My work', 'Open My shapes']) await press(button);
  await expectEngine(names).toEqual(['A', 'B', 'points.ply']);
});

test('on a phone a finger turns only models and reorders the list, and Embed gives the tag for it; axe finds nothing', async () => {
  const { page, press, expectEngine } = await visitBlank(`${LIGHT}&palette=ember`, {
    ...PHONE,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const hostile = '"><b>&amp;';
  await page.getByRole('textbox', { name: 'Words' }).fill(hostile);
  const touch = await fingers(page);
  const stroke = () => touch([[100, 350]], [[150, 350]], [[200, 350]]);
  await stroke();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Add file')]);
  await chooser.setFiles({ ...POINTS, name: 'a|b #1.ply' });
  await expectEngine(names).toEqual([hostile, 'B', 'a|b #1.ply']);
  await expectEngine((e) => e.orbit.yaw).toBe(0);
  await stroke();
  await expectEngine((e) => e.orbit.yaw).toBeCloseTo(-30);
  await press('Undo');
  const [from, to] = [await middle(tile(page, '.*ply')), await middle(tile(page, 'B'))];
  await touch([from], [[from[0] - 30, from[1]]], [to]);
  await expectEngine(names).toEqual([hostile, 'a|b #1.ply', 'B']);
  expect(await seriousFaults(page)).toEqual([]);

  for (const button of ['Embed', 'Copy']) await press(button);
  await page.getByText('Copied.').waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  const pasted = await page.evaluate(async () => {
    const html = new DOMParser().parseFromString(await navigator.clipboard.readText(), 'text/html');
    const attributes = (tag) => Array.from(html.querySelector(tag).attributes, (a) => [a.name, a.value]);
    return ['script', 'midge-view'].map((tag) => Object.fromEntries(attributes(tag)));
  });
  expect(pasted).toEqual([
    { type: 'module', src: new URL('lib/element.js', page.url()).href },
    {
      scene: 'shapes',
      text: `${hostile}|*|B`,
      count: '500',
      palette: 'ember',
      t: '5',
      src: 'a%7Cb%20%231.ply',
    },
  ]);
});
