import axe from 'axe-core';
import { expect, test } from 'vitest';
import { asksBeforeReload, PHONE, paste, visitBlank } from './harness.js';

const csv = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
const BIRDS = csv(
  'birds.csv',
  'id,t,x,y,z,mass\na,0,0,0,1,5\na,2,4,0,1,6\nb,1,50,10,0,7\nb,2,52,11,0,8\nb,3,,,,9',
);
const DRONES = [csv('d1.csv', 't,x,y,z\n0,0,0,0\n1,1,0,2'), csv('d2.csv', 't,x,y,z\n0,5,0,0\n1,5,1,2')];
const EITHER = csv('<b>either.csv', 'id,time,x,y,<img src=x>\n<i>,01/03/2024,0,0,7\n<i>,02/03/2024,1,1,8');

const shown = (e) => [e.scene.name, e.params.data?.ids, e.params.colourBy, e.params.selected];
const BIRDS_AS_SET = ['tracks', ['a', 'b'], 'mass', 1];
const DRONES_AS_OPENED = [
  'tracks',
  [expect.stringContaining('d1'), expect.stringContaining('d2')],
  'track',
  -1,
];
const listed = (page) => expect.poll(() => page.locator('#my-work strong').allTextContents());
const whenStored = (page) =>
  page.waitForFunction(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
/** Playing costs a software renderer time, and adds nothing here. */
const STILL = { reducedMotion: 'reduce' };

test('tracks outlast undo, Back, another scene and a reload, and travel in a saved file but not in a link', async () => {
  const site = await visitBlank('?scene=starfield&count=10&t=0', STILL);
  const { page, press, expectEngine } = site;
  await site.pick(BIRDS);
  await expectEngine(shown).toEqual(['tracks', ['a', 'b'], 'track', -1]);
  await page.locator('#messages .notice', { hasText: /1 row|one row/i }).waitFor();
  await page.evaluate(async () => {
    await window.midge.set({ colourBy: 'mass', selected: 1, trail: 9 });
    await window.midge.setLook({ palette: 'ember' });
    window.midge.orbit = { ...window.midge.orbit, zoom: 2.5 };
    window.midge.time = 4;
  });
  const link = () => new URL(page.url()).search;
  await expect.poll(link).toMatch(/t=4&kept=/);
  const birdsLink = link();

  await site.pick(DRONES);
  await expectEngine(shown).toEqual(DRONES_AS_OPENED);
  await expectEngine((e) => [e.params.trail, e.orbit.zoom, e.time]).toEqual([9, 1, 0]);
  await press('Undo');
  await expectEngine(shown).toEqual(BIRDS_AS_SET);
  await press('Redo');
  await expectEngine(shown).toEqual(DRONES_AS_OPENED);

  await site.switchTo('starfield');
  await whenStored(page);
  await site.reload();
  await page.goBack();
  await expectEngine(shown).toEqual(DRONES_AS_OPENED);
  await page.goBack();
  await expectEngine(shown).toEqual(BIRDS_AS_SET);
  await page.goForward();
  await expectEngine(shown).toEqual(DRONES_AS_OPENED);

  await press('My work');
  await listed(page).toEqual(['d1 and 1 more', 'birds']);
  const file = await site.saved('Export birds');
  expect(file.name).toBe('birds.midge');
  await press('Delete d1 and 1 more');
  await press('Delete for good');
  await listed(page).toEqual(['birds']);
  await expectEngine((e) => e.params.data).toBe(null);
  await press('Open birds');
  await expectEngine(shown).toEqual(BIRDS_AS_SET);

  const elsewhere = await visitBlank(birdsLink, STILL);
  await elsewhere.expectAlerts().toEqual([expect.stringContaining('A link carries no tracks')]);
  await elsewhere
    .expectEngine((e) => [e.params.data, e.params.trail, e.params.colourBy])
    .toEqual([null, 9, 'track']);
  await elsewhere.pick(file);
  await elsewhere.expectEngine(shown).toEqual(BIRDS_AS_SET);
  await elsewhere
    .expectEngine((e) => [[...e.params.data.columns.mass], e.look.palette, e.orbit.zoom, e.time])
    .toEqual([[5, 6, 7, 8], 'ember', 2.5, 4]);
  await elsewhere.expectAlerts().toEqual([]);
  await elsewhere.press('Columns');
  await elsewhere.page.getByRole('cell', { name: '52', exact: true }).waitFor();
});

test('tracks that the GPU has yet to take on outlast Back and Forward, and are stored wherever the user is by then', async () => {
  const site = await visitBlank('?scene=tracks&guides=false&trail=0&bloom=0&t=0', STILL);
  const { page, expectEngine } = site;
  await page.evaluate(() => {
    const { midge } = window;
    const { promise, resolve } = Promise.withResolvers();
    window.finish = resolve;
    midge.show = (...args) => {
      delete midge.show;
      return Promise.all([midge.show(...args), promise]);
    };
  });
  await site.pick(BIRDS);
  const expectIds = () => expectEngine((e) => e.params.data?.ids ?? 'sample');
  await expectIds().toEqual(['a', 'b']);
  await page.goBack();
  await expectIds().toBe('sample');
  await page.goForward();
  await expectIds().toEqual(['a', 'b']);
  await page.goBack();
  await expectIds().toBe('sample');
  await page.evaluate(() => window.finish());
  await site.press('My work');
  await listed(page).toEqual(['birds']);
});

test('on a phone, the preview asks, can be reopened after a reload, and switches between a track and a path', async () => {
  const site = await visitBlank('?scene=tracks&colourBy=wingspan&t=0', { ...PHONE, ...STILL });
  const { page, press, expectEngine, expectAlerts } = site;
  await expectAlerts().toEqual([expect.stringContaining('wingspan')]);
  const dialog = page.getByRole('dialog');
  const pick = async (file) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByText('Open tracks').tap(),
    ]);
    await chooser.setFiles(file);
  };
  const open = () => dialog.getByRole('button', { name: 'Open' }).tap();

  await pick(EITHER);
  await dialog.getByText('<b>either.csv').waitFor();
  expect(await dialog.locator('b, i, img').count()).toBe(0);
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run('#preview')).violations)).toEqual([]);
  expect(await dialog.evaluate((node) => node.getBoundingClientRect().right <= innerWidth)).toBe(true);
  await page.keyboard.press('Escape');
  expect(await page.getByRole('button', { name: 'Undo' }).getAttribute('aria-disabled')).toBe('true');

  await pick(EITHER);
  // The order of dates has no default.
  await open();
  await dialog.getByLabel('Date order').selectOption('month-first');
  await open();
  await expectEngine((e) => e.params.data?.times[1]).toBe(Date.UTC(2024, 1, 3) / 1000);

  await whenStored(page);
  await site.reload();
  await press('Columns');
  expect(await dialog.getByLabel('Date order').inputValue()).toBe('month-first');
  await dialog.getByLabel('Date order').selectOption('day-first');
  await dialog.locator('[name=z]').selectOption('<img src=x>');
  await open();
  await expectEngine((e) => [e.params.data.times[1], e.params.data.positions[5]]).toEqual([
    Date.UTC(2024, 2, 2) / 1000,
    8,
  ]);

  await paste(page, '0,0,0\n30,20,0\n60,0,20');
  await expectEngine((e) => [e.scene.name, e.params.data.times.length]).toEqual(['tracks', 3]);
  await press('Ride it');
  await expectEngine((e) => [e.scene.name, e.params.path?.points.length]).toEqual(['coaster', 3]);
});

test('a failed or cancelled open changes nothing, and tracks that do not fit the disk stay on screen', async () => {
  const site = await visitBlank('?count=1&t=0', STILL);
  const { page, press, expectEngine, expectAlerts } = site;
  await site.pick([DRONES[0], csv('bad.csv', '\0\x01\0\0\x02')]);
  await expectAlerts().toEqual([expect.stringMatching(/2 files.*bad\.csv/)]);

  // As on a slow disk: the reader's Worker is not given the file until it is cancelled.
  await page.evaluate(() => {
    window.post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => {};
  });
  await site.pick(BIRDS);
  await press('Cancel');
  await page.locator('#messages .job').waitFor({ state: 'detached' });
  await expectEngine((e) => e.scene.name).toBe('swarm');

  await page.evaluate(() => {
    Worker.prototype.postMessage = window.post;
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await site.pick(DRONES);
  await expectAlerts().toEqual([expect.stringMatching(/not stored.*storage is full/)]);
  await expectEngine(shown).toEqual(DRONES_AS_OPENED);
  expect(await asksBeforeReload(page)).toBe(true);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = window.put;
  });
  await press('Try again');
  await press('My work');
  await listed(page).toEqual(['d1 and 1 more']);
});
