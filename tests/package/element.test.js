import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';
import { visit } from '../app/harness.js';
import { STRICT_HEADERS } from '../support/policy.js';
import { project, run } from './harness.js';
import { countDevices, host } from './static-host.js';

const LIB = join(project, 'node_modules/midge/dist/lib');
const SCRIPT = '/some/folder/v1/element.js';
const PLY = `ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\nend_header\n0 0 0\n1 0 0\n0 1 1\n`;
const FILES = {
  '/tracks.csv': 'id,t,x,y,kind\na,0,0,0,gull\na,1,1,1,gull\nb,0,1,0,tern\nb,1,0,1,tern\n',
  '/path.csv': '0,0,0\n1,0,0\n1,1,0\n0,1,1\n',
  '/points.ply': PLY,
  '/empty.ply': '',
  '/small.css': 'body{margin:0} midge-view{width:160px}',
};

/** Helpers for the page. What tags report is kept, and so is what reaches the console. */
function equip() {
  window.logged = [];
  window.errors = [];
  console.error = (_, error) => window.logged.push(error?.message);
  window.addEventListener('error', ({ message }) => window.errors.push(message), true);
  window.change = (view, attributes) => {
    for (const [name, value] of Object.entries(attributes))
      if (value === null) view.removeAttribute(name);
      else view.setAttribute(name, value);
    return view.ready;
  };
  window.until = async (isDone) => {
    while (!isDone()) await new Promise(requestAnimationFrame);
  };
}

async function openPage(body, { files, before = '', ...options } = {}) {
  const html = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/small.css">
    <script type="module" src="${SCRIPT}"></script><body>${body}`;
  const { origin, served } = await host({
    files: { ...FILES, ...files, '/index.html': html },
    folders: { '/some/folder/v1/': LIB },
    headers: STRICT_HEADERS,
  });
  const { page } = await visit(origin, {
    starts: false,
    isBlank: true,
    viewport: { width: 320, height: 200 },
    before: `(${countDevices})(); (${equip})(); ${before}`,
    ...options,
  });
  return { page, served, errors: () => page.evaluate(() => window.errors.splice(0)) };
}

test('nothing that it can load has a bare specifier, each package has its licence, and a server can import it', () => {
  const files = new Set(['element.js']);
  let all = '';
  for (const file of files) {
    const code = readFileSync(join(LIB, file), 'utf8');
    all += code;
    const follow = ({ source }) => {
      if (!source) return;
      const specifier = source.value ?? source.quasis?.[0].value.cooked;
      expect(specifier, file).toMatch(/^\.\/[\w.-]+$/);
      files.add(specifier.slice(2));
    };
    const kinds = ['ImportDeclaration', 'ImportExpression', 'ExportNamedDeclaration', 'ExportAllDeclaration'];
    new Visitor(Object.fromEntries(kinds.map((kind) => [kind, follow]))).visit(parseSync(file, code).program);
  }
  expect(files.size).toBeGreaterThan(200);
  for (const name of ['wgpu-matrix', 'tweakpane', 'mediabunny', '@gltf-transform/core', 'world-atlas'])
    expect(all.includes(`\n${name} (`), name).toBe(true);

  const script = `const [library, element] = [await import('midge'), await import('midge/element')];
    console.log(Object.keys(library).filter((name) => !(name in element)).join() + (await element.loadScene('swarm')).name);`;
  writeFileSync(join(project, 'element-on-server.js'), script);
  expect(run('node', ['element-on-server.js']).trim()).toBe('swarm');
});

test.each([
  ['shapes', 'webgpu', 90],
  ['swarm', 'webgl2', 115],
])('a page with %s on %s fetches only that, in under %d kB', async (scene, backend, mostKilobytes) => {
  const { page, served, errors } = await openPage(
    `<midge-view scene="${scene}" backend="${backend}" t="1"><p>Loading</p></midge-view>`,
    { isBlank: false },
  );
  await page.getByText('Loading').waitFor({ state: 'hidden' });
  const scripts = served.filter(({ path }) => path.endsWith('.js'));
  const names = scripts.map(({ path }) => path).join();
  const code = scripts.map(({ body }) => body).join();
  const others = ['shapes', 'swarm', 'coaster', 'planet', 'tracks', 'toroid'].filter(
    (name) => name !== scene,
  );
  expect(names).toContain(`element-${scene}-`);
  expect(others.filter((name) => names.includes(`element-${name}-`))).toEqual([]);
  expect(['tp-rotv', 'VideoEncoder', 'glTF'].filter((sign) => code.includes(sign))).toEqual([]);
  expect([names.includes('-wgsl-'), names.includes('-glsl-')]).toEqual([
    backend === 'webgpu',
    backend === 'webgl2',
  ]);
  const kilobytes = scripts.reduce((sum, { body }) => sum + gzipSync(body).length / 1000, 0);
  console.log(
    `Gzipped: <midge-view> with ${scene} on ${backend} is ${kilobytes.toFixed(1)} kB in ${scripts.length} files.`,
  );
  expect(kilobytes).toBeLessThan(mostKilobytes);
  expect(await errors()).toEqual([]);
});

test('from another origin, and loaded twice, it has one core, a Worker, every exporter and the panel', async () => {
  const cdn = await host({ folders: { '/midge/': LIB }, headers: { 'access-control-allow-origin': '*' } });
  const script = `${cdn.origin}/midge/element.js`;
  const html = `<!doctype html><script type="module" src="${script}?v=1"></script>
    <midge-view scene="planet" level="1" t="0" style="width:64px"></midge-view>`;
  const site = await host({ files: { '/index.html': html } });
  const { page } = await visit(site.origin, { starts: false });
  const seen = await page.evaluate(
    async ([script, files]) => {
      const midge = await new Function('script', 'return import(script)')(script);
      const view = document.querySelector('midge-view');
      const engine = await view.ready;
      const starts = {};
      const made = {};
      for (const [format, options] of Object.entries({
        png: { width: 32 },
        frames: { width: 32, seconds: 0.2, fps: 10 },
        webm: { width: 32, seconds: 0.2, fps: 10 },
        stl: {},
        glb: {},
      })) {
        made[format] = await engine.export(format, options);
        starts[format] = [...new Uint8Array(await made[format].slice(0, 2).arrayBuffer())];
      }
      const shape = await midge.createShape(made.glb);
      const { pane } = await midge.createPanel(engine);
      // Whoever reads a Blob slices it, so this page can no longer read one itself.
      Blob.prototype.slice = undefined;
      return {
        isShared: view instanceof midge.MidgeView && engine.scene === (await midge.loadScene('planet')),
        starts: [starts.png, starts.frames, starts.webm, starts.glb],
        stlRemainder: (made.stl.size - 84) % 50,
        isSolid: shape.radii[2] > 0.5,
        hasPanel: pane.element.isConnected,
        ids: (await midge.parseTracks(files['/tracks.csv'])).ids,
        points: (await midge.parsePath(new Blob([files['/path.csv']]))).points.length,
      };
    },
    [script, FILES],
  );
  expect(seen).toEqual({
    isShared: true,
    starts: [
      [0x89, 0x50],
      [0x50, 0x4b],
      [0x1a, 0x45],
      [0x67, 0x6c],
    ],
    stlRemainder: 0,
    isSolid: true,
    hasPanel: true,
    ids: ['a', 'b'],
    points: 4,
  });
});

test('it follows its attributes, leaves alone what others have set, and reports what is bad', async () => {
  const { page, errors } = await openPage(
    `<midge-view id="view" class="a" title="b" data-c aria-busy="true" x-data count="2k" cuont="1" t="2" speed="3"
      palette="0a2540,ff5a1f" background="white" camera="10,20,2,0,0,0" midge-style="glow" midge-focus="2"></midge-view>`,
  );
  const change = (attributes) =>
    page.evaluate(async (attributes) => {
      const { params, look, background, orbit, time, playing, speed, scene, backend } = await change(
        view,
        attributes,
      );
      const { data, path, ...plain } = params;
      const files = { ids: data?.ids, points: path?.points.length };
      return {
        ...plain,
        ...files,
        ...look,
        ...orbit,
        background,
        time,
        playing,
        speed,
        scene: scene.name,
        backend,
      };
    }, attributes);

  expect(await change({})).toMatchObject({
    ...{ scene: 'swarm', count: 2000, style: 'glow', palette: ['#0a2540', '#ff5a1f'], focus: 2 },
    ...{ background: 'white', yaw: 10, zoom: 2, time: 2, playing: false, speed: 3 },
  });
  expect(await errors()).toEqual([expect.stringContaining('There is no attribute "cuont"')]);

  await page.evaluate(async () => {
    window.first = await view.ready;
    first.orbit = { ...first.orbit, yaw: 77 };
    await Promise.all([first.set({ seed: 5 }), first.setLook({ bloom: 0.9 })]);
  });
  const kept = { seed: 5, bloom: 0.9, yaw: 77, time: 2, playing: false };
  expect(await change({ count: '3000', exposure: '99', palette: null })).toMatchObject({
    ...kept,
    ...{ count: 3000, exposure: 0, palette: 'auto' },
  });
  expect(await change({ count: 'many', scene: 'swram', speed: null })).toMatchObject({
    count: 3000,
    speed: 1,
  });
  const messages = await errors();
  expect(messages.map((message) => message.split(' must be')[0])).toEqual(['exposure', 'scene', 'count']);
  expect(await page.evaluate(() => logged.slice(1))).toEqual(messages);

  // These options need a new engine.
  expect(await change({ controls: 'none', 'max-fps': '5', scene: null })).toMatchObject({
    ...kept,
    count: 3000,
  });
  expect(await page.getByRole('application').count()).toBe(0);
  await expect.poll(() => page.evaluate(() => [devices.opened, devices.live])).toEqual([2, 1]);

  expect(await change({ camera: null, background: null, src: 'path.csv' })).toMatchObject({
    ...{ yaw: 20, background: null, points: 4 },
  });
  const tracks = {
    scene: 'tracks',
    src: 'tracks.csv',
    colourBy: 'kind',
    guides: '0',
    count: null,
    'midge-style': null,
  };
  expect(await change(tracks)).toMatchObject({
    scene: 'tracks',
    ids: ['a', 'b'],
    colourBy: 'kind',
    bloom: 0.9,
  });
  expect(await change({ backend: 'webgl2', t: null })).toMatchObject({ backend: 'webgl2', playing: true });
  expect(await errors()).toEqual([]);
});

test('words and files mix, name the picture, and a bad or a slow file loses nothing', async () => {
  const { page, served, errors } = await openPage(
    '<midge-view id="view" scene="shapes" count="2k" t="0" text="ONE|*|TWO" src="points.ply">Two words</midge-view>',
    { files: { '/never.ply': new Promise(() => {}) } },
  );
  const change = (attributes) =>
    page.evaluate(
      async (attributes) => (await change(view, attributes)).details.shapes.map(({ name }) => name),
      attributes,
    );
  expect(await change({})).toEqual(['ONE', 'points.ply', 'TWO']);
  await page.getByRole('img', { name: 'ONE, TWO', description: 'Two words' }).waitFor();
  expect(await change({ text: '\\n*||*' })).toEqual(['*', 'points.ply']);
  expect(await change({ text: 'A' })).toEqual(['A', 'points.ply']);
  expect(served.filter(({ path }) => path === '/points.ply')).toHaveLength(1);
  expect(await change({ src: 'empty.ply' })).toEqual(['A', 'points.ply']);
  expect(await errors()).toEqual([expect.stringContaining('empty')]);

  await Promise.all([
    page.waitForRequest(/never/),
    page.evaluate(() => view.setAttribute('src', 'never.ply')),
  ]);
  expect(await change({ src: null })).toEqual(['A']);
  await page.evaluate(async () => {
    const engine = await view.ready;
    await engine.set({ targets: [engine.details.shapes[0], engine.details.shapes[0]] });
  });
  expect(await change({ count: '3k', text: 'B' })).toEqual(['A', 'A']);
  expect(await errors()).toEqual([]);
});

test('it starts when needed, survives a move, and frees its GPU whenever it is removed', async () => {
  const { page, errors } = await openPage(
    '<div id="far"><midge-view id="view" count="2k" t="0"></midge-view></div>',
    {
      files: { '/small.css': 'midge-view{width:160px} #far{margin-top:5000px}' },
    },
  );
  const expectDevices = (opened, live) =>
    expect.poll(() => page.evaluate(() => [devices.opened, devices.live])).toEqual([opened, live]);

  // By the time that this one has drawn, the far one would have opened a device too.
  const early = await page.evaluate(async () => {
    window.near = document.createElement('midge-view');
    const ready = change(near, { count: '2k', t: '0' });
    devices.onOpen = () => near.setAttribute('seed', '9');
    document.body.prepend(near);
    const engine = await ready;
    await engine.renderAt(0);
    const shadow = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
    shadow.append(near);
    await new Promise(requestAnimationFrame);
    return [engine.params.seed, engine === (await near.ready), near.offsetWidth / near.offsetHeight];
  });
  expect(early).toEqual([9, true, expect.closeTo(16 / 9, 1)]);
  await expectDevices(1, 1);
  await page.evaluate(() => near.remove());
  await expectDevices(1, 0);

  const removedAtStart = await page.evaluate(() => {
    devices.onOpen = () => near.remove();
    document.body.prepend(near);
    return near.ready.catch(({ name }) => name);
  });
  expect(removedAtStart).toBe('AbortError');
  await expectDevices(2, 0);

  await page.evaluate(() => {
    devices.onOpen = undefined;
    view.scrollIntoView();
  });
  await expectDevices(3, 1);
  expect(await page.evaluate(async () => (await document.body.appendChild(near).ready).params.seed)).toBe(9);
  expect(await errors()).toEqual([]);
});

test('its children show in place of blank words, and of an engine that a script has disposed', async () => {
  const { page, errors } = await openPage(
    '<midge-view id="view" scene="shapes" count="2k" t="0" text=" "><p>Children</p></midge-view>',
  );
  expect(await page.evaluate(() => view.ready.catch(({ message }) => message))).toContain('blank');
  expect(await errors()).toEqual([expect.stringContaining('blank')]);
  for (const text of ['A', 'B']) {
    await page.getByText('Children').waitFor();
    expect(await page.evaluate(async (text) => (await change(view, { text })).params, text)).toMatchObject({
      text,
      count: 2000,
    });
    await page.getByText('Children').waitFor({ state: 'hidden' });
    await page.evaluate(async () => (await view.ready).dispose());
  }
  expect(await errors()).toEqual([]);
});

test('without a GPU it keeps its children, and ready rejects only for those who ask', async () => {
  const { page, errors } = await openPage('<midge-view id="view"><p>A swarm</p></midge-view>', {
    before: 'delete Navigator.prototype.gpu; HTMLCanvasElement.prototype.getContext = () => null;',
  });
  await page.waitForFunction(() => window.errors.length > 0);
  expect(await errors()).toEqual([expect.stringContaining('needs WebGPU or WebGL2')]);
  expect(await page.evaluate(() => view.ready.catch(({ message }) => message))).toContain('needs WebGPU');
  expect(await page.getByText('A swarm').isVisible()).toBe(true);
});

test('scrolling sets morph, the same both ways, in the window and in a scroller, and after a reload', async () => {
  const css = `body{margin:0} midge-view{width:64px;height:40px} #box{height:100px;overflow:auto;position:fixed;top:30px}
    #before{height:300px} #story{height:500px} #pin{position:sticky;top:0} #after{height:200px} #long{height:1000px}`;
  const { page, errors } = await openPage(
    `<div id="box"><div id="before"></div><div id="story"><div id="pin"></div></div><div id="after"></div></div>
     <div id="long"><midge-view id="view" scene="shapes" text="I|L|T" count="2k" t="0" scroll-morph></midge-view></div>`,
    { files: { '/small.css': css } },
  );
  /** Scroll events come before the next animation frame. */
  const morphsAt = (scroller, tops) =>
    page.evaluate(
      async ([scroller, tops]) => {
        const engine = await view.ready;
        const morphs = [];
        for (const top of tops) {
          document.querySelector(scroller).scrollTop = top;
          await new Promise(requestAnimationFrame);
          morphs.push(engine.params.morph);
        }
        return morphs;
      },
      [scroller, tops],
    );
  expect(await morphsAt('html', [0, 100, 400, 9999, 400, 100, 0, 600])).toEqual([
    0, 0.25, 1, 2, 1, 0.25, 0, 1.5,
  ]);
  await page.reload();
  await page.waitForFunction(() => scrollY === 600);
  expect(await morphsAt('html', [600])).toEqual([1.5]);
  expect(await page.evaluate(async () => (await change(view, { text: 'I|L' })).params.morph)).toBe(0.75);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await morphsAt('html', [399, 401])).toEqual([0, 1]);
  await page.emulateMedia({ reducedMotion: 'no-preference' });

  await page.evaluate(() => pin.append(view));
  for (const range of ['sticky', '#story']) {
    await page.evaluate((range) => view.setAttribute('scroll-morph', range), range);
    expect(await morphsAt('#box', [0, 300, 400, 700, 900, 600])).toEqual([0, 0, 0.25, 1, 1, 0.75]);
  }
  await page.evaluate(() => story.prepend(view) ?? view.setAttribute('scroll-morph', 'self'));
  expect(await morphsAt('#box', [240, 255, 300])).toEqual([0, 0.25, 1]);
  expect(
    await page.evaluate(async () => (await change(view, { 'scroll-morph': '#none' })).params.morph),
  ).toBe(null);
  expect(await errors()).toEqual([expect.stringContaining('scroll-morph must be')]);
});

test("the spline's labels are painted over it, and go with it", async () => {
  const { page, errors } = await openPage('<midge-view scene="spline" t="1"></midge-view>');
  const overlay = page.locator('.midge-overlay');
  const isPainted = (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  expect(await overlay.evaluate(isPainted)).toBe(true);
  await page.evaluate(async () => {
    await window.change(document.querySelector('midge-view'), { scene: 'tracks', src: '/tracks.csv' });
  });
  expect([await overlay.count(), await errors()]).toEqual([0, []]);
});
