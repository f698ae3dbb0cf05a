import { expect, test } from 'vitest';
import { asksBeforeReload, helix, paste, visit, visitBlank } from './harness.js';

const STREAM = '?mode=stream&count=300&t=1';
const keptName = (page) => new URL(page.url()).searchParams.get('kept');
const shape = (e) => [e.params.path?.points.length, e.params.path?.closed];
const names = (page) => expect.poll(() => page.locator('#my-work strong').allTextContents());

/** Waits until the page would let the user leave. */
const whenStored = (page) =>
  page.waitForFunction(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));

async function pasteBig({ page, expectEngine }, points) {
  await paste(page, helix(points));
  await expectEngine(shape).toEqual([points, false]);
  await whenStored(page);
  await expect.poll(() => keptName(page)).toBeTruthy();
}

test('a save holds the whole state, and can be opened, renamed, exported and deleted', async () => {
  const site = await visit(STREAM);
  const { page, press, type, switchTo, expectEngine } = site;
  await pasteBig(site, 1200);
  await switchTo('starfield');
  await type('count', '7777');
  await page.evaluate(() => window.midge.renderAt(3));
  await press('My work');
  await page.getByLabel('Name for this save').fill('<b>Stars</b>');
  await press('Save');
  await names(page).toEqual(['<b>Stars</b>', 'Pasted path']);
  const brightest = (image) => {
    const context = new OffscreenCanvas(96, 60).getContext('2d');
    context.drawImage(image, 0, 0, 96, 60);
    return Math.max(...context.getImageData(0, 0, 96, 60).data.filter((_, i) => i % 4 < 3));
  };
  for (const image of await page.locator('#my-work canvas').all())
    await expect.poll(() => image.evaluate(brightest)).toBeGreaterThan(80);

  await press('Rename <b>Stars</b>');
  await page.keyboard.type('Night p');
  await page.keyboard.press('Enter');
  await names(page).toEqual(['Night p', 'Pasted path']);
  const file = await site.saved('Export Night p');
  expect(file.name).toBe('Night p.json');

  const expectSavedState = async ({ expectEngine, switchTo }) => {
    await expectEngine((e) => [e.scene.name, e.params.count, e.time]).toEqual(['starfield', 7777, 3]);
    await switchTo('swarm');
    await expectEngine((e) => [e.params.count, e.params.mode, e.params.path.points.length]).toEqual([
      300,
      'stream',
      1200,
    ]);
  };
  const elsewhere = await visit('?count=1&t=0');
  await elsewhere.pick(file);
  await expectSavedState(elsewhere);

  await page.goto(new URL('./?count=1&t=0', page.url()).href);
  await press('My work');
  await press('Open Night p');
  await press('Settings');
  await expectSavedState(site);

  await press('My work');
  await page.getByRole('button', { name: 'Delete Pasted path' }).dblclick();
  await names(page).toEqual(['Night p', 'Pasted path']);
  await press('Delete for good');
  await names(page).toEqual(['Night p']);
  await site.reload();
  await expectEngine(shape).toEqual([1200, false]);
});

test('no number of later paths, or turns of the up axis, deletes an edited one', async () => {
  const site = await visitBlank(STREAM);
  const { page, field, tick, press, expectEngine } = site;
  await pasteBig(site, 1000);
  const first = page.url();
  await tick('closed');
  await expectEngine(shape).toEqual([1000, true]);
  for (let i = 1; i <= 21; i++) await paste(page, helix(1000 + i));
  await expectEngine(shape).toEqual([1021, false]);
  for (let turn = 0; turn < 21; turn++) await field('upAxis').selectOption(turn % 2 ? 'Y' : 'Z');
  await press('My work');
  await names(page).toHaveLength(22);
  await whenStored(page);
  await page.goto(first);
  await expectEngine(shape).toEqual([1000, true]);
});

test('an edit in one tab does not write over the path of another, and a reload goes on with its own', async () => {
  const one = await visitBlank(STREAM);
  await pasteBig(one, 1000);
  const name = keptName(one.page);
  const other = await visitBlank(one.page.url(), { beside: one.page });
  await other.tick('closed');
  await expect.poll(() => keptName(other.page)).not.toBeOneOf([name, null]);

  await one.reload();
  await one.expectEngine(shape).toEqual([1000, false]);
  await one.field('upAxis').selectOption('Z');
  await one.press('My work');
  await names(one.page).toEqual(['Pasted path', 'Pasted path (edited)']);
  expect(keptName(one.page)).toBe(name);
  await (await visitBlank(one.page.url()))
    .expectAlerts()
    .toEqual([expect.stringContaining('Ask for its preset')]);
});

test('the address names a big path only once it is stored, and a reload before then asks first', async () => {
  const site = await visitBlank(STREAM);
  const { page, expectEngine } = site;
  await pasteBig(site, 1000);
  // As on a slow disk: the page's write queues behind this transaction.
  await page.evaluate(async () => {
    const opening = indexedDB.open('midge-work');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const store = opening.result.transaction('work', 'readwrite').objectStore('work');
    const hold = () => {
      if (!window.isReleased) store.count().onsuccess = hold;
    };
    hold();
  });
  await paste(page, helix(1500));
  await expectEngine(shape).toEqual([1500, false]);
  expect([await page.evaluate(() => location.search.includes('kept')), await asksBeforeReload(page)]).toEqual(
    [false, true],
  );
  await page.evaluate(() => Object.assign(window, { isReleased: true }).isReleased);
  await expect.poll(() => keptName(page)).toBeTruthy();
  expect(await asksBeforeReload(page)).toBe(false);
  await expectEngine(shape).toEqual([1500, false]);
});

test('when storage is full the page asks, deletes nothing, and stores the path once there is room', async () => {
  const site = await visitBlank(STREAM);
  const { page, press, expectEngine, expectAlerts } = site;
  await pasteBig(site, 1000);
  await page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
    IDBObjectStore.prototype.delete = function (key) {
      IDBObjectStore.prototype.put = put;
      return remove.call(this, key);
    };
  });
  await paste(page, helix(1500));
  await expectAlerts().toEqual([expect.stringMatching(/not stored.*storage is full/)]);
  expect([keptName(page), await asksBeforeReload(page)]).toEqual([null, true]);
  await press('Open My work');
  await page.getByText('1,000 points').waitFor();
  await press('Delete Pasted path');
  await press('Delete for good');
  await page.getByText('Path, 1,500 points').waitFor();
  await site.reload();
  await expectEngine(shape).toEqual([1500, false]);
});

test('a path that is open outlasts its deletion in another tab', async () => {
  const one = await visitBlank(STREAM);
  await pasteBig(one, 1000);
  const name = keptName(one.page);
  const other = await visitBlank('?count=1&t=0', { beside: one.page });
  for (const button of ['My work', 'Delete Pasted path', 'Delete for good']) await other.press(button);
  await expect.poll(() => keptName(one.page)).not.toBeOneOf([name, null]);
  await one.reload();
  await one.expectEngine(shape).toEqual([1000, false]);
});

test('a path comes back from My work at its scale, and undo and redo make no copy of it', async () => {
  const { page, type, press, expectEngine, expectNote } = await visitBlank('?scene=coaster&fish=0&t=0');
  await paste(page, '0,0,0\n30,20,0\n60,0,20');
  await expectEngine(shape).toEqual([3, false]);
  await type('scale', '2');
  await whenStored(page);
  await press('Clear path');
  await expectNote('Your path is in My work');
  for (const button of ['My work', 'Open Pasted path']) await press(button);
  await expectEngine((e) => e.params.scale).toBe(2);
  for (const button of ['Undo', 'Redo', 'Save']) await press(button);
  await whenStored(page);
  await names(page).toEqual(['My coaster', 'Pasted path']);
});
