import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENTRIES } from '../../src/build/library.ts';

function readAll(folder, ending) {
  const paths = readdirSync(folder, { recursive: true }).filter((name) => ending.test(name));
  return paths.map((name) => {
    const text = readFileSync(`${folder}/${name}`, 'utf8');
    return { path: `${folder}/${name.replaceAll('\\', '/')}`, text, words: new Set(text.match(/\w+/g)) };
  });
}

const sources = readAll('src', /\.ts$/);

// Both tests go by names alone, so they miss what shares its name with something else.
test('every export is used, or is public', () => {
  const config = { words: new Set(readFileSync('vite.config.ts', 'utf8').match(/\w+/g)) };
  const users = [...sources, ...readAll('tests', /\.js$/), config];
  const exported = sources
    .filter(({ path }) => !Object.values(ENTRIES).includes(path))
    .flatMap((file) =>
      Array.from(
        file.text.matchAll(/^export (?:async |abstract )?(function\*?|const|class|type|interface) (\w+)/gm),
        ([, kind, name]) => ({ file, kind, name }),
      ),
    );
  expect(exported.length).toBeGreaterThan(1000);
  // A type may be exported just because a function of its file takes or gives it.
  const isTypeInUse = ({ file, kind, name }) =>
    ['type', 'interface'].includes(kind) && file.text.match(new RegExp(`\\b${name}\\b`, 'g')).length > 1;
  const isNamedElsewhere = ({ file, name }) => users.some((user) => user !== file && user.words.has(name));
  const unused = exported.filter((item) => !isNamedElsewhere(item) && !isTypeInUse(item));
  expect(unused.map(({ file, name }) => `${file.path}: ${name}`)).toEqual([]);
});

test('every WGSL function is named somewhere else, or is in the docs of the library', () => {
  const shaders = readAll('wgsl', /\.wgsl$/);
  const docs = { words: new Set(readFileSync('docs/shaders.md', 'utf8').match(/\w+/g)) };
  const users = [...shaders, ...sources.filter(({ path }) => path.startsWith('src/compiler/')), docs];
  const functions = shaders.flatMap((file) =>
    Array.from(file.text.matchAll(/^fn (\w+)/gm), ([, name]) => ({ file, name })),
  );
  expect(functions.length).toBeGreaterThan(300);
  const unused = functions.filter(
    ({ file, name }) =>
      !new RegExp(`(?<!fn )\\b${name}\\(`).test(file.text) &&
      !users.some((user) => user !== file && user.words.has(name)),
  );
  expect(unused.map(({ file, name }) => `${file.path}: ${name}`)).toEqual([]);
});
