import { createHash } from 'node:crypto';
import { link, type ManglerFn, minimalMangle } from 'wesl';
import type { Binding } from '../gpu/shader.ts';
import { minifyGlsl, minifyWgsl } from '../vite/minify.ts';
import { checkInputNames, checkSignatures, linkerError, uniformError } from './diagnostics.ts';
import { findFault, toGlsl, withSlotNames } from './naga.ts';
import { reflectBindings } from './reflect.ts';

/** A `Shader` whose code is still in pieces, one for each declaration. */
export interface Compiled {
  readonly label: string;
  readonly webgpu: { readonly code: string[]; readonly bindings: Binding[] };
  readonly webgl2: { readonly vertex: string[]; readonly fragment: string[]; readonly bindings: Binding[] };
}

/** Where a user's file, and those beside it, join the library. */
export const OUTSIDE = 'outside/';

/** Makes a cloud of a file that gives only positions. */
const POSITION_ADAPTER = 'verbs/position.wgsl';

const defines = (source: string, name: string): boolean => new RegExp(`^\\s*fn ${name}\\b`, 'm').test(source);

/**
 * Joins the functions in `file` to the entry points in `verbs/<verb>.wgsl`, which knows them as `subject`.
 * `sources` holds the text of every WGSL file by its path.
 */
export async function compileShader(
  sources: Record<string, string>,
  file: string,
  verb: string,
  variant: Record<string, boolean> = {},
): Promise<Compiled> {
  const source = sources[file];
  const isAdapted = verb === 'cloud' && !(defines(source, 'family') && defines(source, 'marker'));
  if (isAdapted) checkSignatures(sources, file);
  const usersFiles = Object.keys(sources).filter((name) => name.startsWith(OUTSIDE));
  if (usersFiles.includes(file)) checkInputNames(sources, file);
  const rootModuleName = `verbs/${verb === 'reader' ? 'kernel' : verb}.wgsl`;
  const weslSrc = { ...sources };
  const aim = (template: string, subject: string): void => {
    weslSrc[template] = sources[template].replaceAll(
      'subject::',
      `package::${subject.slice(0, -5).replaceAll('/', '::')}::`,
    );
  };
  aim(rootModuleName, isAdapted ? POSITION_ADAPTER : file);
  if (isAdapted) aim(POSITION_ADAPTER, file);

  const linkFor = async (
    WEBGPU: boolean,
  ): Promise<{ code: string; bindings: Binding[]; names: string[] }> => {
    const conditions = {
      ...variant,
      WEBGPU,
      READER: verb === 'reader',
      OCCLUDED: defines(source, 'isBehindSolids'),
      COLOURED: defines(source, 'colour'),
    };
    const options = { weslSrc, rootModuleName, conditions, keepComments: false };
    // A name that depends only on where it is declared makes the same text in every shader, to be shared.
    const writtenNames = new Map<string, string>();
    const mangler: ManglerFn = (declaration, module, _, taken) => {
      const digest = createHash('sha256')
        .update(`${module.modulePath}::${declaration.originalName}`)
        .digest('base64');
      const name = minimalMangle(
        declaration,
        module,
        `Q${digest.replace(/[^a-z]/gi, '').slice(0, 3)}`,
        taken,
      );
      writtenNames.set(name, declaration.originalName);
      return name;
    };
    const linked = await link({ ...options, mangler, sourceMap: false }).catch((error) => {
      throw linkerError(weslSrc, error);
    });
    const code = numberBindings(linked.dest);
    if (findFault(code)) throw await explain(options, weslSrc);
    const bindings = reflectBindings(code, (problem) =>
      uniformError(
        sources,
        [file, ...usersFiles],
        problem.replace(/\w+/g, (word) => writtenNames.get(word) ?? word),
      ),
    );
    return {
      code,
      names: bindings.map(({ name }) => name),
      bindings: bindings.map((binding) => ({
        ...binding,
        name: writtenNames.get(binding.name) ?? binding.name,
      })),
    };
  };

  const webgpu = await linkFor(true);
  const { code, bindings, names } = await linkFor(false);
  const inPieces = (text: string, minify: typeof minifyWgsl): string[] =>
    file.startsWith(OUTSIDE) ? [text] : minify(text);
  const [vertex, fragment] = (['vertex', 'fragment'] as const).map((stage) =>
    inPieces(withSlotNames(toGlsl(code, stage, file), names), minifyGlsl),
  );
  return {
    label: file,
    webgpu: { code: inPieces(webgpu.code, minifyWgsl), bindings: webgpu.bindings },
    webgl2: { vertex, fragment, bindings },
  };
}

/** Links again with the written names, and traces the fault back to its file and line. */
async function explain(options: Parameters<typeof link>[0], sources: Record<string, string>): Promise<Error> {
  const { dest, sourceMap } = await link(options);
  const { message = '', line = 1, column = 1 } = findFault(numberBindings(dest)) ?? {};
  const lines = dest.split('\n');
  const offset = lines.slice(0, line - 1).join('\n').length + Math.min(column, lines[line - 1].length);
  const { src, position } = sourceMap.destToSrc(offset);
  const file = Object.keys(sources).find((name) => sources[name] === src.text) ?? src.path;
  const sourceLine = src.text.slice(0, position).split('\n').length;
  return new Error(`${file}:${sourceLine}: ${message}\n${src.text.split('\n')[sourceLine - 1]}`);
}

/** Inputs are bound by name, so files leave the numbers out and no two of them can collide. */
function numberBindings(wgsl: string): string {
  let slot = 0;
  const resource = /^var(?=<(?:uniform|storage)| \w+: (?:texture|sampler))/gm;
  return wgsl.replace(resource, () => `@group(0) @binding(${slot++}) var`);
}
