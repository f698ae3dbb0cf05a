import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** What each part of `src` may import, besides itself. Biome refuses cycles within a part. */
const ALLOWED = {
  gpu: [],
  curves: [],
  compiler: ['gpu'],
  model: ['gpu', 'curves'],
  io: ['gpu', 'curves', 'model'],
  render: ['gpu', 'curves', 'model', 'io'],
  engine: ['gpu', 'model', 'io', 'render'],
  'index.ts': ['gpu', 'curves', 'model', 'io', 'render', 'engine'],
  // Just what users can.
  scenes: ['index.ts', 'compiler'],
  adapters: ['gpu', 'curves', 'model', 'render', 'engine', 'scenes'],
  stress: ['gpu', 'model', 'render', 'scenes'],
  links: ['curves', 'model', 'io', 'render', 'engine', 'scenes', 'stress'],
  panel: ['gpu', 'curves', 'model', 'io', 'render', 'engine', 'scenes'],
  element: ['gpu', 'model', 'io', 'render', 'engine', 'index.ts', 'scenes', 'links', 'panel'],
  app: ['gpu', 'curves', 'compiler', 'model', 'io', 'render', 'engine', 'scenes', 'stress', 'links', 'panel'],
  cli: ['gpu', 'model', 'io', 'render', 'scenes', 'stress', 'links'],
  vite: ['gpu', 'compiler'],
  site: [],
  build: ['vite'],
};

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`);

const imports = filesIn('src', '.ts').flatMap((file) =>
  Array.from(
    readFileSync(file, 'utf8').matchAll(/(from |import\(?\s*)'(\.[^']+)'/g),
    ([, keyword, path]) => ({
      file,
      target: posix.join(posix.dirname(file), path),
      isLazy: keyword.includes('('),
    }),
  ),
);
const part = (path) => path.split('/')[1];
const describeAll = (list) => list.map(({ file, target }) => `${file} imports ${target}`);

test('the table has every part, and points one way', () => {
  const parts = Object.keys(ALLOWED);
  expect(readdirSync('src').sort()).toEqual(parts.toSorted());
  for (const [index, name] of parts.entries())
    expect(parts.slice(0, index)).toEqual(expect.arrayContaining(ALLOWED[name]));
});

test('each part imports only what the table allows', () => {
  const across = imports.filter(
    ({ file, target }) => target.startsWith('src/') && part(file) !== part(target),
  );
  expect(across.length).toBeGreaterThan(100);
  expect(
    describeAll(across.filter(({ file, target }) => !ALLOWED[part(file)].includes(part(target)))),
  ).toEqual([]);
});

test("no scene imports another scene's files, so each can be loaded alone", () => {
  const sceneOf = (path) => /^src\/scenes\/(\w+)\//.exec(path)?.[1];
  const intoScenes = imports.filter(
    ({ file, target }) => part(file) === 'scenes' && file !== 'src/scenes/index.ts' && sceneOf(target),
  );
  expect(intoScenes.length).toBeGreaterThan(100);
  expect(describeAll(intoScenes.filter(({ file, target }) => sceneOf(file) !== sceneOf(target)))).toEqual([]);
});

test('WebGL2 is loaded only when it is used', () => {
  const isWebgl2 = (path) => path.startsWith('src/gpu/webgl2/');
  const entries = imports.filter(({ file, target }) => isWebgl2(target) && !isWebgl2(file));
  expect(new Set(entries.map(({ isLazy }) => isLazy))).toEqual(new Set([true]));
});

test("scenes use only the WGSL library and their own files, and nothing else uses a scene's", () => {
  const wgslImports = filesIn('wgsl', '.wgsl').flatMap((file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/package::(\w+)/g), ([, folder]) => ({
      file,
      target: `wgsl/${folder}`,
    })),
  );
  const isWrong = ({ file, target }) =>
    part(file) === 'scenes' ? !['scenes', 'lib'].includes(part(target)) : part(target) === 'scenes';
  const all = [...wgslImports, ...imports.filter(({ target }) => target.startsWith('wgsl/'))];
  expect(all.length).toBeGreaterThan(100);
  expect(describeAll(all.filter(isWrong))).toEqual([]);
});

test('all that users can import, and all that scenes take from the WGSL library, is in the docs', async () => {
  const docs = ['library', 'scenes', 'tables', 'cameras', 'shaders']
    .map((page) => readFileSync(`docs/${page}.md`, 'utf8'))
    .join();
  const fromLibrary = filesIn('wgsl/scenes', '.wgsl').flatMap((file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/package::lib::\w+::(.*);/g), ([, list]) =>
      list.match(/\w+/g),
    ).flat(),
  );
  const names = new Set([...Object.keys(await import('../../src/index.ts')), ...fromLibrary]);
  expect(names.size).toBeGreaterThan(60);
  expect([...names].filter((name) => !new RegExp(`[\`{,] ?${name}\\b`).test(docs))).toEqual([]);
});
