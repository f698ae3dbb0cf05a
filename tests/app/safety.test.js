import { expect, test } from 'vitest';
import { BACKENDS, visit, visitBlank } from './harness.js';

const withoutWebgpu = () => delete Navigator.prototype.gpu;

test('without WebGPU the page runs on WebGL2 and gives the reason', async () => {
  const { page, expectAlerts } = await visit('?count=100&t=1&backend=webgpu', { before: withoutWebgpu });
  await expectAlerts().toEqual([expect.stringContaining('WebGPU was asked for, but is not available')]);
  expect(await page.locator('#caption small').innerText()).toBe('WebGL2');
  expect(await page.locator('#panel').innerText()).toContain('this browser does not offer it');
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
  'on %s a slow frame says how long it will take, and can be lightened',
  async (backend) => {
    const { page, type, press, expectEngine } = await visit(`?count=3000&backend=${backend}`);
    const reading = () => page.getByLabel('Markers a second').inputValue();
    await expect.poll(reading).toMatch(/\d/);
    await type('count', '4b');
    await page.getByText(/slow frame of 4B markers\. About .* left/).waitFor();
    expect(await page.locator('#progress').isVisible()).toBe(true);
    await expect.poll(reading).toBe('drawing…');
    await press('Lighten it');
    await expectEngine((e) => e.params.count).toBeLessThan(4e8);
    await type('count', '3000');
    await expect.poll(reading).toMatch(/\d/);
    await expect.poll(() => page.locator('#progress:visible, #messages > *').count()).toBe(0);
  },
);

test('repeated losses pause the page and offer a lighter load', async () => {
  const { page, press, expectEngine, expectAlerts } = await visitBlank('?count=50000');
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
