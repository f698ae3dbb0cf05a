import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { visit } from './harness.js';

const setHidden = (hidden) => {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
};

function countSubmissions() {
  const { submit } = GPUQueue.prototype;
  window.submissions = 0;
  GPUQueue.prototype.submit = function (commands) {
    window.submissions++;
    submit.call(this, commands);
  };
}

test('it waits while the tab is hidden, and reports an unreachable target honestly', async () => {
  // Software rendering cannot fill 1920×1080 this often.
  const { page, press } = await visit('?stress=1&fps=240&count=100', { before: countSubmissions });
  await page.getByText('ms a frame').waitFor();
  await page.evaluate(setHidden, true);
  const submissionsInASecond = () =>
    page.evaluate(async () => {
      const before = window.submissions;
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return window.submissions - before;
    });
  await expect.poll(submissionsInASecond).toBe(0);
  await page.evaluate(setHidden, false);

  await page.getByText('even one marker misses 240 frames a second').waitFor({ timeout: 200_000 });
  expect(await page.locator('#stress .uplot canvas').isVisible()).toBe(true);
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download JSON')]);
  const { browser, workload, results } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(browser).toContain('Chrome');
  expect(workload).toMatchObject({ width: 1920, height: 1080 });
  expect(results).toMatchObject([
    {
      backend: 'webgpu',
      adapter: expect.stringMatching(/swiftshader/i),
      holdsTarget: false,
      markersSustained: 0,
      shareOnScreen: 1,
    },
  ]);
  const [{ trials, markersPerSecond }] = results;
  expect(trials.slice(-3).map(({ count, frameMs }) => Math.round((1000 * count) / frameMs))).toContain(
    markersPerSecond,
  );
}, 240_000);

test('Escape cancels it, and the settings are as they were', async () => {
  const { page, press, expectEngine } = await visit('?count=1234&seed=5&t=8&backend=webgl2');
  const [link, picture] = [
    page.url(),
    await page.evaluate(() =>
      window.midge.renderAt(8).then(() => document.querySelector('canvas').toDataURL()),
    ),
  ];
  await press('Stress test');
  await page.getByText('WebGL2: a cloud of').waitFor();
  const preview = await page.locator('#stress canvas').elementHandle();
  await page.evaluate(() => document.activeElement.blur());
  for (const key of ['p', 'r', '+', 'Escape']) await page.keyboard.press(key);
  await expect
    .poll(() => preview.evaluate((canvas) => canvas.getContext('webgl2').isContextLost()))
    .toBe(true);
  await expectEngine(() => document.querySelector('canvas').toDataURL()).toBe(picture);
  expect([page.url(), await page.locator('#stress').count()]).toEqual([link, 0]);
});

test('a comparison tries both back ends, and a lost device never scores', async () => {
  const { page } = await visit('?stress=compare&count=100');
  await page.getByText('WebGPU: a cloud of').waitFor();
  await page
    .locator('#stress canvas')
    .evaluate((canvas) => canvas.getContext('webgpu').getConfiguration().device.destroy());
  await page.getByText('WebGL2: a cloud of').waitFor();
  await page
    .locator('#stress canvas')
    .evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await page.getByText('Run again').waitFor();
  expect(await page.locator('#stress').innerText()).toMatch(
    /No score for WebGPU.*lost.*No score for WebGL2.*lost/s,
  );
  expect(await page.locator('#stress table').count()).toBe(0);
});
