import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hash } from './hash.ts';

const resolve = (id: string): string => fileURLToPath(import.meta.resolve(id));

/** In the package, the compiler is inside this file. In a clone it is among the sources. */
function listOwnFiles(): string[] {
  const [folder, filename] = [import.meta.dirname, import.meta.filename];
  if (filename.endsWith('.js')) return [filename, join(folder, 'wasm/naga_bg.wasm')];
  const files = new Set([join(folder, '../compiler/compile.ts')]);
  // A set's loop also visits what is added on the way. What only words an error changes no shader.
  for (const file of files) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/ from '(\.[^']+)'/g))
      if (!path.includes('/errors/')) files.add(join(dirname(file), path));
  }
  return [...files, resolve('naga-wasm/naga_bg.wasm')];
}

/** WESL's entry names its other files by their hashes, so it changes with any of them. */
const LIBRARIES = ['wesl/core', 'wgsl_reflect/wgsl_reflect.module.js'];

/** Changes with any code that compiles shaders. It is taken as that code loads, since the files may change later. */
export const COMPILER_VERSION = hash(
  [...listOwnFiles(), ...LIBRARIES.map(resolve)].map((file) => readFileSync(file)),
);
