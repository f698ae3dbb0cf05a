import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project } from '../support/reference.js';
import { drag, visit } from './harness.js';

const fixture = (name) => `tests/fixtures/${name}`;
const STREAM = '?mode=stream&count=3000&t=1';

async function pick({ page, press }, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open file')]);
  await chooser.setFiles(file);
}

async function saved({ page, press }, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(button)]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: readFileSync(await download.path()),
  };
}

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

async function pixelOf(page, index) {
  const { matrix, point, width, height } = await page.evaluate(async (index) => {
    const { midge } = window;
    await midge.renderAt(midge.time);
    const { clientWidth, clientHeight } = document.querySelector('#view');
    const point = midge.route.path.points[index].map((value) => value * midge.route.scale);
    return { matrix: [...midge.camera.viewProjection], point, width: clientWidth, height: clientHeight };
  }, index);
  return project(matrix, point, width, height);
}

test('a file opens in the coaster; a bad one is named as text and changes nothing; opening can be undone', async () => {
  const site = await visit('?scene=starfield&count=10&t=0');
  const { page, field, expectEngine, expectAlerts } = site;
  await pick(site, fixture('spreadsheet-de.csv'));
  await expectEngine((e) => [e.scene.name, e.params.view, e.params.path?.points[1]]).toEqual([
    'coaster',
    'overview',
    [20.5, 14, 0],
  ]);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['x,y\n1,2\n<img src=x>,4'], '<b>bad.csv'));
    return transfer;
  });
  await page.dispatchEvent('#view', 'drop', { dataTransfer });
  await expectAlerts().toEqual([
    'Could not open "<b>bad.csv". Line 3, column 1: "<img src=x>" is not a number.',
  ]);

  await field('up axis').selectOption('Z');
  await expectEngine((e) => e.params.path.points[1]).toEqual([20.5, 0, -14]);
  await page.evaluate(() => document.activeElement.blur());
  await paste(page, '0.001\t0\t0\n0\t0.001\t0\n0\t0\t0.002');
  await expectEngine((e) => [e.params.path.points.length, e.params.scale > 1e4]).toEqual([3, true]);
  await page.keyboard.press('Control+z');
  await expectEngine((e) => [e.params.path.points.length, e.params.scale]).toEqual([5, 1]);
  for (let step = 0; step < 2; step++) await page.keyboard.press('Control+z');
  await expectEngine((e) => e.scene.name).toBe('starfield');
});

test.each([
  [`${STREAM}&backend=webgl2`, 3],
  ['?scene=coaster&fish=0&t=0&backend=webgpu', 10],
])(
  'on %s points are dragged, added and deleted, with undo, and a reload keeps them',
  async (query, index) => {
    const { page, expectEngine } = await visit(query);
    const count = await page.evaluate(() => window.midge.route.path.points.length);
    for (const key of '?e') await page.keyboard.press(key);
    const [from, other] = [await pixelOf(page, index), await pixelOf(page, 0)];
    await drag(page, from, [from[0] - 30, from[1] - 60]);
    const near = (pixel) => pixel.map((value) => expect.closeTo(value, 0));
    expect(await pixelOf(page, index)).toEqual(near([from[0] - 30, from[1] - 60]));
    expect(await pixelOf(page, 0)).toEqual(near(other));

    await page.mouse.dblclick(from[0] - 30, from[1] - 60);
    await expectEngine((e) => e.params.path.points.length).toBe(count + 1);
    for (const key of ['Delete', 'Delete']) await page.keyboard.press(key);
    await expectEngine((e) => e.params.path.points.length).toBe(count - 1);
    for (let step = 0; step < 4; step++) await page.keyboard.press('Control+z');
    await expectEngine((e) => e.params.path).toBe(null);
    await page.keyboard.press('Control+Shift+z');
    const edited = await page.evaluate(() => window.midge.params.path);
    await expect
      .poll(() => decodeURIComponent(page.url()))
      .toContain(edited.points.slice(index, index + 2).join('_'));
    await page.reload();
    await expectEngine((e) => e?.params.path).toEqual(edited);
  },
);

test('undo leaves later settings alone, the up axis is remembered, and a track drops the scale', async () => {
  const site = await visit('?scene=coaster&fish=0&t=0', { viewport: { width: 700, height: 900 } });
  const { page, field, press, expectEngine } = site;
  await paste(page, '0,0,0\n0.001,0.0002,0\n0.001,0,0.001');
  await field('up axis').selectOption('Z');
  await page.locator('label:has([aria-label=closed])').click();
  await page.evaluate(() => window.midge.set({ friction: 0.1 }));
  await press('Undo');
  await expectEngine((e) => [e.params.path.closed, e.params.friction]).toEqual([false, 0.1]);
  await press('Redo');
  await expect.poll(() => page.url()).toContain('path=closed');
  await page.reload();
  await expect.poll(() => field('up axis').inputValue()).toBe('Z');
  await field('up axis').selectOption('Y');
  await expectEngine((e) => e.params.path.points[1]).toEqual([0.001, 0.0002, 0]);

  for (const scene of ['starfield', 'coaster']) await field('scene').selectOption(scene);
  await expectEngine((e) => [e.params.path?.points.length, e.params.scale > 1e4]).toEqual([3, true]);
  await page.evaluate(() => window.midge.set({ track: 'random' }));
  await expectEngine((e) => [e.params.path, e.params.scale]).toEqual([null, 1]);
});

test('a camera move made while a file is still being built is kept', async () => {
  const { page, expectEngine } = await visit(STREAM);
  await page.evaluate(() => {
    const { midge } = window;
    const stop = midge.on('change', () => {
      if (!midge.params.path) return;
      stop();
      queueMicrotask(() => Object.assign(midge, { orbit: { ...midge.orbit, yaw: 77 } }));
    });
  });
  await paste(page, '1,2,3\n4,5,6');
  await page.getByText('Opened the pasted text').waitFor();
  await expectEngine((e) => e.orbit.yaw).toBe(77);
});

test('two quick deletes take the selected point and the one before it', async () => {
  const { page, expectEngine } = await visit(`${STREAM}&path=open_0,0,0_1,2,0_2,0,0_3,2,0_4,0,0`);
  for (const key of '?e') await page.keyboard.press(key);
  await page.mouse.click(...(await pixelOf(page, 2)));
  await page.evaluate(() => {
    for (const key of ['Delete', 'Delete']) dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
  await expectEngine((e) => e.params.path.points.map(([x]) => x)).toEqual([0, 3, 4]);
});

test('a saved path and a saved preset open again exactly', async () => {
  const site = await visit(STREAM);
  const state = (e) => ({ params: e.params, orbit: e.orbit, speed: e.speed, time: e.time });
  await pick(site, fixture('nolimits.csv'));
  await site.expectEngine((e) => e.params.path?.ups.length).toBe(5);
  await drag(site.page, [200, 300], [233, 317]);
  const before = await site.page.evaluate(`(${state})(window.midge)`);
  const [csv, preset] = [await saved(site, 'Save path'), await saved(site, 'Save preset')];

  await site.press('Clear path');
  await pick(site, csv);
  await site.expectEngine((e) => e.params.path).toEqual(before.params.path);
  await site.field('scene').selectOption('starfield');
  await pick(site, preset);
  await site.expectEngine(state).toEqual(before);
});

const helix = (points) =>
  Array.from({ length: points }, (_, i) => [Math.cos(i / 99), i / 2000, Math.sin(i / 99)]).join('\n');
const keptName = (page) => new URL(page.url()).searchParams.get('kept');
const pointCount = (e) => e?.params.path?.points.length;

const withStore = (page, act) =>
  page.evaluate(`(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('midge'));
    const request = (${act})(database.transaction('paths', 'readwrite').objectStore('paths'));
    return request && result(request);
  })()`);

/** Whether the page asks before it lets a reload go on. The answer is no. */
async function asksBeforeReload(page) {
  await page.keyboard.press('Shift');
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => true));
  const reloaded = page.waitForEvent('load').then(() => false);
  await page.evaluate(() => void setTimeout(() => location.reload()));
  return Promise.race([asked, reloaded]);
}

test('a path too big for the link survives a reload, and the page says to share the preset', async () => {
  const { page, expectEngine } = await visit(STREAM);
  await paste(page, helix(5000));
  await page.getByText('save the preset').waitFor();
  await expect.poll(() => keptName(page)).toBeTruthy();
  expect(await asksBeforeReload(page)).toBe(false);
  await expectEngine(pointCount).toBe(5000);
  await (await visit(page.url())).expectAlerts().toEqual([expect.stringContaining('Ask for its preset')]);
});

test('the address names a big path only once it is stored, and a reload before then asks first', async () => {
  const { page, expectEngine } = await visit(STREAM);
  await paste(page, helix(1000));
  await expect.poll(() => keptName(page)).toBeTruthy();
  const first = page.url();

  // As on a slow disk: the page's write queues behind this transaction.
  await withStore(page, function hold(store) {
    if (!window.isReleased) store.count().onsuccess = () => hold(store);
  });
  await paste(page, helix(1500));
  await expectEngine(pointCount).toBe(1500);
  await page.keyboard.press('Control');
  expect(await page.evaluate(() => location.href)).toBe(first);
  expect(await asksBeforeReload(page)).toBe(true);
  await page.evaluate(() => Object.assign(window, { isReleased: true }).isReleased);
  await expect.poll(() => page.url()).not.toBe(first);
  await page.reload();
  await expectEngine(pointCount).toBe(1500);

  // The two start at one point, and still each has an address of its own.
  await page.goto(first);
  await expectEngine(pointCount).toBe(1000);
});

test('edits to a big path keep its address, also when it is the oldest on a full store', async () => {
  const { page, expectEngine } = await visit(STREAM);
  await paste(page, helix(1000));
  await expect.poll(() => keptName(page)).toBeTruthy();
  const name = keptName(page);
  await withStore(page, (store) => {
    for (let i = 0; i < 25; i++) store.put('open_0,0,0_1,1,1', `zz${i}`);
  });
  await page.locator('label:has([aria-label=closed])').click();
  await expect.poll(() => withStore(page, (store) => store.count())).toBe(20);
  await page.reload();
  await expectEngine((e) => e?.params.path?.closed).toBe(true);
  expect(keptName(page)).toBe(name);
});

test('a big path that cannot be stored is reported, and a reload asks first', async () => {
  const before = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  };
  const { page, expectAlerts } = await visit(STREAM, { before });
  await paste(page, helix(1000));
  await expectAlerts().toEqual([expect.stringMatching(/save the preset.*The disk is full/)]);
  expect([keptName(page), await asksBeforeReload(page)]).toEqual([null, true]);
});

test('a path that goes along through a scene that takes none survives a reload there', async () => {
  const { page, field, expectEngine } = await visit(`${STREAM}&path=open_0,0,0_1,2,0_2,0,0`);
  await field('scene').selectOption('starfield');
  await expect.poll(() => page.url()).toMatch(/\?scene=starfield&t=1$/);
  for (let reload = 0; reload < 2; reload++) {
    await page.reload();
    await field('scene').waitFor();
  }
  await field('scene').selectOption('swarm');
  await expectEngine((e) => e.params.path?.points[1]).toEqual([1, 2, 0]);
});
