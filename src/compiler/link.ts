import { link, type ManglerFn, minimalMangle } from 'wesl/core';
import type { Binding } from '../gpu/shader.ts';
import { linkerError, type Sources, uniformError, validationError } from './diagnostics.ts';
import { findFault } from './naga.ts';
import { reflectBindings } from './reflect.ts';
import { Syntax } from './syntax.ts';

/** The renderer supplies the inputs that these folders declare. A scene supplies all others. */
const RENDERER_FILE = /^(lib|render|verbs)\//;

export type Conditions = Readonly<Record<string, boolean>>;

export interface Linked {
  readonly code: string;
  readonly bindings: Binding[];
  /** All that the code was taken from. */
  readonly files: string[];
  /** What a file's declaration is called in the code. */
  nameOf(file: string, name: string): string | undefined;
}

/**
 * Links a chain of files into one valid WGSL module. The first has the entry points, and each knows the next
 * as `subject`.
 */
export async function linkChain(
  sources: Sources,
  chain: readonly string[],
  conditions: Conditions,
): Promise<Linked> {
  const weslSrc = { ...sources };
  for (const [i, subject] of chain.slice(1).entries()) {
    const modulePath = subject.replace(/\.wgsl$/, '').replaceAll('/', '::');
    weslSrc[chain[i]] = sources[chain[i]].replaceAll('subject::', `package::${modulePath}::`);
  }
  const options = { weslSrc, rootModuleName: chain[0], conditions, keepComments: false };

  // A name such as `hash_scramble` tells which file it came from.
  const origins = new Map<string, { name: string; file: string }>();
  const mangler: ManglerFn = (declaration, module, _, taken) => {
    const path = module.modulePath.split('::').slice(1);
    const name = declaration.originalName;
    // A file's name can come to nothing but underscores, and WGSL reserves names that start with two.
    const mangled = minimalMangle(declaration, module, `${path.at(-1)}_${name}`.replace(/^_+/, 'm_'), taken);
    origins.set(mangled, { name, file: `${path.join('/')}.wgsl` });
    return mangled;
  };
  const { dest } = await link({ ...options, mangler, sourceMap: false }).catch((error) => {
    throw linkerError(weslSrc, error);
  });
  const code = numberBindings(dest);
  if (findFault(code)) throw await validationError(options, numberBindings);

  const files = [...new Set(Array.from(origins.values(), ({ file }) => file))];
  const blame = (problem: string): Error =>
    uniformError(
      sources,
      files.filter(isSceneFile),
      problem.replace(/\w+/g, (word) => origins.get(word)?.name ?? word),
    );
  const bindings = reflectBindings(code, conditions.WEBGPU ? 'wgsl' : 'std140', blame).map((binding) => {
    const { name, file } = origins.get(binding.name) ?? { name: binding.name, file: chain[0] };
    return { ...binding, name, ...(isSceneFile(file) && { file }) };
  });
  const nameOf: Linked['nameOf'] = (file, name) =>
    [...origins].find(([, origin]) => origin.file === file && origin.name === name)?.[0];
  return { code, bindings, files, nameOf };
}

function isSceneFile(file: string): boolean {
  return !RENDERER_FILE.test(file);
}

/** Inputs are bound by name, so files leave the numbers out and no two of them can collide. */
function numberBindings(wgsl: string): string {
  let numbered = '';
  let copied = 0;
  for (const [slot, { start }] of new Syntax(wgsl, 'linked').inputs().entries()) {
    numbered += `${wgsl.slice(copied, start)}@group(0) @binding(${slot}) `;
    copied = start;
  }
  return numbered + wgsl.slice(copied);
}
