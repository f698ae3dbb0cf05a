import type { CloudShaders, CurveShaders, Glsl, Shader, Verb } from '../gpu/shader.ts';
import { findCloudForm, findSignatureError } from './cloud-form.ts';
import { translationError } from './errors/webgl2.ts';
import { TABLE_FILE, writeFamilyTable } from './family-table.ts';
import { Linked, type Request } from './link.ts';
import { mergeUniforms } from './merge-uniforms.ts';
import { findFault, toGlsl } from './naga.ts';
import type { Conditions } from './sources.ts';
import { Syntax } from './syntax.ts';
import { contentHash } from './text.ts';

/** A `Shader` as plain data, with its code at hand. */
export interface Compiled extends Omit<Shader, 'loadWgsl' | 'loadGlsl'> {
  readonly wgsl: string;
  readonly glsl: Glsl;
  /** All that its code depends on. */
  readonly files: readonly string[];
}

/** The shaders that one file makes, by name. Most verbs make just one, which is called `only`. */
export type Variants = Readonly<Record<string, Compiled>>;

/** Joins the functions in a file to the entry points of a verb, for both back ends. Throws a `ShaderError`. */
export function compileFile(request: Request, verb: Verb): Variants {
  if (verb === 'cloud') return compileCloud(request);
  if (verb === 'curves') return compileCurves(request);
  parse(request);
  if (verb === 'compute') return { only: compileChain(request, verb, [], {}) };
  const entryPoints = `verbs/${verb === 'reader' ? 'kernel' : verb}.wgsl`;
  return { only: compileChain(request, verb, [entryPoints], { READER: verb === 'reader' }) };
}

export function compileCloud(request: Request): CloudShaders<Compiled> {
  const { sources, file } = request;
  const syntax = parse(request);
  const { hasFamilies, hasColour, hasWeight, hasEmphasis } = findCloudForm(syntax);
  const markers = hasFamilies ? [] : ['verbs/position.wgsl'];
  const form = { COLOURED: hasColour || hasFamilies, WEIGHTED: hasWeight, EMPHASISED: hasEmphasis };
  const reading = ['verbs/kernel.wgsl', 'verbs/markers.wgsl', ...markers];
  try {
    const reader = compileChain(request, 'reader', reading, { ...form, READER: true });
    const painted = { ...form, RECOLOURED: !reader.files.includes('lib/palette.wgsl') };
    const familyTable = hasFamilies
      ? writeFamilyTable(
          request,
          syntax,
          new Linked(request, [...reading, file], { ...form, READER: true, WEBGPU: false }),
        )
      : undefined;
    const withTable = { ...request, sources: { ...sources, [file]: sources[file] + (familyTable ?? '') } };
    const counting = (variant: Conditions): Compiled =>
      compileChain(withTable, 'cloud', ['verbs/cloud.wgsl', ...markers], {
        ...painted,
        ...variant,
        TABULATED: familyTable !== undefined,
      });
    return {
      single: counting({ SINGLE: true }),
      singleOccluded: counting({ SINGLE: true, OCCLUDED: true }),
      shared: counting({}),
      sharedOccluded: counting({ OCCLUDED: true }),
      sampled: counting({ SAMPLED: true }),
      sampledOccluded: counting({ SAMPLED: true, OCCLUDED: true }),
      trail: compileChain(request, 'kernel', ['verbs/kernel.wgsl', 'verbs/trail.wgsl', ...markers], painted),
      // The table's size decides whether there is one.
      reader: { ...reader, files: [...reader.files, TABLE_FILE] },
      ...(familyTable && {
        families: compileChain(withTable, 'kernel', ['verbs/kernel.wgsl', 'verbs/families.wgsl'], {}),
      }),
    };
  } catch (error) {
    throw (!hasFamilies && findSignatureError(syntax)) || error;
  }
}

export function compileCurves(request: Request): CurveShaders<Compiled> {
  parse(request);
  const verbs = ['verbs/lines.wgsl', 'verbs/curves.wgsl'];
  return {
    plain: compileChain(request, 'curves', verbs, { CURVED: true }),
    occluded: compileChain(request, 'curves', verbs, { CURVED: true, OCCLUDED: true }),
  };
}

function parse({ sources, file, conditions = {} }: Request): Syntax {
  if ('WEBGPU' in conditions)
    throw new RangeError('WEBGPU cannot be given as a condition. The compiler sets it for each back end.');
  const syntax = new Syntax(sources[file], file, conditions);
  const numbered = syntax.findAttribute('binding');
  if (numbered)
    throw syntax.errorAt(numbered, 'Leave out `@group` and `@binding`. Inputs are bound by name.');
  const duplicate = syntax.findDuplicate();
  if (duplicate) throw syntax.errorAt(duplicate, 'This name is declared twice. Rename one, or delete it.');
  return syntax;
}

/** `verbFiles` lead from the entry points to the request's file. */
function compileChain(
  request: Request,
  verb: Verb,
  verbFiles: readonly string[],
  variant: Conditions,
): Compiled {
  const chain = [...verbFiles, request.file];
  const webgpu = new Linked(request, chain, { ...variant, WEBGPU: true });
  if (findFault(webgpu.code)) throw webgpu.explainFault();
  const bindings = webgpu.reflect();
  // A compute shader has an entry point of its own, for WebGPU alone.
  const webgl2 = verb === 'compute' ? undefined : new Linked(request, chain, { ...variant, WEBGPU: false });
  return {
    label: request.file,
    id: contentHash(webgpu.code + (webgl2?.code ?? '')),
    verb,
    wgsl: mergeUniforms(webgpu.syntax, bindings),
    bindings,
    glsl: webgl2 ? translate(request, webgl2) : { vertex: '', fragment: '', bindings: [] },
    files: [...new Set([...webgpu.files, ...(webgl2?.files ?? [])])],
  };
}

function translate({ sources, file }: Request, linked: Linked): Glsl {
  const stages = toGlsl(linked.code, (report) =>
    findFault(linked.code) ? linked.explainFault() : translationError(file, sources[file], report),
  );
  return { ...stages, bindings: linked.reflect() };
}
