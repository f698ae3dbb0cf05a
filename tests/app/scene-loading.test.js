import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, inject, test } from 'vitest';
import { visitBlank } from './harness.js';

const FOLDERS = readdirSync('src/scenes', { withFileTypes: true }).filter((entry) => entry.isDirectory());

/** The hints of a scene's parameters survive the build as they are, so they show its code in a file of any name. */
function hintsOf(scene) {
  const files = readdirSync(`src/scenes/${scene}`, { recursive: true }).filter((name) =>
    name.endsWith('.ts'),
  );
  const source = files.map((name) => readFileSync(`src/scenes/${scene}/${name}`, 'utf8')).join();
  return Array.from(source.matchAll(/hint: '([^'\\]{40,})'/g), ([, hint]) => hint);
}

/** Every address that the page has fetched, and the bytes of those that are built files. */
async function listFetched(page) {
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const assets = urls
    .filter((url) => url.includes('/assets/'))
    .map((url) => ({
      url,
      bytes: readFileSync(join(inject('siteFolder'), 'assets', url.split('/').at(-1))),
    }));
  return { urls, assets };
}

/** The scenes whose code the page has fetched, and whether it has fetched the compiler or CodeMirror. */
async function fetchedBy(page) {
  const { urls, assets } = await listFetched(page);
  const code = assets.map(({ url, bytes }) => url + bytes).join();
  const hints = new Map(FOLDERS.map(({ name }) => [name, hintsOf(name)]));
  const isOwn = (hint) => [...hints.values()].filter((list) => list.includes(hint)).length === 1;
  const scenes = [...hints].filter(
    ([name, list]) =>
      code.includes(`/assets/${name}-`) || list.filter(isOwn).some((hint) => code.includes(hint)),
  );
  const hasTools = code.includes('cm-editor') || urls.some((url) => /compiler|\.wasm$/.test(url));
  return { scenes: scenes.map(([name]) => name), hasTools };
}

test('the first frame of the swarm, with all the page round it, takes under 170 kB', async () => {
  const { page } = await visitBlank('?t=1');
  const { assets } = await listFetched(page);
  const kilobytes = assets.reduce((sum, { bytes }) => sum + gzipSync(bytes).length / 1000, 0);
  console.log(`Gzipped: the page with the swarm is ${kilobytes.toFixed(1)} kB in ${assets.length} files.`);
  expect(kilobytes).toBeLessThan(170);
});

test("a scene's code is fetched when it is shown, and its settings last without it", async () => {
  const { page, type, switchTo, reload, press, expectEngine } = await visitBlank(
    '?scene=starfield&count=9&t=1&ref=x',
  );
  expect(await fetchedBy(page)).toEqual({ scenes: ['starfield'], hasTools: false });
  await switchTo('toroid');
  expect(await page.getByRole('button', { name: 'Undo' }).first().ariaSnapshot()).toContain('disabled');
  await type('hole', '3');
  await expectEngine(({ params }) => params.hole).toBe(3);

  await reload();
  await press('My work');
  await press('Save');
  await page.getByText('Whole state').waitFor();
  await press('Open My toroid');
  await expectEngine(({ params }) => params.hole).toBe(3);
  expect(await fetchedBy(page)).toEqual({ scenes: ['toroid'], hasTools: false });
  await press('Settings');
  await switchTo('starfield');
  await expectEngine(({ params }) => params.count).toBe(9);
});

test('quick switches end on the last, and a scene that fails to load changes nothing', async () => {
  const { page, field, press, expectEngine, expectAlerts } = await visitBlank('?scene=starfield&count=9&t=1');
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/assets/toroid-*.js', (route) => held.then(() => route.continue()));
  await field('scene').selectOption('toroid');
  await page.getByText('Loading the scene toroid.').waitFor();
  await field('scene').selectOption('starfield');
  release();
  await page.getByText('Loading the scene toroid.').waitFor({ state: 'detached' });
  expect(await page.evaluate(() => window.midge.renderAt(1).then(() => window.midge.scene.name))).toBe(
    'starfield',
  );

  // As after a new release. The browser logs the failed request.
  page.removeAllListeners('console');
  await page.route('**/assets/planet-*.js', (route) => route.fulfill({ status: 404 }));
  await field('scene').selectOption('planet');
  await expectAlerts().toEqual([expect.stringContaining('could not be loaded')]);
  expect(await field('scene').inputValue()).toBe('starfield');
  await Promise.all([page.waitForEvent('load'), press('Reload')]);
  await expectEngine(({ scene, params }) => [scene.name, params.count]).toEqual(['starfield', 9]);
});
