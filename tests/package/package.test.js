import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { visit } from '../app/harness.js';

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

async function expectToDraw(root, options) {
  const server = await preview({ root, configFile: false, logLevel: 'silent', preview: { port: 0 } });
  onTestFinished(() => server.close());
  const site = await visit(server.resolvedUrls.local[0], {
    viewport: { width: 480, height: 300 },
    ...options,
  });
  await site.expectEngine((e) => e.stats.frames).toBeGreaterThan(0);
  await site.expectEngine(async (e) => (await e.read('hits')).reduce((sum, hits) => sum + hits)).toBe(1e6);
  return site;
}

const EXPOSE = '\nObject.assign(window, { midge: engine });\n';
const tutorial = Object.fromEntries(blocksOf('docs/tutorial.md').map(({ name, code }) => [name, code]));
let sites;

beforeAll(() => {
  const tarball = run('npm', ['pack', '--silent', '--pack-destination', project], process.cwd())
    .trim()
    .split('\n')
    .at(-1);
  writeFileSync(join(project, 'package.json'), '{ "type": "module", "private": true }');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error', `./${tarball}`]);
  sites = {
    readme: writeSite('readme', {
      'main.ts': `const element = document.body;\n${blocksOf('README.md')[0].code}${EXPOSE}`,
    }),
    tutorial: writeSite('tutorial', { ...tutorial, 'main.ts': tutorial['main.ts'] + EXPOSE }),
  };
}, 300_000);
afterAll(() => rmSync(project, { recursive: true }));

test('on a server, importing does nothing, and parsePath works', () => {
  const script = `
    const before = Object.keys(globalThis).length;
    const [{ parsePath }, scenes] = [await import('midge'), await import('midge/scenes'), await import('midge/panel')];
    console.log(JSON.stringify([Object.keys(globalThis).length - before, Object.keys(scenes), await parsePath(new Blob(['1 2 3\\n4 5 6']))]));`;
  writeFileSync(join(project, 'server.js'), script);
  expect(JSON.parse(run('node', ['server.js']))).toEqual([
    0,
    ['coaster', 'planet', 'starfield', 'swarm', 'toroid'],
    {
      points: [
        [1, 2, 3],
        [4, 5, 6],
      ],
      closed: false,
    },
  ]);
});

test("the README's lines and the tutorial type-check, and a wrong parameter does not", () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
    types: ['midge/shaders'],
  };
  writeFileSync(
    join(project, 'wrong.ts'),
    `${readFileSync(join(sites.readme, 'main.ts'))}// @ts-expect-error\nengine.set({ mode: 'flock' });\n`,
  );
  writeFileSync(
    join(project, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, include: ['*/main.ts', 'wrong.ts'] }),
  );
  let report;
  try {
    report = run('node', [resolve('node_modules/typescript/bin/tsc')]);
  } catch (error) {
    report = error.stdout;
  }
  expect(report).toBe('');
});

test("the README's lines build with no plugin, in under 60 kB, and draw", async () => {
  const code = await buildSite(sites.readme, { configFile: false });
  const peer = writeSite('peer', {
    'main.ts': ['three-peer', 'three-splines']
      .map(
        (name, i) =>
          `import * as m${i} from '${pathToFileURL(`tests/bench/${name}.js`)}';\nwindow.m${i} = m${i};`,
      )
      .join('\n'),
  });
  const kilobytes = (text) => gzipSync(text).length / 1000;
  console.log(
    `Gzipped: Midge ${kilobytes(code).toFixed(1)} kB, three.js ${kilobytes(await buildSite(peer, { configFile: false })).toFixed(1)} kB.`,
  );
  expect(kilobytes(code)).toBeLessThan(60);
  for (const unwanted of [
    'tp-rotv',
    'scenes/coaster',
    'scenes/toroid',
    'scenes/starfield',
    'VideoEncoder',
    'glTF',
  ])
    expect(code).not.toContain(unwanted);
  await expectToDraw(sites.readme);
});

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
