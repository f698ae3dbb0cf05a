import {
  init,
  type Module,
  type ModuleInfo,
  NagaError,
  parseWgsl,
  validate,
  writeGlsl,
  writeWgsl,
} from 'naga-wasm';
import type { Glsl } from '../gpu/shader.ts';
import { flattenGlsl } from './glsl/flatten.ts';

/** Over ten times the longest of Midge's own shaders. */
const MAX_GLSL_LENGTH = 400_000;
export const TOO_LONG = 'The GLSL is too long.';

/** A Worker must call this before anything else here. In the plugin, naga-wasm's entry for Node has done it. */
export async function loadNaga(wasm: URL | Uint8Array): Promise<void> {
  await init({ module_or_path: wasm });
}

/**
 * Translates both stages to GLSL ES 3.00. The output flips Y and remaps depth, so that a WebGL2 texture
 * holds its rows in the same order as a WebGPU one. `blame` makes the error for code that naga refuses.
 */
export function toGlsl(wgsl: string, blame: (report: string) => Error): Omit<Glsl, 'bindings'> {
  try {
    return withModule(wgsl, (module, info) => {
      const write = (stage: 'vertex' | 'fragment'): string => {
        const flags = { forcePointSize: true };
        const glsl = writeGlsl(module, info, { version: '300 es', stage, entryPoint: `${stage}Main`, flags });
        // GLSL fills an array one element at a time, so a huge one would take minutes and gigabytes.
        if (glsl.length > MAX_GLSL_LENGTH) throw blame(TOO_LONG);
        return flattenGlsl(withSlotNames(glsl));
      };
      return { vertex: write('vertex'), fragment: write('fragment') };
    });
  } catch (error) {
    throw error instanceof NagaError ? blame(error.formatted) : error;
  }
}

/** Names each uniform block and sampler `slotN`, the same in both stages, for the back end to find. */
function withSlotNames(glsl: string): string {
  let named = glsl;
  for (const [block, type, instance, slot] of glsl.matchAll(
    /uniform \w+ \{ (\w+) (_group_0_binding_(\d+)_.s); \}/g,
  )) {
    named = named
      .replace(block, `uniform slot${slot} { ${type} input${slot}; }`)
      .replaceAll(instance, `input${slot}`);
  }
  return named.replace(/_group_0_binding_(\d+)_.s/g, 'slot$1');
}

/** The same code, with every constant expression worked out. Some names may change. */
export function normalise(wgsl: string): string {
  return withModule(wgsl, writeWgsl);
}

/** The validator's report on the first thing wrong with some WGSL. */
export function findFault(wgsl: string): string | undefined {
  try {
    return withModule(wgsl, () => undefined);
  } catch (error) {
    if (error instanceof NagaError) return error.formatted;
    throw error;
  }
}

function withModule<Result>(wgsl: string, use: (module: Module, info: ModuleInfo) => Result): Result {
  const module = parseWgsl(wgsl);
  let info: ModuleInfo | undefined;
  try {
    info = validate(module);
    return use(module, info);
  } finally {
    info?.free();
    module.free();
  }
}
