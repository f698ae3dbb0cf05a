import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { BACKENDS, visit } from '../app/harness.js';
import releasedHits from '../fixtures/released/tutorial-hits.json';
import { lendDawn, testCommandLine } from './command-line.js';
import { testTrackFiles } from './track-files.js';

const project = mkdtempSync(join(tmpdir(), 'midge-user-'));
const run = (command, words, cwd = project) =>
  execFileSync(command, words, { cwd, encoding: 'utf8', shell: process.platform === 'win32' });

/** The code blocks of a page of the docs, with the file name after the language if there is one. */
const blocksOf = (page) =>
  Array.from(readFileSync(page, 'utf8').matchAll(/```(ts|wgsl) ?(\S*)\n(.*?)```/gs), ([, , name, code]) => ({
    name,
    code,
  }));

function writeSite(name, files) {
  const root = join(project, name);
  mkdirSync(root, { recursive: true });
  const page =
    '<!doctype html><link rel="icon" href="data:,"><body style="margin:0"><script type="module" src="./main.ts"></script>';
  for (const [file, code] of Object.entries({ 'index.html': page, ...files }))
    writeFileSync(join(root, file), code);
  return root;
}

/** Returns the code that loads with the page, before anything is asked for. */
async function buildSite(root, config = {}) {
  const { output } = await build({ root, logLevel: 'silent', ...config });
  const loaded = new Set(output.filter((chunk) => chunk.isEntry));
  for (const chunk of loaded)
    for (const name of chunk.imports) loaded.add(output.find(({ fileName }) => fileName === name));
  return [...loaded].map(({ code }) => code).join('\n');
}

async function open(root, options, path = '') {
  const server = await preview({ root, configFile: false, logLevel: 'silent', preview: { port: 0 } });
  onTestFinished(() => server.close());
  return visit(server.resolvedUrls.local[0] + path, { viewport: { width: 480, height: 300 }, ...options });
}

async function expectToDraw(root, options) {
  const site = await open(root, options);
  await site.expectEngine((e) => e.stats.frames).toBeGreaterThan(0);
  await site.expectEngine(async (e) => (await e.read('hits')).reduce((sum, hits) => sum + hits)).toBe(1e6);
  return site;
}

const EXPOSE = '\nObject.assign(window, { midge: engine });\n';
const tutorial = Object.fromEntries(blocksOf('docs/tutorial.md').map(({ name, code }) => [name, code]));
const ENGINE_EXAMPLES = ['data', 'layers', 'terrain'];
let sites;

beforeAll(() => {
  const tarball = run('npm', ['pack', '--silent', '--pack-destination', project], process.cwd())
    .trim()
    .split('\n')
    .at(-1);
  writeFileSync(join(project, 'package.json'), '{ "type": "module", "private": true }');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error', `./${tarball}`]);
  for (const [name, lent] of [
    ['maplibre-gl', 'maplibre-gl'],
    ['geojson-types', '@types/geojson'],
  ])
    symlinkSync(resolve('node_modules', lent), join(project, 'node_modules', name), 'junction');
  sites = {
    readme: writeSite('readme', {
      'main.ts': `const element = document.body;\n${blocksOf('README.md')[0].code}${EXPOSE}`,
    }),
    tutorial: writeSite('tutorial', { ...tutorial, 'main.ts': tutorial['main.ts'] + EXPOSE }),
    released: writeSite('released', {}),
    examples: join(project, 'examples'),
  };
  cpSync('tests/fixtures/released/tutorial', sites.released, { recursive: true });
  cpSync('docs/examples', sites.examples, { recursive: true });
  for (const folder of [sites.released, ...ENGINE_EXAMPLES.map((name) => join(sites.examples, name))])
    appendFileSync(join(folder, 'main.ts'), EXPOSE);
  appendFileSync(join(sites.examples, 'maplibre/main.ts'), 'Object.assign(window, { midge: overlay, map });');
}, 300_000);
afterAll(() => rmSync(project, { recursive: true }));

test('on a server, importing does nothing, and parsePath works', () => {
  const script = `
    const before = Object.keys(globalThis).length;
    const [{ parsePath }, scenes] = [await import('midge'), await import('midge/scenes'), await import('midge/panel'), await import('midge/stress'), await import('midge/maplibre')];
    console.log(JSON.stringify([Object.keys(globalThis).length - before, Object.keys(scenes), await parsePath(new Blob(['1 2 3\\n4 5 6']))]));`;
  writeFileSync(join(project, 'server.js'), script);
  expect(JSON.parse(run('node', ['server.js']))).toEqual([
    0,
    ['coaster', 'planet', 'starfield', 'swarm', 'toroid', 'tracks'],
    {
      points: [
        [1, 2, 3],
        [4, 5, 6],
      ],
      closed: false,
    },
  ]);
});

test("the README's lines, the tutorial and the examples type-check, and a wrong parameter does not", () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
    allowImportingTsExtensions: true,
    // MapLibre's types take GeoJSON's for granted.
    types: ['midge/shaders', 'geojson-types'],
  };
  writeFileSync(
    join(project, 'wrong.ts'),
    `${readFileSync(join(sites.readme, 'main.ts'))}// @ts-expect-error\nengine.set({ mode: 'flock' });\n`,
  );
  writeFileSync(
    join(project, 'stress.ts'),
    "import { runStressTest } from 'midge/stress';\n(await runStressTest({ soak: 1 })).results[0].trials;",
  );
  writeFileSync(
    join(project, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, include: ['*/main.ts', 'examples', 'wrong.ts', 'stress.ts'] }),
  );
  let report;
  try {
    report = run('node', [resolve('node_modules/typescript/bin/tsc')]);
  } catch (error) {
    report = error.stdout;
  }
  expect(report).toBe('');
});

test("the README's lines build with no plugin, and draw in 70 kB on WebGPU and 95 kB on WebGL2", async () => {
  await buildSite(sites.readme, { configFile: false });
  const kilobytes = (text) => gzipSync(text).length / 1000;
  const sizes = {};
  for (const backend of BACKENDS) {
    const before = backend === 'webgl2' ? () => delete Navigator.prototype.gpu : undefined;
    const { page, expectEngine } = await expectToDraw(sites.readme, { before });
    await expectEngine((e) => e.backend).toBe(backend);
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const scripts = fetched.map((url) =>
      readFileSync(join(sites.readme, 'dist', new URL(url).pathname), 'utf8'),
    );
    sizes[backend] = scripts.reduce((sum, code) => sum + kilobytes(code), 0);
    const code = scripts.join('\n');
    for (const unwanted of [
      'tp-rotv',
      'scenes/coaster',
      'scenes/toroid',
      'scenes/starfield',
      'VideoEncoder',
      'glTF',
    ])
      expect(code).not.toContain(unwanted);
    for (const sign of ['#version 300 es', 'fenceSync'])
      expect(code.includes(sign)).toBe(backend === 'webgl2');
    await page.close();
  }

  const peer = writeSite('peer', {
    'main.ts': ['three-peer', 'three-splines']
      .map(
        (name, i) =>
          `import * as m${i} from '${pathToFileURL(`tests/bench/${name}.js`)}';\nwindow.m${i} = m${i};`,
      )
      .join('\n'),
  });
  const three = kilobytes(await buildSite(peer, { configFile: false }));
  console.log(
    `Gzipped: Midge ${sizes.webgpu.toFixed(1)} kB on WebGPU and ${sizes.webgl2.toFixed(1)} kB on WebGL2, three.js ${three.toFixed(1)} kB.`,
  );
  expect(sizes.webgpu).toBeLessThan(70);
  expect(sizes.webgl2).toBeLessThan(95);
});

test("the first release's tutorial builds unchanged, and puts its markers where it did", async () => {
  await buildSite(sites.released);
  const { page } = await expectToDraw(sites.released, { reducedMotion: 'reduce' });
  const hits = await page.evaluate(async ({ time, width, cell, hits: { length } }) => {
    await window.midge.renderAt(time);
    const sums = new Array(length).fill(0);
    for (const [pixel, count] of (await window.midge.read('hits')).entries())
      sums[Math.floor(pixel / width / cell) * (width / cell) + Math.floor((pixel % width) / cell)] += count;
    return sums;
  }, releasedHits);
  // Another processor may round a few of the million into the next cell.
  expect(hits.reduce((sum, count, i) => sum + Math.abs(count - releasedHits.hits[i]), 0)).toBeLessThan(100);
});

describe('the examples', () => {
  /** The share of a PNG's pixels that are brighter than the night sky. */
  const litShare = (page, png) =>
    page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        return (
          data.filter((_, i) => i % 4 === 0 && Math.max(...data.slice(i, i + 3)) > 60).length /
          (data.length / 4)
        );
      },
      [...png],
    );

  beforeAll(async () => {
    const pages = [...ENGINE_EXAMPLES, 'worker', 'maplibre'];
    expect(readdirSync(sites.examples).sort()).toEqual([...pages, 'node'].sort());
    writeFileSync(join(sites.examples, 'vite.config.js'), tutorial['vite.config.ts']);
    const input = pages.map((name) => join(sites.examples, name, 'index.html'));
    await buildSite(sites.examples, { build: { rolldownOptions: { input } } });
  });

  test.each([
    ['terrain', true],
    ['data', true],
    ['layers', false],
  ])('%s draws the same on both back ends', async (name, changesOnDoubleClick) => {
    const { page } = await open(sites.examples, { reducedMotion: 'reduce' }, `${name}/`);
    const drawOn = async (backend) => {
      await page.evaluate(async (backend) => {
        if (window.midge.backend !== backend) await window.midge.setBackend(backend);
        await window.midge.renderAt(2);
      }, backend);
      return page.screenshot();
    };
    const pictures = [await drawOn('webgpu'), await drawOn('webgl2')];
    const shares = await Promise.all(pictures.map((png) => litShare(page, png)));
    expect([shares[0] > 0.05, shares[0] < 0.6, shares[1]]).toEqual([
      true,
      true,
      expect.closeTo(shares[0], 2),
    ]);
    await page.mouse.dblclick(9, 9);
    expect((await drawOn('webgl2')).equals(pictures[1])).toBe(!changesOnDoubleClick);
  });

  test.each(BACKENDS)('the Worker draws on %s', async (backend) => {
    const { page } = await open(sites.examples, { starts: false }, `worker/?backend=${backend}`);
    await expect.poll(() => page.title()).toBe(`Drawn by ${backend} in a Worker`);
    await expect.poll(async () => litShare(page, await page.screenshot())).toBeGreaterThan(0.05);
  });

  test('a click on a car over the MapLibre map names it, and the coasts come from the same site', async () => {
    const { page, expectEngine } = await open(sites.examples, { reducedMotion: 'reduce' }, 'maplibre/');
    await expectEngine(() => window.map.loaded()).toBe(true);
    await page.evaluate(async () => {
      await window.midge.set({ guides: true });
      await window.midge.renderAt(20);
      window.map.jumpTo({
        center: window.midge.details.tracks.markerAt(7, 20).position.slice(0, 2),
        zoom: 20,
      });
    });
    await page.mouse.click(240, 150);
    expect(await page.locator('.maplibregl-popup-content').innerText()).toContain('Car 7');
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(fetched.filter((url) => url.includes('natural-earth'))).toHaveLength(1);
    expect(new Set(fetched.map((url) => new URL(url).origin)).size).toBe(1);
  });

  test('Node draws a PNG on Dawn', async () => {
    const env = lendDawn(project);
    execFileSync(process.execPath, ['examples/node/render.js'], { cwd: project, env, stdio: 'pipe' });
    const { page } = await visit('about:blank', { starts: false });
    const share = await litShare(page, readFileSync(join(project, 'swarm.png')));
    expect([share > 0.05, share < 0.6]).toEqual([true, true]);
  });
});

describe('track files', () => testTrackFiles({ writeSite, buildSite, open }));

describe('the command line', () => testCommandLine(project));

test("the tutorial's scene draws on both back ends, with a panel and export", async () => {
  await buildSite(sites.tutorial);
  const { page, field, expectEngine } = await expectToDraw(sites.tutorial, { reducedMotion: 'reduce' });
  await expectEngine((e) => [e.playing, e.time, e.backend]).toEqual([false, 0, 'webgpu']);
  await field('backend').selectOption('webgl2');
  await field('arms').fill('99');
  await field('arms').press('Enter');
  expect(await page.getByRole('alert').innerText()).toContain('arms must be a whole number from 1 to 12');
  await expectEngine(async (e) => [
    e.backend,
    (await e.read('hits')).reduce((sum, hits) => sum + hits),
  ]).toEqual(['webgl2', 1e6]);
  await expectEngine(
    async (e) => (await e.read('positions', { first: 999_998 })).map(Math.abs).filter(Boolean).length,
  ).toBe(6);
  await expectEngine(async (e) => (await e.export('png', { width: 64 })).type).toBe('image/png');
});

test.each([
  ['a wrong type', 'random.x * random.x;', 'random.x * index;'],
  ['an unknown name', 'random.x * random.x;', 'random.x * rondam.x;'],
  ['bad syntax', 'random.x * random.x;', 'random.x * * ;'],
])("%s names the user's file and line", async (_, right, wrong) => {
  const line = tutorial['galaxy.wgsl'].split('\n').findIndex((text) => text.includes(right)) + 1;
  const root = writeSite('mistake', {
    ...tutorial,
    'galaxy.wgsl': tutorial['galaxy.wgsl'].replace(right, wrong),
  });
  await expect(buildSite(root)).rejects.toThrow(`${join(root, 'galaxy.wgsl')}:${line}:`);
});
