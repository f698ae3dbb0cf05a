import axe from 'axe-core';
import { expect, test } from 'vitest';
import { PHONE, pixelOf, visitBlank } from './harness.js';

const STREAM = '?mode=stream&count=300&t=1&path=open_0,0,0_1,2,0_2,0,0';

test('the keyboard alone turns and zooms the camera, and selects and moves a point', async () => {
  const { page, keys, expectEngine } = await visitBlank(STREAM);
  const view = page.getByRole('application');
  for (let tab = 0; tab < 10 && !(await view.evaluate((box) => box.matches(':focus'))); tab++)
    await keys('Tab');
  await keys('ArrowLeft', 'ArrowDown', '+', 'j');
  await expectEngine((e) => [e.orbit.yaw, e.orbit.pitch, e.orbit.zoom, e.speed]).toEqual([35, 19.5, 1.2, 1]);
  await keys('Z', 'e', ']', ']');
  const [x, y] = await pixelOf(page, 1);
  await keys('ArrowRight', 'ArrowDown');
  await expect.poll(() => pixelOf(page, 1)).toEqual([expect.closeTo(x + 8, 0), expect.closeTo(y + 8, 0)]);
  await expectEngine((e) => [e.orbit.yaw, e.params.path.points[0]]).toEqual([35, [0, 0, 0]]);
});

test('what a key does, its button in Help does too', async () => {
  const { press, expectEngine } = await visitBlank('?scene=toroid&segments=8&t=0', PHONE);
  for (const name of ['Help', 'From the top', 'Next texture', 'Faster', 'Zoom in']) await press(name);
  await expectEngine((e) => [e.params.view, e.params.texture, e.speed, e.orbit.zoom]).toEqual([
    'top',
    'marble',
    1.25,
    1.2,
  ]);
});

test('axe finds nothing serious, in any tab', async () => {
  const { page, press, keys } = await visitBlank('?scene=coaster&fish=0&t=0&seeds=1', {
    viewport: { width: 900, height: 700 },
  });
  await page.evaluate(axe.source);
  const faults = async () => {
    const { violations } = await page.evaluate(() => window.axe.run());
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  };
  await keys('e', ']', 'ArrowUp');
  await press('Gallery');
  expect(await faults()).toEqual([]);
  for (const tab of ['Export', 'Help', 'My work']) {
    await press(tab);
    if (tab === 'My work') await page.locator('#my-work li').waitFor();
    expect(await faults()).toEqual([]);
  }
  expect(await page.getByRole('img', { name: 'The coaster scene' }).count()).toBe(1);
});
