// Inspects the code of every shader in the production build, for drivers that cannot be run here.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { unportableLines } from '../support/glsl.js';

async function builtShaders(language) {
  const folder = join(inject('siteFolder'), 'assets');
  const files = readdirSync(folder).filter((name) => name.includes(`-${language}-`));
  const modules = await Promise.all(
    files.map((name) => import(`data:text/javascript;base64,${readFileSync(join(folder, name), 'base64')}`)),
  );
  const shaders = modules.flatMap(Object.values);
  expect(shaders.length).toBeGreaterThan(100);
  return shaders;
}

test('no GLSL has a struct or an array constructor', async () => {
  // A compute shader has none.
  const shaders = (await builtShaders('glsl')).filter(({ fragment }) => fragment !== '');
  expect(shaders.length).toBeGreaterThan(100);
  expect(shaders.every(({ fragment }) => fragment.includes('void main('))).toBe(true);
  expect(shaders.flatMap(unportableLines)).toEqual([]);
});

test('no WGSL binds more than one uniform buffer', async () => {
  const counts = (await builtShaders('wgsl')).map((wgsl) => wgsl.match(/var\s*<\s*uniform/g)?.length ?? 0);
  expect(Math.max(...counts)).toBe(1);
});
