import { describe, expect, test } from 'vitest';
import { BACKENDS, drag, visit, visitBlank } from './harness.js';

test('the first screen says what this is over the running swarm, and shows every scene by picture', async () => {
  const { page, press, expectEngine, expectAlerts } = await visit('?igsh=abc');
  await expectEngine((e) => [e.backend, e.playing, e.params.mode, e.params.count]).toEqual([
    'webgpu',
    true,
    'cloud',
    500_000,
  ]);
  await expectEngine((e) => e.stats.frames).toBeGreaterThan(1);
  await expectAlerts().toEqual([]);
  expect(await page.locator('#view').innerText()).toContain('Millions of markers');
  expect(await page.locator('#caption').innerText()).toMatch(/The swarm.*WebGPU/s);
  expect(await page.locator('#panel').innerText()).toMatch(/swiftshader/i);
  const pictures = page.getByRole('group', { name: 'Scenes' }).locator('img');
  await expect
    .poll(() => pictures.evaluateAll((all) => all.filter((image) => image.naturalWidth).length))
    .toBe(9);

  await press('Starfield');
  await expect.poll(() => page.locator('#caption').innerText()).toMatch(/starfield/i);
  expect(await page.locator('#welcome').count()).toBe(0);
  const docs = await page.getByRole('link', { name: 'How it works' }).evaluate((link) => link.href);
  expect(await (await page.request.get(docs)).text()).toContain('The starfield</h1>');
  await press('Crystal');
  await expectEngine((e) => [e.scene.name, e.params.shading, e.playing]).toEqual(['planet', 'faceted', true]);
});

describe.each(BACKENDS)('%s', (backend) => {
  const light = `?backend=${backend}&count=100`;

  test('keys change the mode, seed and clock, also with no panel', async () => {
    const { page, expectEngine } = await visit(`${light}&ui=0&t=2`, {
      viewport: { width: 300, height: 200 },
      deviceScaleFactor: 2.5,
    });
    expect(await page.locator('#panel, header, #timeline, #help:visible').count()).toBe(0);
    await expectEngine(() => [
      document.querySelector('canvas').width,
      document.querySelector('canvas').height,
    ]).toEqual([750, 500]);
    for (const [key, read, value] of [
      ['+', (e) => e.speed, 1.25],
      ['ArrowDown', (e) => e.speed, 1],
      ['-', (e) => e.speed, 0.8],
      ['ArrowUp', (e) => e.speed, 1],
      ['Control+p', (e) => e.params.mode, 'cloud'],
      ['Meta+p', (e) => e.params.mode, 'cloud'],
      ['r', (e) => e.params.seed !== 1, true],
      ['?', () => document.querySelector('#help').hidden, false],
      ['?', () => document.querySelector('#help').hidden, true],
      ['Space', (e) => e.playing, true],
      ['Space', (e) => e.playing, false],
    ]) {
      await page.keyboard.press(key);
      await expectEngine(read).toBe(value);
    }
    const modes = [];
    while (modes.at(-1) !== 'cloud') {
      await page.keyboard.press('p');
      modes.push(await page.evaluate(() => window.midge.params.mode));
    }
    expect(modes).toEqual(['orbit', 'stream', 'controls', 'marker', 'cloud']);
  });

  test('the address bar brings back the parameters, the camera and the picture', async () => {
    const { page, type, expectEngine } = await visit(`${light}&t=3.5`);
    await type('count', '12,345');
    await type('size', '3.14159');
    await drag(page, [200, 200], [260, 230]);
    await drag(page, [200, 200], [220, 180], 'right');
    await page.mouse.wheel(0, -200);
    await expectEngine((e) => [e.orbit.yaw, e.orbit.pitch, e.orbit.x < 0, e.orbit.zoom > 1]).toEqual([
      2,
      21,
      true,
      true,
    ]);
    await expect.poll(() => page.url()).toMatch(/camera=2,21,1\.3/);

    const state = async () => {
      await window.midge.renderAt(window.midge.time);
      return {
        params: window.midge.params,
        time: window.midge.time,
        camera: [...window.midge.camera.viewProjection],
      };
    };
    const before = await page.evaluate(state);
    const again = await visit(page.url());
    expect(before.params).toMatchObject({ count: 12_345, size: Number('3.14159') });
    expect(await again.page.evaluate(state)).toEqual({
      ...before,
      camera: before.camera.map((value) => expect.closeTo(value, 4)),
    });
    await again.expectEngine((e) => e.backend).toBe(backend);
  });
});

test('a copied link keeps the settings and the moment, also while playing', async () => {
  const { page, press, keys, expectEngine, expectNote } = await visitBlank(
    '?count=100&trail=0.123456&t=70&speed=0',
    {
      permissions: ['clipboard-read', 'clipboard-write'],
    },
  );
  await keys('Space');
  await press('Copy link');
  await expectNote('Link copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\/some\/folder\/\?.*count=100.*trail=0\.123456/);
  await page.goto(link);
  await expectEngine((e) => [e.playing, e.time]).toEqual([true, 70]);
});

test('menus and fields give the keys back', async () => {
  const { field, type, keys, expectEngine } = await visitBlank('?count=100&level=1&t=1');
  await field('scene').click();
  await keys('Escape', 'p');
  await expectEngine((e) => [e.scene.name, e.params.mode]).toEqual(['swarm', 'orbit']);
  await type('count', '200');
  await keys('t', 'Space');
  await expectEngine((e) => [e.params.count, e.params.level, e.playing]).toEqual([200, 2, true]);
});

test('bad values in a link are shown as text, and the page goes on', async () => {
  const { page, expectEngine, expectAlerts } = await visitBlank('?scene=<img src=x>&count=abc&seed=7&t=1');
  await expectAlerts().toEqual([
    expect.stringContaining('"<img src=x>"'),
    expect.stringMatching(/^count .*"abc"/),
  ]);
  expect(await page.locator('#messages img').count()).toBe(0);
  await expectEngine((e) => [e.params.count, e.params.seed, e.stats.frames > 0]).toEqual([500_000, 7, true]);
});
