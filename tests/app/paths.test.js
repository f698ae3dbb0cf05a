import { expect, test } from 'vitest';
import { drag, paste, pixelOf, visitBlank } from './harness.js';

const fixture = (name) => `tests/fixtures/${name}`;
const STREAM = '?mode=stream&count=3000&t=1';

test('a file opens in the coaster; a bad one is named as text and changes nothing; opening can be undone', async () => {
  const site = await visitBlank('?scene=starfield&count=10&t=0');
  const { page, field, expectEngine, expectAlerts } = site;
  await site.pick(fixture('spreadsheet-de.csv'));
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

  await field('upAxis').selectOption('Z');
  await expectEngine((e) => e.params.path.points[1]).toEqual([20.5, 0, -14]);
  await page.evaluate(() => document.activeElement.blur());
  await paste(page, '0.001\t0\t0\n0\t0.001\t0\n0\t0\t0.002');
  await expectEngine((e) => [e.params.path.points.length, e.params.scale > 1e4]).toEqual([3, true]);
  await expectAlerts().toEqual([]);
  await page.keyboard.press('Control+z');
  await expectEngine((e) => [e.params.path.points.length, e.params.scale]).toEqual([5, 1]);
  for (let step = 0; step < 2; step++) await page.keyboard.press('Control+z');
  await expectEngine((e) => [e.scene.name, e.params.path]).toEqual(['coaster', null]);
});

test.each([
  [`${STREAM}&backend=webgl2`, 3],
  ['?scene=coaster&fish=0&t=0&backend=webgpu', 10],
])(
  'on %s points are dragged, added and deleted, with undo, and a reload keeps them',
  async (query, index) => {
    const { page, expectEngine } = await visitBlank(query);
    const count = await page.evaluate(() => window.midge.route.path.points.length);
    await page.keyboard.press('e');
    await page.locator('#handles').waitFor();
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

test('a camera move made while a file is still being built is kept', async () => {
  const { page, expectEngine, expectNote } = await visitBlank(STREAM);
  await page.evaluate(() => {
    const { midge } = window;
    const stop = midge.on('change', () => {
      if (!midge.params.path) return;
      stop();
      queueMicrotask(() => Object.assign(midge, { orbit: { ...midge.orbit, yaw: 77 } }));
    });
  });
  await paste(page, '1,2,3\n4,5,6');
  await expectNote('Opened the pasted text');
  await expectEngine((e) => e.orbit.yaw).toBe(77);
});

test('a drag waits for a slow build without blocking, drops the moves between, and is one step', async () => {
  const { page, keys, expectEngine } = await visitBlank(`${STREAM}&path=open_0,0,0_1,2,0_2,0,0`);
  await keys('e');
  const [x, y] = await pixelOf(page, 1);
  await page.evaluate(() => {
    const built = new Promise((finishBuild) => Object.assign(window, { finishBuild, builds: 0 }));
    window.midge.scene.prepare = () => ++window.builds && built;
  });
  await drag(page, [x, y], [x + 60, y + 30]);
  await expectEngine((e) => [e.params.path.points[1], window.builds]).toEqual([[1, 2, 0], 1]);
  await page.evaluate(() => window.finishBuild());
  await expect.poll(() => pixelOf(page, 1)).toEqual([expect.closeTo(x + 60, 0), expect.closeTo(y + 30, 0)]);
  expect(await page.evaluate(() => window.builds)).toBe(2);
  await keys('Control+z');
  await expectEngine((e) => e.params.path.points[1]).toEqual([1, 2, 0]);

  // Presses of a key are not dropped, but added up.
  await page.evaluate(() => {
    const built = new Promise((finishBuild) => Object.assign(window, { finishBuild }));
    window.midge.scene.prepare = () => built;
  });
  await keys('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowDown');
  await page.evaluate(() => window.finishBuild());
  await expect.poll(() => pixelOf(page, 1)).toEqual([expect.closeTo(x + 24, 0), expect.closeTo(y + 8, 0)]);
});

test('two quick deletes take the selected point and the one before it', async () => {
  const { page, expectEngine } = await visitBlank(`${STREAM}&path=open_0,0,0_1,2,0_2,0,0_3,2,0_4,0,0`);
  await page.keyboard.press('e');
  await page.mouse.click(...(await pixelOf(page, 2)));
  await page.evaluate(() => {
    for (const key of ['Delete', 'Delete']) dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
  await expectEngine((e) => e.params.path.points.map(([x]) => x)).toEqual([0, 3, 4]);
});

test('a saved path and a saved preset open again exactly', async () => {
  const site = await visitBlank(STREAM);
  const state = (e) => ({ params: e.params, orbit: e.orbit, speed: e.speed, time: e.time });
  await site.pick(fixture('nolimits.csv'));
  await site.expectEngine((e) => e.params.path?.ups.length).toBe(5);
  await drag(site.page, [200, 300], [233, 317]);
  const before = await site.page.evaluate(`(${state})(window.midge)`);
  const [csv, preset] = [await site.saved('Save path'), await site.saved('Save preset')];

  await site.press('Clear path');
  await site.pick(csv);
  await site.expectEngine((e) => e.params.path).toEqual(before.params.path);
  await site.switchTo('starfield');
  await site.pick(preset);
  await site.expectEngine(state).toEqual(before);
});
