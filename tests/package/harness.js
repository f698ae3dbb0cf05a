import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { build, createLogger, preview } from 'vite';
import { beforeAll, expect, inject, onTestFinished } from 'vitest';
import { visit } from '../app/harness.js';
import { findSwiftShader } from '../support/dawn.js';
import { STRICT_HEADERS, sendHeaders } from '../support/policy.js';

/** A user's project, with the packed library installed. */
export const project = inject('project');

export const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

/** What users can import code from, such as `midge/scenes`. */
export const ENTRIES = Object.keys(manifest.exports)
  .filter((path) => manifest.exports[path].default)
  .map((path) => posix.join('midge', path));

export const run = (command, words, cwd = project) =>
  execFileSync(command, words, { cwd, encoding: 'utf8', shell: process.platform === 'win32' });

beforeAll(() => {
  if (existsSync(join(project, 'node_modules/midge'))) return;
  const [{ filename }] = JSON.parse(
    run('npm', ['pack', '--json', '--silent', '--pack-destination', project], process.cwd()),
  );
  writeFileSync(join(project, 'package.json'), '{ "type": "module", "private": true }');
  const quietly = ['--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'];
  run('npm', ['install', '--engine-strict', ...quietly, `./${filename}`]);
}, 300_000);

/** Gives the project packages of this repository's, as if its user had installed them. */
export function lend(...names) {
  for (const name of names) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    if (!existsSync(link)) symlinkSync(resolve('node_modules', name), link, 'junction');
  }
}

/** Gives the project Dawn until the test ends. Returns the environment to run it in. */
export function lendDawn() {
  const link = join(project, 'node_modules/webgpu');
  symlinkSync(resolve('node_modules/webgpu'), link, 'junction');
  onTestFinished(() => rmSync(link));
  const software = findSwiftShader();
  // Chromium has a Vulkan loader beside its driver, and the system may have none.
  return {
    ...process.env,
    ...(software && { VK_ICD_FILENAMES: software, LD_LIBRARY_PATH: dirname(software) }),
  };
}

/** `ended` resolves to its status and all that it wrote. */
export function startMidge(env, words, command = [process.execPath, 'node_modules/midge/dist/lib/cli.js']) {
  const shell = process.platform === 'win32' && command[0] === 'npx';
  const child = spawn(command[0], [...command.slice(1), ...words], { cwd: project, env, shell });
  onTestFinished(() => child.kill('SIGKILL'));
  const written = { stdout: '', stderr: '' };
  for (const name of Object.keys(written)) child[name].on('data', (text) => (written[name] += text));
  return { child, written, ended: once(child, 'close').then(([status]) => ({ status, ...written })) };
}

/** The words after `npx midge`, in the README's line for one of its commands. */
export const readmeCommand = (name) =>
  new RegExp(`^npx midge (${name} .*)$`, 'm').exec(readFileSync('README.md', 'utf8'))[1].split(' ');

/** The code blocks of a page of the docs, with the file name after the language if there is one. */
export const blocksOf = (page) =>
  Array.from(readFileSync(page, 'utf8').matchAll(/```(ts|wgsl) ?(\S*)\n(.*?)```/gs), ([, , name, code]) => ({
    name,
    code,
  }));

export function writeSite(name, files) {
  const root = join(project, name);
  mkdirSync(join(root, 'public'), { recursive: true });
  const page =
    '<!doctype html><body marginwidth="0" marginheight="0"><script type="module" src="./main.ts"></script>';
  for (const [file, code] of Object.entries({ 'index.html': page, 'public/favicon.ico': '', ...files }))
    writeFileSync(join(root, file), code);
  return root;
}

/** Copies a folder of the repository's into the project. */
export function copySite(name, folder) {
  const root = writeSite(name, {});
  cpSync(folder, root, { recursive: true });
  return root;
}

/** Returns the code that loads with the page, before anything is asked for. The test fails on any warning. */
export async function buildSite(root, config = {}) {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const customLogger = { ...createLogger('silent'), warn, warnOnce: warn };
  const { output } = await build({ root, logLevel: 'warn', customLogger, ...config });
  // Rolldown lists where the time went in any build of over three seconds, which follows the machine's pace.
  expect(warnings.filter((text) => !text.includes('[PLUGIN_TIMINGS]'))).toEqual([]);
  const loaded = new Set(output.filter((chunk) => chunk.isEntry));
  for (const chunk of loaded)
    for (const name of chunk.imports) loaded.add(output.find(({ fileName }) => fileName === name));
  return [...loaded].map(({ code }) => code).join('\n');
}

/** Serves a built site, under `default-src 'self'` unless other `headers` are given. */
export async function open(root, { headers = STRICT_HEADERS, ...options } = {}, path = '') {
  const server = await preview({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [sendHeaders(headers)],
    preview: { port: 0 },
  });
  onTestFinished(() => server.close());
  return visit(server.resolvedUrls.local[0] + path, { viewport: { width: 480, height: 300 }, ...options });
}

export async function expectToDraw(root, options) {
  const site = await open(root, options);
  await site.expectEngine((e) => e.stats.frames).toBeGreaterThan(0);
  await site.expectEngine(async (e) => (await e.read('hits')).reduce((sum, hits) => sum + hits)).toBe(1e6);
  return site;
}

export const EXPOSE = '\nObject.assign(window, { midge: engine });\n';
export const tutorial = Object.fromEntries(
  blocksOf('docs/tutorial.md').map(({ name, code }) => [name, code]),
);

export const writeReadmeSite = () =>
  writeSite('readme', {
    'main.ts': `const element = document.body;\n${blocksOf('README.md')[0].code}${EXPOSE}`,
  });

/** The README's other programs, each as a page of one site. Its WGSL is given to the scene `code`. */
export function writeUsesSite() {
  const blocks = blocksOf('README.md');
  const codeOf = (file) => blocks.find(({ name }) => name === file).code;
  const source = JSON.stringify(blocks.find(({ code }) => code.includes('fn position')).code);
  const programs = {
    tracks: `const file = new File(['id,t,x,y\\na,0,0,0\\na,2,4,2\\nb,0,1,0\\nb,2,0,1'], 'two.csv');\n${codeOf('tracks.ts')}`,
    spline: codeOf('spline.ts'),
    code: `import { createEngine } from 'midge';
      import { code } from 'midge/scenes';
      const engine = await createEngine(element, { scene: code, params: { source: ${source}, count: 1000 } });`,
  };
  const files = Object.entries(programs).flatMap(([name, code]) => [
    [`${name}.ts`, `const element = document.body;\n${code}${EXPOSE}`],
    [`${name}.html`, `<!doctype html><body><script type="module" src="./${name}.ts"></script>`],
  ]);
  return writeSite('uses', Object.fromEntries(files));
}

export const writeTutorialSite = () =>
  writeSite('tutorial', { ...tutorial, 'main.ts': tutorial['main.ts'] + EXPOSE });

/** The share of a PNG's pixels that are brighter than the night sky. */
export const litShare = (page, png) =>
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
