import { readFileSync } from 'node:fs';
import { expect, inject, onTestFinished } from 'vitest';
import { launchChromium } from '../support/chromium.js';
import { PAGE_FLAGS } from '../support/page-flags.js';
import { project } from '../support/reference.js';

export const BACKENDS = ['webgpu', 'webgl2'];
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

const GPU_COMPLAINT = /GL_INVALID|INVALID_(ENUM|VALUE|OPERATION)|While (validating|encoding|calling)/;

/** All the files share these. Playwright ends them with its process. */
const browsers = {};

function findBrowser(isBlank) {
  // With no picture to show, the processor can put the page together, which is quicker than SwiftShader.
  if (isBlank) browsers.blank ??= launchChromium([...PAGE_FLAGS, '--disable-gpu-compositing']);
  else browsers.usual ??= launchChromium(PAGE_FLAGS);
  return isBlank ? browsers.blank : browsers.usual;
}

/** A note goes after a few seconds, which a slow machine could miss. */
function recordNotes() {
  window.notes = [];
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (node.matches?.('.note')) window.notes.push(node.textContent);
  }).observe(document, { childList: true, subtree: true });
}

/** Or the canvas's size, and the notes, would follow the machine's pace. */
function keepFullResolution() {
  if (location.protocol === 'http:') localStorage.setItem('midge adaptive resolution', 'false');
}

/** Every WebGPU shader becomes one that does nothing. The device, the pipelines and the commands stay real. */
function blankShaders() {
  const code = `
    @compute @workgroup_size(1) fn compute() {}
    @vertex fn vertex() -> @builtin(position) vec4f { return vec4f(); }
    @fragment fn fragment() -> @location(0) vec4f { return vec4f(); }`;
  const { createShaderModule } = globalThis.GPUDevice?.prototype ?? {};
  if (!createShaderModule) return;
  GPUDevice.prototype.createShaderModule = function (descriptor) {
    return createShaderModule.call(this, { ...descriptor, code });
  };
}

/** For a test that never looks at the picture. Compiling and running shaders is most of a visit's time. */
export const visitBlank = (query, options) => visit(query, { ...options, isBlank: true });

/** Opens the site. The test fails on any console error, failed request or GPU complaint. */
export async function visit(
  query,
  { before, starts = true, adapts = false, isBlank, beside, ...options } = {},
) {
  // A page `beside` another is a second tab, with the same storage.
  const browser = await findBrowser(isBlank);
  const context =
    beside?.context() ?? (await browser.newContext({ viewport: { width: 760, height: 560 }, ...options }));
  const page = await context.newPage();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' || GPU_COMPLAINT.test(message.text())) complaints.push(message.text());
  });
  onTestFinished(async () => {
    await (beside ? page : context).close();
    expect(complaints).toEqual([]);
  });
  await page.addInitScript(recordNotes);
  if (!adapts) await page.addInitScript(keepFullResolution);
  if (isBlank) await page.addInitScript(blankShaders);
  if (before) await page.addInitScript(before);
  await page.goto(new URL(query, inject('site')).href);
  if (starts) await page.waitForFunction(() => window.midge);
  const field = (name) => page.locator(`:is(input, select)[name=${name}]`);
  const press = (name) => page.getByRole('button', { name, exact: true }).first().click();
  return {
    page,
    field,
    press,
    /** Polls a function of the page's engine. */
    expectEngine: (read) => expect.poll(() => page.evaluate(`window.midge && (${read})(window.midge)`)),
    expectAlerts: () => expect.poll(() => page.locator('#messages [role=alert] p').allTextContents()),
    expectNote: (text) => expect.poll(() => page.evaluate(() => window.notes.join())).toContain(text),
    slider: (label) => page.getByRole('slider', { name: `${label} slider`, exact: true }),
    tick: (name) => page.locator(`label:has([name=${name}])`).click(),
    async type(name, text) {
      await field(name).fill(text);
      await field(name).press('Enter');
    },
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async switchTo(scene) {
      await field('scene').selectOption(scene);
      await page.waitForFunction((name) => window.midge.scene.name === name, scene);
    },
    async reload() {
      await page.reload();
      await page.waitForFunction(() => window.midge);
    },
    async pick(file) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open file')]);
      await chooser.setFiles(file);
    },
    /** The file that a button saves, in the form that `pick` takes. */
    async saved(button) {
      const [download] = await Promise.all([page.waitForEvent('download'), press(button)]);
      return {
        name: download.suggestedFilename(),
        mimeType: 'text/plain',
        buffer: readFileSync(await download.path()),
      };
    },
  };
}

export const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

export const helix = (points) =>
  Array.from({ length: points }, (_, i) => [Math.cos(i / 99), i / 2000, Math.sin(i / 99)]).join('\n');

/** Where a point of the path is in the window. */
export async function pixelOf(page, index) {
  const { matrix, point, box } = await page.evaluate(async (index) => {
    const { midge } = window;
    await midge.renderAt(midge.time);
    const point = midge.route.path.points[index].map((value) => value * midge.route.scale);
    const box = document.querySelector('#view canvas').getBoundingClientRect().toJSON();
    return { matrix: [...midge.camera.viewProjection], point, box };
  }, index);
  const [x, y] = project(matrix, point, box.width, box.height);
  return [box.left + x, box.top + y];
}

/** Whether the page asks before it lets a reload go on. The answer is no. */
export async function asksBeforeReload(page) {
  await page.keyboard.press('Shift');
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => true));
  const reloaded = page.waitForEvent('load').then(() => false);
  await page.evaluate(() => void setTimeout(() => location.reload()));
  return Promise.race([asked, reloaded]);
}

/** Returns a function that puts fingers at these points, and then lifts them. Each step is a list of points. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  return async (...steps) => {
    for (const [i, points] of steps.entries())
      await send(points.length > (steps[i - 1]?.length ?? 0) ? 'touchStart' : 'touchMove', points);
    await send('touchEnd', []);
  };
}

export async function drag(page, from, to, button = 'left') {
  await page.mouse.move(...from);
  await page.mouse.down({ button });
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up({ button });
}
