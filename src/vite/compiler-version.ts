import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hash } from './cache.ts';

const resolve = (id: string): string => fileURLToPath(import.meta.resolve(id));

/** In the package, the compiler is inside this file. In a clone it is among the sources. */
function listOwnFiles(): string[] {
  const [dirname, filename] = [import.meta.dirname, import.meta.filename];
  if (filename.endsWith('.js')) return [filename, join(dirname, 'wasm/naga_bg.wasm')];
  const sources = ['../compiler', '../gpu', '.'].flatMap((folder) =>
    readdirSync(join(dirname, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => join(dirname, folder, name)),
  );
  return [...sources, resolve('naga-wasm/naga_bg.wasm')];
}

/** WESL's entry names its other files by their hashes, so it changes with any of them. */
const LIBRARIES = ['wesl/core', 'wgsl_reflect/wgsl_reflect.module.js'];

/** Changes with any code that compiles shaders. It is taken as that code loads, since the files may change later. */
export const COMPILER_VERSION = hash(
  [...listOwnFiles(), ...LIBRARIES.map(resolve)].map((file) => readFileSync(file)),
);
