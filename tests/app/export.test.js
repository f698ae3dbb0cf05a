import { expect, test } from 'vitest';
import { asksBeforeReload, visit, visitBlank } from './harness.js';

const pngSize = ({ buffer }) => [buffer.readUInt32BE(16), buffer.readUInt32BE(20)];
const formats = (field) => expect.poll(() => field('format').locator('option').allTextContents());

/** The mean difference, of 255, between a PNG and the canvas, at the same small size. */
const differenceFromCanvas = (page, { buffer }) =>
  page.evaluate(
    async (bytes) => {
      await window.midge.renderAt(0);
      const images = [
        await createImageBitmap(new Blob([Uint8Array.from(bytes)])),
        await createImageBitmap(
          await new Promise((resolve) => document.querySelector('#view canvas').toBlob(resolve)),
        ),
      ];
      const [file, screen] = images.map((image) => {
        const context = new OffscreenCanvas(48, 27).getContext('2d');
        context.imageSmoothingQuality = 'high';
        context.drawImage(image, 0, 0, 48, 27);
        return context.getImageData(0, 0, 48, 27).data;
      });
      return file.reduce((sum, value, i) => sum + Math.abs(value - screen[i]), 0) / file.length;
    },
    [...buffer],
  );

test('from a tall window, a picture is the screen, or just what the frame guide shows', async () => {
  const site = await visit('?scene=planet&level=3&t=0&camera=20,12,1.4,0,0,0', {
    viewport: { width: 700, height: 800 },
  });
  const { page, press, type } = site;
  const canvasSize = () =>
    page.locator('#view canvas').evaluate(({ clientWidth, clientHeight }) => [clientWidth, clientHeight]);
  await press('Export');
  const whole = await canvasSize();
  expect(pngSize(await site.saved('Save export'))).toEqual(whole);

  await type('width', '320');
  await type('height', '180');
  await expect.poll(canvasSize).toEqual([whole[0], Math.round((whole[0] * 9) / 16)]);
  const wide = await site.saved('Save export');
  expect([wide.name, pngSize(wide)]).toEqual(['midge-planet.png', [320, 180]]);
  expect(await differenceFromCanvas(page, wide)).toBeLessThan(1.5);
  await press('Settings');
  await expect.poll(canvasSize).toEqual(whole);
  expect(await differenceFromCanvas(page, wide)).toBeGreaterThan(10);
});

test('only the formats that a scene has are offered, and an STL has the size typed', async () => {
  const site = await visit('?scene=toroid&segments=8&t=0');
  const { page, field, press, type } = site;
  await press('Export');
  await field('format').selectOption('stl');
  await type('millimetres', '60');
  const { buffer } = await site.saved('Save export');
  const xs = Array.from({ length: buffer.readUInt32LE(80) }, (_, facet) =>
    buffer.readFloatLE(96 + 50 * facet),
  );
  expect(Math.max(...xs) - Math.min(...xs)).toBeCloseTo(60, 3);
  await page.evaluate(() => window.midge.set({ hole: 0.5 }));
  await formats(field).toEqual(['png', 'mp4', 'webm', 'frames', 'glb']);
  await press('Settings');
  await site.switchTo('starfield');
  await formats(field).toEqual(['png', 'mp4', 'webm', 'frames']);
});

test('a GLB for games has the levels and the maps that are chosen', async () => {
  const site = await visit('?scene=planet&kind=asteroid&level=1&t=0');
  const { field, press } = site;
  await press('Export');
  await field('format').selectOption('glb for games');
  await field('export-triangles').selectOption('32');
  await field('export-textureSize').selectOption('128');
  const { name, buffer } = await site.saved('Save export');
  const { nodes } = JSON.parse(buffer.subarray(20, 20 + buffer.readUInt32LE(12)));
  expect([name, nodes.map((node) => node.name)]).toEqual([
    'midge-planet.glb',
    ['planet_LOD0', 'planet_LOD1'],
  ]);
  expect(pngSize({ buffer: buffer.subarray(buffer.indexOf('PNG\r\n') - 1) })).toEqual([128, 128]);
  await field('format').selectOption('glb');
  await expect.poll(() => field('export-triangles').count()).toBe(0);
});

test('a refused width exports nothing, and a running export shows, outlasts a double click and guards a reload', async () => {
  const { page, field, press, type, expectAlerts } = await visitBlank('?count=100&t=1');
  const downloads = [];
  page.on('download', (download) => downloads.push(download.suggestedFilename()));
  await press('Export');
  await field('width').fill('99999');
  await press('Save export');
  await expectAlerts().toEqual([expect.stringMatching(/^Width must be .*"99999"/)]);
  await type('width', '64');
  await expectAlerts().toEqual([]);

  await field('format').selectOption('webm');
  await type('seconds', '600');
  await page.getByRole('button', { name: 'Save export' }).dblclick();
  await press('Settings');
  await page.getByText(/Saving midge-swarm\.webm.* left/).waitFor();
  expect(await asksBeforeReload(page)).toBe(true);
  await press('Cancel');
  await expect.poll(() => page.locator('#messages > *').count()).toBe(0);
  expect([downloads, await asksBeforeReload(page)]).toEqual([[], false]);
});
