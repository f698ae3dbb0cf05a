import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BACKENDS, drag, PHONE, visit } from './harness.js';

async function type(field, text) {
  await field.fill(text);
  await field.press('Enter');
}

test('the plain page plays the default cloud on WebGPU, and says so', async () => {
  const { page, expectEngine } = await visit('');
  await expectEngine((e) => [e.backend, e.playing, e.params.mode, e.params.count]).toEqual([
    'webgpu',
    true,
    'cloud',
    500_000,
  ]);
  await expectEngine((e) => e.stats.frames).toBeGreaterThan(1);
  expect(await page.locator('header').innerText()).toMatch(/WebGPU.*fastest/);
  expect(await page.locator('#panel').innerText()).toMatch(/swiftshader/i);
  expect(await page.locator('#help').isVisible()).toBe(true);
});

describe.each(BACKENDS)('%s', (backend) => {
  const light = `?backend=${backend}&count=100`;

  test('keys change the mode, seed and clock, also with no panel', async () => {
    const { page, expectEngine } = await visit(`${light}&ui=0&t=2`, {
      viewport: { width: 300, height: 200 },
      deviceScaleFactor: 2.5,
    });
    expect(await page.locator('#panel, header, #help:visible').count()).toBe(0);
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
    const { page, field, expectEngine } = await visit(`${light}&t=3.5`);
    await type(field('count'), '12,345');
    await type(field('size'), '3.14159');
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

test('the panel drives the engine, and follows it', async () => {
  const { page, field, press, expectEngine } = await visit('?count=100&t=70', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const slide = async (name, share) => {
    const track = page.locator('.tp-lblv', { has: field(name) }).locator('.tp-sldv_t');
    const { width, height } = await track.boundingBox();
    await track.click({ position: { x: width * share, y: height / 2 } });
  };
  await slide('count', 0.4);
  await expectEngine((e) => Math.round(Math.log10(e.params.count))).toBe(4);
  await slide('time', 0.5);
  await expectEngine((e) => Math.round(e.time / 5) * 5).toBe(90);
  await type(field('speed'), '2.5');
  await field('style').selectOption('glow');
  await field('backend').selectOption('webgl2');
  await expectEngine((e) => [e.speed, e.params.style, e.backend]).toEqual([2.5, 'glow', 'webgl2']);
  expect(await page.locator('header').innerText()).toContain('WebGL2');

  await page.evaluate(() => window.midge.set({ count: 7777, trail: 0.123456 }));
  expect(await field('count').inputValue()).toBe('7,777');
  await press('Copy link');
  await expectEngine(() => navigator.clipboard.readText()).toMatch(
    /\/some\/folder\/\?.*count=7777.*trail=0\.123456/,
  );

  await press('Play');
  await expectEngine((e) => e.playing).toBe(true);
  await page.keyboard.press('Space');
  await press('Reset');
  await expectEngine((e) => [e.playing, e.time, e.speed, e.params.count, e.params.trail]).toEqual([
    false,
    0,
    1,
    500_000,
    0,
  ]);
});

test('a bad value in a field is named and undone, and typing is no shortcut', async () => {
  const { page, field, expectEngine, expectAlerts } = await visit('?count=100&t=1');
  for (const [name, text, shown] of [
    ['count', '0/0', '100'],
    ['count', '-1', '100'],
    ['count', '5e9', '100'],
    ['speed', 'fast', '1'],
  ]) {
    await type(field(name), text);
    await expectAlerts().toContainEqual(expect.stringMatching(`^${name} must be .*"${text}"`));
    expect(await field(name).inputValue()).toBe(shown);
  }
  await field('size').click();
  await page.keyboard.type('p r+?');
  await expectEngine((e) => [e.params.count, e.params.mode, e.params.seed, e.speed, e.playing]).toEqual([
    100,
    'cloud',
    1,
    1,
    false,
  ]);
});

test('the panel exports a picture of the size typed, and shows why it cannot export a mesh', async () => {
  const { page, field, press, expectAlerts } = await visit('?count=100&t=1');
  await press('Export');
  await type(field('width'), '301');
  await type(field('height'), '99');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Save export')]);
  const png = readFileSync(await download.path());
  expect([download.suggestedFilename(), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'midge-swarm.png',
    301,
    99,
  ]);
  await field('format').selectOption('glb');
  await press('Save export');
  await expectAlerts().toEqual([expect.stringContaining('has no mesh')]);
});

test('the arrows step a field from what it shows', async () => {
  const { field, expectEngine } = await visit('?count=1&t=60');
  await field('count').press('ArrowUp');
  await field('time').press('ArrowDown');
  await field('flocks').fill('30');
  await field('flocks').press('ArrowUp');
  await expectEngine((e) => [e.params.count, e.time, e.params.flocks, e.speed]).toEqual([2, 59, 31, 1]);
});

test('bad values in a link are shown as text, and the page goes on', async () => {
  const { page, expectEngine, expectAlerts } = await visit('?scene=<img src=x>&count=abc&seed=7&t=1');
  await expectAlerts().toEqual([
    expect.stringContaining('"<img src=x>"'),
    expect.stringMatching(/^count .*"abc"/),
  ]);
  expect(await page.locator('img').count()).toBe(0);
  await expectEngine((e) => [e.params.count, e.params.seed, e.stats.frames > 0]).toEqual([500_000, 7, true]);
});

test('on a phone, fingers move the camera and the whole panel can be reached', async () => {
  const { page, field, press, expectEngine } = await visit('?count=100&t=1', PHONE);
  const session = await page.context().newCDPSession(page);
  const swipe = async (from, to) => {
    for (const [type, points] of Object.entries({ touchStart: from, touchMove: to, touchEnd: [] })) {
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    }
  };
  await swipe([[200, 200]], [[100, 200]]);
  await expectEngine((e) => e.orbit.yaw).toBe(50);
  await swipe(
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
  await type(field('count'), '200');
  await expectEngine((e) => e.params.count).toBe(200);
  await press('Reset');
  await expectEngine((e) => e.orbit.zoom).toBe(1);
  const [panel, canvas] = [
    await page.locator('#panel').boundingBox(),
    await page.locator('canvas').boundingBox(),
  ];
  expect(panel.x + panel.width).toBeLessThanOrEqual(375);
  expect(panel.y + panel.height).toBeLessThanOrEqual(667);
  expect(canvas.height).toBeGreaterThan(300);
});
