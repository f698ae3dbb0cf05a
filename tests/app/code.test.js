import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { BACKENDS, drag, fingers, PHONE, visit } from './harness.js';

const PAGE = '?scene=code&count=1000&t=1';
const WIDE = { viewport: { width: 900, height: 500 } };

/** Every marker is at this x. It is also how `watchGpu` knows the code. */
const own = (x) =>
  `import midge::lib::time::Time;\nfn position(index: u32, time: Time) -> vec3f {\n  return vec3f(${x}, 0.0, 0.0);\n}\n`;
const OUTSIDE = own('0.8125');
const fileOf = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Counts the shaders with OUTSIDE's number that reach either back end. */
function watchGpu() {
  // A small picture is quick to draw.
  if (location.protocol === 'http:' && !navigator.maxTouchPoints)
    localStorage.setItem('midge editor share', 80);
  window.outsideShaders = 0;
  const watch = (prototype, method, textIn) => {
    const original = prototype[method];
    prototype[method] = function (...parts) {
      if (textIn(...parts).includes('0.8125')) window.outsideShaders++;
      return original.apply(this, parts);
    };
  };
  if (window.GPUDevice) watch(GPUDevice.prototype, 'createShaderModule', ({ code }) => code);
  watch(WebGL2RenderingContext.prototype, 'shaderSource', (_, text) => text);
}

function loseDevice() {
  const canvas = document.querySelector('#view canvas');
  window.outsideShaders = 0;
  window.lostBackend = window.midge.renderer.gpu.backend;
  if (window.midge.backend === 'webgpu') canvas.getContext('webgpu').getConfiguration().device.destroy();
  else canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
}

async function visitCode(query, options) {
  const site = await visit(query, { before: watchGpu, isBlank: true, ...WIDE, ...options });
  const { page, expectEngine } = site;
  const editor = page.getByRole('textbox', { name: 'WGSL code' });
  const run = page.getByRole('button', { name: 'Run', exact: true });
  const settle = () => page.locator('#code .status[aria-busy=false]').waitFor();
  return {
    ...site,
    editor,
    run,
    async write(text) {
      await editor.focus();
      await page.keyboard.press('Control+a');
      await page.keyboard.insertText(text);
    },
    expectSource: () => expectEngine((e) => e.params.source),
    expectStatus: () => expect.poll(() => page.locator('#code .status p').textContent()),
    /** How many markers the last frame had, and the x in their code. */
    expectDrawn: () =>
      expectEngine(({ lastFrame: { picture } }) => [
        picture.cloud?.count,
        Number(/vec3f\(([\d.]+)/.exec(picture.details?.code?.source)?.[1]),
      ]),
    async expectToWait(text) {
      await run.waitFor();
      await expect.poll(() => editor.textContent()).toContain(text);
      await settle();
      const seen = await page.evaluate(async () => {
        await window.midge.renderAt(1);
        return [window.outsideShaders, window.midge.facts.markers ?? 0];
      });
      expect(seen).toEqual([0, 0]);
    },
  };
}

test.each(BACKENDS)(
  'on %s, typed code runs, and waits for Run once it has lost the device',
  async (backend) => {
    const site = await visitCode(`${PAGE}&backend=${backend}`, { isBlank: false });
    const { page, write, run, reload, expectDrawn, expectStatus, expectToWait, expectEngine } = site;
    await page.evaluate(() => {
      window.counts = new Set();
      window.midge.on('frame', () => window.counts.add(window.midge.lastFrame.picture.cloud?.count));
    });
    await write(own('0.25'));
    await expectDrawn().toEqual([1000, 0.25]);
    expect(await page.evaluate(() => window.counts.has(256))).toBe(true);

    await write(own('nowhere'));
    await expectStatus().toMatch(/^Line 3: .*nowhere/);
    expect(await page.locator('#code .mistake').textContent()).toBe('nowhere');
    await expectDrawn().toEqual([1000, 0.25]);

    await write(OUTSIDE);
    await expectDrawn().toEqual([1000, 0.8125]);

    await page.evaluate(() => window.midge.play());
    await page.evaluate(loseDevice);
    await expectEngine((e) => e.renderer.gpu.backend !== window.lostBackend).toBe(true);
    await expectToWait('0.8125');
    await reload();
    await expectToWait('0.8125');
    expect(await page.locator('#run-prompt p').textContent()).toContain('The GPU was lost');
    await run.click();
    await expectDrawn().toEqual([1000, 0.8125]);
    await expectEngine(async (e) => (await e.read('positions', { first: 999 }))[0]).toBe(0.8125);
  },
);

test('code from a link, a file or a preset waits for Run by every route', async () => {
  const site = await visitCode(`${PAGE}&source=${encodeURIComponent(OUTSIDE)}`);
  const { page, press, pick, saved, editor, run, field, switchTo, reload } = site;
  const { expectToWait, expectDrawn, expectSource, expectEngine } = site;
  await expectToWait('0.8125');
  await expectEngine((e) => e.export('png').catch(String)).toContain('Press Run');
  await editor.focus();
  await page.keyboard.insertText('// edited\n');
  await expectToWait('edited');
  const preset = await saved('Save preset');

  await field('example').selectOption('first steps');
  await run.waitFor({ state: 'hidden' });
  await press('Undo');
  await expectToWait('edited');
  await switchTo('starfield');
  await page.goBack();
  await expectToWait('edited');
  await press('Reset');
  await reload();
  await expectToWait('edited');

  await page.evaluate((source) => window.midge.set({ source, count: 10 }), own('0.5'));
  await expectDrawn().toEqual([10, 0.5]);
  await expect.poll(() => editor.textContent()).toContain('0.5');
  await pick(preset);
  await expectToWait('edited');
  await page.goBack();
  await expectDrawn().toEqual([10, 0.5]);

  // The editor must leave a file to the page.
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.wgsl'));
    return transfer;
  }, `// dropped\r\n${OUTSIDE}`);
  await editor.dispatchEvent('drop', { dataTransfer, composed: true });
  await expectToWait('dropped');
  await expectSource().toBe(`// dropped\n${OUTSIDE}`);
  await editor.press('Control+z');
  await expectDrawn().toEqual([10, 0.5]);

  await press('My work');
  await press('Open dropped.wgsl');
  await expectToWait('dropped');
  await editor.press('Control+Enter');
  await expectDrawn().toEqual([10, 0.8125]);
  expect((await saved('Save .wgsl')).buffer.toString()).toBe(`// dropped\n${OUTSIDE}`);
  await press('Settings');
  await pick(fileOf('binary.wgsl', '\0\x01'));
  await site.expectAlerts().toEqual([expect.stringContaining('not text')]);
});

test("the editor's undo does not run a link's code that was replaced, and its redo needs no second Run", async () => {
  const site = await visitCode(`${PAGE}&source=${encodeURIComponent(OUTSIDE)}`);
  const { editor, write, run, expectDrawn, expectToWait } = site;
  await write(own('0.25'));
  await run.click();
  await expectDrawn().toEqual([1000, 0.25]);
  await editor.press('Control+z');
  await expectToWait('0.8125');
  await editor.press('Control+y');
  await expectDrawn().toEqual([1000, 0.25]);
});

test('long code is kept in My work, where it needs no Run, and its link waits even with ui=0', async () => {
  const long = `// ${'long '.repeat(2000)}\n${OUTSIDE}`;
  const { page, write, expectDrawn } = await visitCode(PAGE);
  await write(long);
  const markersWhenExported = await page.evaluate(async () => {
    let markers;
    await window.midge.export('frames', {
      width: 16,
      seconds: 0.02,
      onProgress() {
        markers ??= [window.midge.facts.markers, window.midge.details.code.source.length];
      },
    });
    return markers;
  });
  expect(markersWhenExported).toEqual([1000, long.length]);
  await expectDrawn().toEqual([1000, 0.8125]);
  await expect.poll(() => page.url()).toMatch(/^[^#]{0,200}kept=[\w-]+$/);

  const linked = await visitCode(`${page.url()}&ui=0`, { beside: page });
  await linked.expectToWait('long long');
  await linked.run.click();
  await linked.expectDrawn().toEqual([1000, 0.8125]);
  await linked.editor.waitFor({ state: 'hidden' });

  const later = await visitCode('?count=100&t=0', { beside: page });
  await later.press('My work');
  await later.press('Open Code');
  await later.expectDrawn().toEqual([1000, 0.8125]);
  await later.expectSource().toBe(long);
});

test('the editor keeps its keys, frees Tab, and a hundred edits make one step and one entry', async () => {
  const site = await visitCode(PAGE);
  const { page, editor, write, keys, press, expectSource, expectDrawn, expectEngine, expectStatus } = site;
  const measure = () => page.evaluate(() => [history.length, window.midge.params.source, window.midge.speed]);
  const before = await measure();
  // The clock stands, so that a slow machine makes no pause in the typing.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await write(own('0.25'));
  await keys('Control+Home', 'Enter', 'ArrowUp', 'Control+/');
  await page.keyboard.type('jz +?'.repeat(20));
  await expectSource().toBe(`// ${'jz +?'.repeat(20)}\n${own('0.25')}`);
  await expectEngine((e) => e.playing).toBe(false);
  await keys('Tab');
  expect(await editor.evaluate((node) => node.matches(':focus'))).toBe(false);
  await page.evaluate(() => delete performance.now);
  await expectDrawn().toEqual([1000, 0.25]);
  await press('Undo');
  await expect.poll(measure).toEqual(before);
  await press('My work');
  await expect
    .poll(() => page.locator('#my-work li').allTextContents())
    .toEqual([expect.stringContaining('Code, 5 lines')]);

  await write(own('0.5 * unitFl'));
  await keys(...Array(', 0.0, 0.0);\n}\n'.length).fill('ArrowLeft'), 'Control+Space');
  await page.getByRole('option', { name: /^unitFloat/ }).click();
  await page.keyboard.insertText('(0u)');
  await expectEngine((e) => e.lastFrame.picture.details.code.source).toMatch(
    /hash::unitFloat;.*unitFloat\(0u\)/s,
  );
  await keys('Control+z');
  await expectStatus().toMatch(/^Line/);

  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run('#stage'));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  const [pane, edge] = [page.locator('#code'), await page.getByRole('separator').boundingBox()];
  const { width } = await pane.boundingBox();
  await drag(page, [edge.x + edge.width / 2, 200], [edge.x + edge.width / 2 + 60, 200]);
  expect(width - (await pane.boundingBox()).width).toBeCloseTo(60, -1);
});

test("on a phone, broken code outlasts a reload, the editor clears the keyboard, and the manual's code runs", async () => {
  const { page, write, editor, reload, expectSource, expectEngine } = await visitCode(PAGE, PHONE);
  await write(own('broken'));
  await reload();
  await expectSource().toBe(own('broken'));
  const boxes = () => Promise.all(['#view', '#code'].map((id) => page.locator(id).boundingBox()));
  const [view, pane] = await boxes();
  expect([pane.y, pane.width]).toEqual([view.y + view.height, 375]);
  await (await fingers(page))([[180, pane.y - 4]], [[180, pane.y - 30]], [[180, pane.y - 60]]);
  await expect.poll(async () => (await boxes())[1].y).toBeCloseTo(pane.y - 60, -1);

  await editor.focus();
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 350 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  const [, raised] = await boxes();
  expect(raised.y + raised.height).toBeCloseTo(350, 0);

  for (const [, source] of readFileSync('docs/code.md', 'utf8').matchAll(/```wgsl\n(.*?)```/gs)) {
    await write(source);
    await expectEngine((e) => [e.details.code?.source, e.facts.markers]).toEqual([source, 1000]);
  }
  await expectEngine((e) => e.details.code.settings.length).toBe(3);
});

const program = (name) =>
  `${[...'abcde'].map((letter) => `const ${name}_${letter} = 1;\n`).join('')}${own('0.5')}`;

/** The code in each entry of My work. */
const expectEntries = (page) =>
  expect.poll(() =>
    page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await result(indexedDB.open('midge-work'));
      const entries = await result(database.transaction('work').objectStore('work').getAll());
      return entries.map(({ preset }) => JSON.parse(preset).params.source).sort();
    }),
  );

test('an entry outlasts a paste over its code and a copy of its tab, and stays deleted after a reload', async () => {
  const { page, write, press, reload, expectSource } = await visitCode(PAGE);
  const [first, second] = [program('first'), program('second')];
  await write(first);
  await press('My work');
  await page.getByText('Code, 9 lines').waitFor();
  await write(second);
  await expectEntries(page).toEqual([first, second]);

  await expect.poll(() => page.url()).toContain('second_a');
  // As the browser's Duplicate does.
  const storage = await page.evaluate(() => JSON.stringify(sessionStorage));
  const copy = await visitCode(page.url(), {
    beside: page,
    before: `if (location.protocol === 'http:' && !sessionStorage.length) Object.assign(sessionStorage, ${storage})`,
  });
  await copy.expectSource().toBe(second);
  await copy.reload();
  await copy.write(`${second}// in the copy`);
  await expectEntries(page).toEqual([first, second, `${second}// in the copy`]);

  // The newer of the two that were pasted.
  await page.getByRole('button', { name: 'Delete Code', exact: true }).first().click();
  await press('Delete for good');
  await expectEntries(page).toEqual([first, `${second}// in the copy`]);
  await reload();
  await expectSource().toBe(second);
  // Entries are written in turn, so the deleted one would be back before this one.
  await write(program('third'));
  await expectEntries(page).toEqual([first, `${second}// in the copy`, program('third')]);
});

test('the rows of uniforms that are gone, and of a scene that is left, are freed', async () => {
  const { page, write, switchTo } = await visitCode(PAGE);
  const watchRow = async (name) => {
    await page.waitForFunction((name) => document.querySelector(`#panel [name="${name}"]`) !== null, name);
    await page.evaluate((name) => {
      window.row = new WeakRef(document.querySelector(`#panel [name="${name}"]`));
    }, name);
  };
  const expectFreed = () =>
    expect.poll(() => page.requestGC().then(() => page.evaluate(() => !window.row.deref()))).toBe(true);
  const withField = (name) => `${own(`mine.${name}`)}struct Mine { ${name}: f32 }\nvar<uniform> mine: Mine;`;
  await write(withField('a'));
  await watchRow('uniforms.a');
  await write(withField('b'));
  await expectFreed();
  await watchRow('radius');
  await switchTo('starfield');
  await expectFreed();
});
