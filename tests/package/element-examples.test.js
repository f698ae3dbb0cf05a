import { join } from 'node:path';
import { expect, test } from 'vitest';
import { visit } from '../app/harness.js';
import { SVG_HEADERS } from '../support/policy.js';
import { buildSite, copySite, lend, open, project } from './harness.js';
import { countDevices, host } from './static-host.js';

/** The share of a screenshot's pixels that are far from the colour of its corner. */
const markedShare = async (locator) =>
  locator.page().evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      // The middle, where there are no words of the page's.
      const { data } = context.getImageData(0, 0.3 * image.height, image.width, 0.3 * image.height);
      const marked = data.filter((value, i) => i % 4 === 1 && Math.abs(value - data[1]) > 50);
      return marked.length / (data.length / 4);
    },
    [...(await locator.screenshot())],
  );

test('the landing page draws in both themes under a strict policy, and morphs as it scrolls', async () => {
  const { origin } = await host({
    folders: {
      '/site/midge/': join(project, 'node_modules/midge/dist/lib'),
      '/site/': 'docs/examples/landing',
    },
    headers: SVG_HEADERS,
  });
  const { page } = await visit(`${origin}/site/`, {
    starts: false,
    colorScheme: 'dark',
    reducedMotion: 'reduce',
    viewport: { width: 320, height: 560 },
  });
  const view = page.locator('midge-view');
  const draw = () =>
    view.evaluate(async ({ ready }) => {
      const engine = await ready;
      await new Promise(requestAnimationFrame);
      await engine.renderAt(0);
      return [engine.look.blend, engine.details.shapes[engine.params.morph].name];
    });
  expect(await draw()).toEqual(['light', 'Midge']);
  expect(await page.locator('.still').isVisible()).toBe(false);
  expect(await markedShare(view)).toBeGreaterThan(0.05);

  await page.getByRole('switch', { name: 'Dark theme', checked: true }).click();
  await page.evaluate(() => scrollTo(0, innerHeight));
  expect(await draw()).toEqual(['ink', 'moth.svg']);
  expect(await markedShare(view)).toBeGreaterThan(0.05);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('React in StrictMode leaves one live engine, and none once the tag has gone', async () => {
  lend('react', 'react-dom');
  const root = copySite('react', 'docs/examples/react');
  // StrictMode runs effects twice only in React's development build.
  await buildSite(root, {
    configFile: false,
    define: { 'process.env.NODE_ENV': '"development"' },
    build: { chunkSizeWarningLimit: Infinity },
  });
  const { page, press } = await open(root, { starts: false, before: countDevices, reducedMotion: 'reduce' });
  const expectDevices = () => expect.poll(() => page.evaluate(() => [devices.opened, devices.live]));
  await page.getByText('Drawn by webgpu').waitFor();
  await page.getByLabel('Words').fill('Hi');
  await page.getByRole('img', { name: 'Hi', exact: true }).waitFor();
  await expect.poll(() => markedShare(page.locator('midge-view'))).toBeGreaterThan(0.05);
  await expectDevices().toEqual([1, 1]);
  await press('Hide');
  await expectDevices().toEqual([1, 0]);
  await press('Show');
  await expectDevices().toEqual([2, 1]);
});
