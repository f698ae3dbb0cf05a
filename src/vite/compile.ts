import { link, type ManglerFn, minimalMangle } from 'wesl';
import type { Shader } from '../gpu/shader.ts';
import { toGlsl } from './naga.ts';
import { reflectBindings } from './reflect.ts';

/**
 * Joins the functions in `file` to the entry points in `verbs/<verb>.wgsl`, which knows them as `subject`.
 * `sources` holds the text of every WGSL file by its path.
 */
export async function compileShader(
  sources: Record<string, string>,
  file: string,
  verb: string,
  variant: Record<string, boolean> = {},
): Promise<Shader> {
  const subject = `package::${file.replace(/\.wgsl$/, '').replaceAll('/', '::')}::`;
  const rootModuleName = `verbs/${verb === 'reader' ? 'kernel' : verb}.wgsl`;
  const weslSrc = { ...sources, [rootModuleName]: sources[rootModuleName].replaceAll('subject::', subject) };
  const linkFor = async (WEBGPU: boolean): Promise<Shader['webgpu']> => {
    // The linker renames what would clash, and inputs go by the name in the file.
    const writtenNames = new Map<string, string>();
    const mangler: ManglerFn = (declaration, ...rest) => {
      const name = minimalMangle(declaration, ...rest);
      writtenNames.set(name, declaration.originalName);
      return name;
    };
    const conditions = {
      ...variant,
      WEBGPU,
      OCCLUDED: /^fn isBehindSolids\b/m.test(sources[file]),
      READER: verb === 'reader',
    };
    const linked = await link({ weslSrc, rootModuleName, conditions, mangler, keepComments: false });
    const code = numberBindings(linked.dest);
    const bindings = reflectBindings(code).map((binding) => ({
      ...binding,
      name: writtenNames.get(binding.name) ?? binding.name,
    }));
    return { code, bindings };
  };

  const webgpu = await linkFor(true);
  const webgl2 = await linkFor(false);
  return {
    label: file,
    webgpu: { ...webgpu, code: dedent(webgpu.code) },
    webgl2: {
      vertex: dedent(toGlsl(webgl2.code, 'vertex', file)),
      fragment: dedent(toGlsl(webgl2.code, 'fragment', file)),
      bindings: webgl2.bindings,
    },
  };
}

/** Inputs are bound by name, so files leave the numbers out and no two of them can collide. */
function numberBindings(wgsl: string): string {
  let slot = 0;
  const resource = /^var(?=<(?:uniform|storage)| \w+: (?:texture|sampler))/gm;
  return wgsl.replace(resource, () => `@group(0) @binding(${slot++}) var`);
}

function dedent(code: string): string {
  return code.replace(/\n\s+/g, '\n').trim();
}
