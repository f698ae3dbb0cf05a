import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { holding, simulateReport } from '../support/simulated-stress.js';
import { visit } from './harness.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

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

const rowOf = (page, title) => page.locator(`#stress tr:has(th:text-is("${title}")) td`).allTextContents();

/** Drops files, each a name and its bytes, on the page. */
const drop = (page, files) =>
  page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      const target = document.querySelector('#stress') ?? document.body;
      target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
  );

test('a run waits while the tab is hidden, checks and soaks, and nothing loses its result', async () => {
  // Software rendering cannot fill 1920×1080 this often.
  const { page, press, keys, type, saved, reload } = await visit('?stress=1&fps=240&soak=3600&count=100', {
    before: countSubmissions,
  });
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

  await page.getByText('through the soak').waitFor({ timeout: 200_000 });
  await keys('Escape');
  await page.getByText('even one marker misses 240 frames a second').waitFor();
  expect(await page.locator('#stress .notes').innerText()).toContain('software adapter');
  await page.getByRole('textbox', { name: 'Label' }).fill('Two <b>cores</b>');
  const file = await saved('Download JSON');
  const report = JSON.parse(file.buffer);
  expect(file.name).toBe('midge-stress-two-b-cores-b.json');
  expect(report).toMatchObject({
    midge: version,
    label: 'Two <b>cores</b>',
    browser: expect.stringContaining('Chrome'),
    workload: { version: 2, width: 1920, height: 1080 },
    results: [
      {
        backend: 'webgpu',
        adapter: expect.stringMatching(/swiftshader/i),
        holdsTarget: false,
        markersSustained: 0,
        shareOnScreen: 1,
        check: { wrongFrames: 0 },
        soak: { ending: 'cancelled', askedSeconds: 3600 },
      },
    ],
  });
  const [{ trials, markersPerSecond, check, soak }] = report.results;
  expect(Math.min(check.frames, soak.samples.length)).toBeGreaterThan(0);
  expect(trials.slice(-3).map(({ count, frameMs }) => Math.round((1000 * count) / frameMs))).toContain(
    markersPerSecond,
  );

  await type('targetFps', '0');
  await page.getByText('Target fps must be a number from 1 to 240').waitFor();
  await type('targetFps', '30');
  await page.getByText('holds 30 frames a second').waitFor();
  await keys('Escape');
  await page.getByText('even one marker misses 240 frames a second').waitFor();
  await keys('Escape');
  await page.locator('#stress').waitFor({ state: 'detached' });
  await reload();
  await press('Stress test');
  expect(JSON.parse((await saved('Download JSON')).buffer)).toEqual(report);
}, 240_000);

test('saved results open into one table and one plot, and save as a card', async () => {
  const { page, press, saved } = await visit('?count=100&t=1', { viewport: { width: 900, height: 700 } });
  const label = '<i>Stock</i>';
  const stock = JSON.stringify(await simulateReport(holding(1e9), { label, soak: 60 }));
  const hot = JSON.stringify(await simulateReport(holding(1e9), { label: 'Hot', wrongMarkers: () => 1 }));
  await drop(page, {
    'stock.json': stock,
    'cut.json': stock.slice(0, 400),
    'old.json': readFileSync('tests/fixtures/released/stress.json'),
  });
  await expect.poll(() => rowOf(page, 'Midge')).toEqual(['0.2.0', '0.1.0']);
  const problems = page.locator('#stress [role=alert]');
  expect(await problems.innerText()).toBe('Did not open "cut.json". Its JSON is damaged or cut short.');
  expect(await page.locator('#stress .notes').innerText()).toContain('different workloads');

  // As PowerShell's `>` saves it.
  const buffer = Buffer.from(`\ufeff${hot}`, 'utf16le');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open results')]);
  await chooser.setFiles({ name: 'hot.json', mimeType: 'application/json', buffer });
  await page.getByText('No score: the GPU counted wrongly').waitFor();
  await drop(page, { 'again.json': stock, 'path.csv': '0,0,0\n1,1,1' });
  await expect.poll(() => problems.innerText()).toMatch(/in the table already.*"path.csv". It is not JSON/s);

  const legend = () => page.locator('#stress .legend li').allTextContents();
  await press('Remove');
  expect(await legend()).toEqual(['google swiftshader', 'Hot']);
  await press('Undo remove');
  expect(await legend()).toEqual([label, 'google swiftshader', 'Hot']);

  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run('#stress')).violations)).toEqual([]);

  const overhangs = () =>
    page
      .locator('#stress .uplot')
      .evaluateAll((plots) => plots.map((plot) => plot.offsetWidth - plot.parentElement.offsetWidth));
  for (const width of [375, 1400]) {
    await page.setViewportSize({ width, height: 700 });
    await expect.poll(overhangs).toEqual([0, 0]);
    expect(await page.locator('#stress').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  }

  /** The card's size, and whether its picture of the swarm or its first bar is there, on the right. */
  const inspect = async (button) =>
    page.evaluate(
      async (base64) => {
        const card = await createImageBitmap(
          new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
        );
        const context = new OffscreenCanvas(card.width, card.height).getContext('2d');
        context.drawImage(card, 0, 0);
        const { data } = context.getImageData(1100, 200, 500, 200);
        const lit = data.filter((value, i) => i % 4 === 2 && value > 150).length;
        return [card.width, card.height, lit > 10_000];
      },
      (await saved(button)).buffer.toString('base64'),
    );
  expect(await inspect('Save card')).toEqual([1920, 1080, true]);
  expect(await inspect('Save comparison card')).toEqual([
    1920,
    expect.toSatisfy((height) => height > 1080),
    true,
  ]);
});

test('Escape cancels it, and the settings are as they were', async () => {
  const { page, press, expectEngine } = await visit('?count=1234&seed=5&t=8&backend=webgl2');
  const [link, picture] = [
    page.url(),
    await page.evaluate(() =>
      window.midge.renderAt(8).then(() => document.querySelector('canvas').toDataURL()),
    ),
  ];
  await press('Stress test');
  await page.getByText(/WebGL2: (warming up|a cloud of)/).waitFor();
  const preview = await page.locator('#stress .preview canvas').elementHandle();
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
  const preview = page.locator('#stress .preview canvas');
  await page.getByText('WebGPU: a cloud of').waitFor();
  await preview.evaluate((canvas) => canvas.getContext('webgpu').getConfiguration().device.destroy());
  await page.getByText(/WebGL2: (warming up|a cloud of)/).waitFor();
  await preview.evaluate((canvas) =>
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await page.getByRole('button', { name: 'Start' }).waitFor();
  expect(await page.locator('#stress').innerText()).toMatch(
    /No score for WebGPU.*lost.*No score for WebGL2.*lost/s,
  );
  expect(await page.locator('#stress table').count()).toBe(0);
});
