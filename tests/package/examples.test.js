import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { BACKENDS, visit } from '../app/harness.js';
import { buildSite, copySite, EXPOSE, lend, lendDawn, litShare, open, project, tutorial } from './harness.js';

const ENGINE_EXAMPLES = ['data', 'layers', 'terrain'];
const PAGES = [...ENGINE_EXAMPLES, 'worker', 'maplibre'];
let root;

beforeAll(async () => {
  lend('maplibre-gl');
  root = copySite('examples', 'docs/examples');
  for (const name of ENGINE_EXAMPLES) appendFileSync(join(root, name, 'main.ts'), EXPOSE);
  appendFileSync(join(root, 'maplibre/main.ts'), 'Object.assign(window, { midge: overlay, map });');
  writeFileSync(join(root, 'vite.config.js'), tutorial['vite.config.ts']);
  const input = PAGES.map((name) => join(root, name, 'index.html'));
  // MapLibre is over Vite's limit by itself.
  await buildSite(root, { build: { rolldownOptions: { input }, chunkSizeWarningLimit: Infinity } });
});

test('every example is tested, here or by a file that names its folder', () => {
  const tests = readdirSync('tests/package')
    .map((file) => readFileSync(`tests/package/${file}`, 'utf8'))
    .join();
  const others = readdirSync('docs/examples').filter((name) => !PAGES.includes(name));
  expect(others.filter((name) => !tests.includes(`examples/${name}`))).toEqual([]);
});

test.each([
  ['terrain', true],
  ['data', true],
  ['layers', false],
])('%s draws the same on both back ends', async (name, changesOnDoubleClick) => {
  const { page } = await open(root, { reducedMotion: 'reduce' }, `${name}/`);
  const drawOn = async (backend) => {
    await page.evaluate(async (backend) => {
      if (window.midge.backend !== backend) await window.midge.setBackend(backend);
      await window.midge.renderAt(2);
    }, backend);
    return page.screenshot();
  };
  const pictures = [await drawOn('webgpu'), await drawOn('webgl2')];
  const shares = await Promise.all(pictures.map((png) => litShare(page, png)));
  expect([shares[0] > 0.05, shares[0] < 0.6, shares[1]]).toEqual([true, true, expect.closeTo(shares[0], 2)]);
  await page.mouse.dblclick(9, 9);
  expect((await drawOn('webgl2')).equals(pictures[1])).toBe(!changesOnDoubleClick);
});

test.each(BACKENDS)('the Worker draws on %s', async (backend) => {
  const { page } = await open(root, { starts: false }, `worker/?backend=${backend}`);
  await expect.poll(() => page.title()).toBe(`Drawn by ${backend} in a Worker`);
  await expect.poll(async () => litShare(page, await page.screenshot())).toBeGreaterThan(0.05);
});

test('a click on a car over the MapLibre map names it, and the coasts come from the same site', async () => {
  // MapLibre's own icons are data URLs.
  const headers = { 'Content-Security-Policy': "default-src 'self'; img-src 'self' data:" };
  const { page, expectEngine } = await open(root, { reducedMotion: 'reduce', headers }, 'maplibre/');
  await expectEngine(() => window.map.loaded()).toBe(true);
  await page.evaluate(async () => {
    await window.midge.set({ guides: true });
    await window.midge.renderAt(20);
    window.map.jumpTo({
      center: window.midge.details.tracks.markerAt(7, 20).position.slice(0, 2),
      zoom: 20,
    });
  });
  await page.mouse.click(240, 150);
  expect(await page.locator('.maplibregl-popup-content').innerText()).toContain('Car 7');
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((url) => url.includes('natural-earth'))).toHaveLength(1);
  expect(new Set(fetched.map((url) => new URL(url).origin)).size).toBe(1);
});

test('Node draws a PNG on Dawn', async () => {
  const env = lendDawn();
  execFileSync(process.execPath, ['examples/node/render.js'], { cwd: project, env, stdio: 'pipe' });
  const { page } = await visit('about:blank', { starts: false });
  const share = await litShare(page, readFileSync(join(project, 'swarm.png')));
  expect([share > 0.05, share < 0.6]).toEqual([true, true]);
});
