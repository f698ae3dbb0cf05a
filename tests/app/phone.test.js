import { expect, test } from 'vitest';
import { fingers, PHONE, paste, pixelOf, visitBlank } from './harness.js';

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('fingers move the camera, and a swipe that starts on a slider scrolls the sheet', async () => {
  const { page, slider, press, expectEngine } = await visitBlank('?count=20000&t=1', PHONE);
  const touch = await fingers(page);
  await touch([[200, 200]], [[100, 200]]);
  await expectEngine((e) => e.orbit.yaw).toBe(50);
  await touch(
    [
      [150, 200],
      [200, 200],
    ],
    [
      [125, 260],
      [225, 260],
    ],
  );
  await expectEngine((e) => [Math.round(e.orbit.zoom * 100), e.orbit.y > 0]).toEqual([200, true]);

  await press('Settings');
  const { x, y, width, height } = await slider('Markers').boundingBox();
  const swipe = (dx, dy) =>
    touch(...[0, 1, 2, 3, 4].map((step) => [[x + 0.8 * width + dx * step, y + height / 2 + dy * step]]));
  await swipe(-15, 0);
  await expectEngine((e) => e.params.count).toBeLessThan(1000);
  const count = await page.evaluate(() => window.midge.params.count);
  await swipe(1, -25);
  await expect.poll(() => page.locator('#sidebar').evaluate((sheet) => sheet.scrollTop)).toBeGreaterThan(40);
  await expectEngine((e) => e.params.count).toBe(count);
});

test('a pinch that starts on a card does not zoom the page', async () => {
  const { page, press, expectEngine } = await visitBlank('?count=1&t=1&cuont=1', PHONE);
  // The card of a scene that never arrives is of the same kind as a slow frame's.
  await page.route('**/assets/toroid-*.js', () => {});
  for (const name of ['Gallery', 'Toroid']) await press(name);
  const touch = await fingers(page);
  for (const card of ['[role=alert]', '.job']) {
    const { x, y, width } = await page.locator(`#messages ${card} p`).boundingBox();
    const apart = (gap) => [-gap, gap].map((dx) => [x + width / 2 + dx, y + 5]);
    await touch(...[30, 40, 50, 60].map(apart));
  }
  await expectEngine((e) => [Math.round(e.orbit.zoom * 10), visualViewport.scale]).toEqual([20, 1]);
});

test('in the editor a pinch that starts on a point zooms, and one finger drags it', async () => {
  const { page, press, expectEngine } = await visitBlank(
    '?mode=stream&count=300&t=1&path=open_0,0,0_1,2,0_2,0,0',
    PHONE,
  );
  const touch = await fingers(page);
  for (const name of ['Help', 'Edit the points', 'Help']) await press(name);
  const [x, y] = await pixelOf(page, 1);
  await touch(
    [[x, y]],
    [[x, y + 20]],
    [
      [x, y + 20],
      [x, y + 70],
    ],
    [
      [x, y - 5],
      [x, y + 95],
    ],
  );
  await expectEngine((e) => [e.params.path.points[1], Math.round(e.orbit.zoom * 10)]).toEqual([
    [1, 2, 0],
    20,
  ]);
  await press('Undo');
  await expectEngine((e) => e.orbit.zoom).toBe(1);

  await touch([await pixelOf(page, 1)], [[x + 40, y]]);
  await expect.poll(async () => (await pixelOf(page, 1))[0]).toBeCloseTo(x + 40, 0);
  // Only the drag made an entry.
  await press('My work');
  await expect
    .poll(() => page.locator('#my-work strong').allTextContents())
    .toEqual(['Path from a link (edited)']);
});

test.each([
  ['upright', { width: 375, height: 667 }],
  ['on its side', { width: 844, height: 390 }],
])(
  'on a phone %s nothing but messages covers the picture, and they keep off the car',
  async (_, viewport) => {
    const { page, press } = await visitBlank('?scene=coaster&fish=0&t=0&seeds=1', { ...PHONE, viewport });
    await paste(page, 'no points');
    await page.getByText('Could not open').waitFor();
    expect(await page.locator('#sidebar').isVisible()).toBe(false);
    for (const tab of [undefined, 'Help', 'Gallery']) {
      if (tab) await press(tab);
      const parts = page.locator(
        ':is(header, #caption, #view, #telemetry, #gallery, #timeline, #tabs, #sidebar):visible',
      );
      const boxes = await Promise.all((await parts.all()).map((part) => part.boundingBox()));
      expect(boxes.filter((a, i) => boxes.slice(0, i).some((b) => overlap(a, b)))).toEqual([]);
      expect(
        boxes.filter(
          ({ x, y, width, height }) => x + width > viewport.width + 0.5 || y + height > viewport.height + 0.5,
        ),
      ).toEqual([]);
      const [view, messages] = [
        await page.locator('#view').boundingBox(),
        await page.locator('#messages').boundingBox(),
      ];
      expect(view.height).toBeGreaterThan(0.33 * viewport.height);
      expect(messages.y + messages.height).toBeLessThan(view.y + 0.55 * view.height);
    }
  },
);
