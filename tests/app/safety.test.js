import { expect, test } from 'vitest';
import { BACKENDS, visit } from './harness.js';

const withoutWebgpu = () => delete Navigator.prototype.gpu;

test('without WebGPU the page runs on WebGL2 and gives the reason', async () => {
  const { page, expectAlerts } = await visit('?count=100&t=1&backend=webgpu', { before: withoutWebgpu });
  await expectAlerts().toEqual([expect.stringContaining('WebGPU was asked for, but is not available')]);
  expect(await page.locator('header').innerText()).toMatch(
    /WebGL2.*WebGPU is not available: this browser does not offer it/,
  );
});

test('with neither API the page says what to do', async () => {
  const before = () => {
    delete Navigator.prototype.gpu;
    HTMLCanvasElement.prototype.getContext = () => null;
  };
  const { expectAlerts } = await visit('', { before, starts: false });
  await expectAlerts().toEqual([expect.stringMatching(/has neither.*hardware acceleration/)]);
});

test.each(BACKENDS)(
  'a link to four billion markers on %s shows progress, and the panel still lowers the count',
  async (backend) => {
    const { page, field, expectEngine } = await visit(`?count=4e9&backend=${backend}`);
    await page.locator('#progress').waitFor();
    await field('count').fill('3000');
    await field('count').press('Enter');
    await expectEngine((e) => e.stats.frames).toBeGreaterThan(0);
    expect(await page.locator('#progress').isVisible()).toBe(false);
  },
);

test('repeated losses pause the page and offer a lighter load', async () => {
  const { page, press, expectEngine, expectAlerts } = await visit('?count=50000');
  await expectEngine((e) => e.stats.frames).toBeGreaterThan(0);
  for (let loss = 0; loss < 3; loss++) {
    await page.waitForFunction(() => !document.querySelector('canvas').dataset.lost);
    await page.locator('canvas').evaluate((canvas) => {
      canvas.dataset.lost = 'yes';
      canvas.getContext('webgpu').getConfiguration().device.destroy();
    });
  }
  await expectAlerts().toEqual([expect.stringContaining('has paused')]);
  await press('Try a lighter load');
  await expectEngine((e) => [e.playing, e.params.count]).toEqual([true, 5000]);
  await expectAlerts().toEqual([]);
});
