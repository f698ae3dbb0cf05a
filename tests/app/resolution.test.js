import { expect, test } from 'vitest';
import { BACKENDS, visit } from './harness.js';

/** Time passes only as frames finish, by 300 ms for each at the full size, and less for fewer pixels. */
function makePixelsDear() {
  let [now, counted] = [0, 0];
  performance.now = () => now;
  const { requestAnimationFrame } = window;
  window.requestAnimationFrame = (callback) =>
    requestAnimationFrame(() => {
      const { stats, canvas, size } = window.midge ?? {};
      if (stats) now += (stats.frames - counted) * 300 * (canvas.width / size.width) ** 2;
      counted = stats?.frames ?? 0;
      callback(now);
    });
  // Notes stay, so that their buttons can be pressed at any pace.
  const { setTimeout } = window;
  window.setTimeout = (act, ms, ...rest) =>
    act.toString().includes('.remove()') ? 0 : setTimeout(act, ms, ...rest);
}

test.each(BACKENDS)(
  'on %s the page plays in fewer pixels and says so, and all else has the full size',
  async (backend) => {
    const { page, press, reload, expectEngine, expectNote } = await visit(
      `?count=500&style=glow&trail=0&speed=0&backend=${backend}`,
      {
        adapts: true,
        before: makePixelsDear,
        viewport: { width: 320, height: 360 },
      },
    );
    const expectLowered = () =>
      expectEngine((e) => [e.resolution, Math.round((100 * e.canvas.width) / e.size.width)]).toEqual([
        0.5, 50,
      ]);
    const expectFull = () =>
      expectEngine((e) => [e.resolution, e.canvas.width / e.size.width]).toEqual([1, 1]);
    const takeAll = () =>
      page.evaluate(async () => {
        const [png, hits] = await Promise.all([window.midge.export('png'), window.midge.read('hits')]);
        return { png: new Uint8Array(await png.arrayBuffer()).join(), hits: hits.join() };
      });
    const label = page.locator('#resolution');

    await expectLowered();
    await expectNote('to hold the frame rate');
    expect(await label.innerText()).toBe('50% resolution');
    const whileLowered = await takeAll();

    await expectLowered();
    const drawnWidth = await page.evaluate(() =>
      window.midge.renderAt(window.midge.time).then(() => window.midge.canvas.width),
    );
    expect([drawnWidth, await label.isVisible()]).toEqual([320, false]);
    expect(await takeAll()).toEqual(whileLowered);

    await page.evaluate(() => window.midge.play());
    await expectLowered();
    await page.evaluate(() => window.midge.pause());
    await expectFull();

    await page.evaluate(() => window.midge.play());
    await expectLowered();
    await press('Turn off');
    await expectFull();
    expect(await page.evaluate(() => window.notes.length)).toBe(1);
    if (backend !== BACKENDS[0]) return;
    await reload();
    await expectEngine((e) => e.adaptiveResolution).toBe(false);
  },
);
