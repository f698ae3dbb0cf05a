import type { CloudShaders, CurveShaders, Glsl, Shader, Verb } from '../gpu/shader.ts';
import { findCloudForm, findSignatureError } from './cloud-form.ts';
import type { Sources } from './diagnostics.ts';
import { writeFamilyTable } from './family-table.ts';
import { type Conditions, linkChain } from './link.ts';
import { mergeUniforms } from './merge-uniforms.ts';
import { toGlsl } from './naga.ts';
import { Syntax } from './syntax.ts';

/** A `Shader` as plain data, with its code at hand. */
export interface Compiled extends Omit<Shader, 'loadWgsl' | 'loadGlsl'> {
  readonly wgsl: string;
  readonly glsl: Glsl;
  /** All that its code was taken from. */
  readonly files: readonly string[];
}

export interface Request {
  readonly sources: Sources;
  /** The file to compile, among `sources`. */
  readonly file: string;
  /** The names that its `@if` attributes take as true. */
  readonly conditions?: Conditions;
}

/** Joins the functions in a file to the entry points of a verb, for both back ends. */
export async function compileShader(
  request: Request,
  verb: Exclude<Verb, 'cloud' | 'curves'>,
): Promise<Compiled> {
  const { file } = request;
  parse(request);
  if (verb === 'compute') return compileCompute(request);
  const entryPoints = `verbs/${verb === 'reader' ? 'kernel' : verb}.wgsl`;
  return compileChain(request, verb, [entryPoints, file], { READER: verb === 'reader' });
}

export async function compileCloud(request: Request): Promise<CloudShaders<Compiled>> {
  const { sources, file, conditions } = request;
  const syntax = parse(request);
  const { hasFamilies, hasColour, hasWeight, hasEmphasis } = findCloudForm(syntax, file);
  const markers = hasFamilies ? [file] : ['verbs/position.wgsl', file];
  const form = { COLOURED: hasColour || hasFamilies, WEIGHTED: hasWeight, EMPHASISED: hasEmphasis };
  const reading = ['verbs/kernel.wgsl', 'verbs/markers.wgsl', ...markers];
  try {
    const reader = await compileChain(request, 'reader', reading, { ...form, READER: true });
    const painted = { ...form, RECOLOURED: !reader.files.includes('lib/palette.wgsl') };
    const familyTable = hasFamilies
      ? writeFamilyTable(
          sources,
          file,
          syntax,
          await linkChain(sources, reading, { ...conditions, ...form, READER: true }),
        )
      : undefined;
    const withTable = { ...request, sources: { ...sources, [file]: sources[file] + (familyTable ?? '') } };
    const counting = (variant: Conditions): Promise<Compiled> =>
      compileChain(withTable, 'cloud', ['verbs/cloud.wgsl', ...markers], {
        ...painted,
        ...variant,
        TABULATED: familyTable !== undefined,
      });
    return {
      single: await counting({ SINGLE: true }),
      singleOccluded: await counting({ SINGLE: true, OCCLUDED: true }),
      shared: await counting({}),
      sharedOccluded: await counting({ OCCLUDED: true }),
      sampled: await counting({ SAMPLED: true }),
      sampledOccluded: await counting({ SAMPLED: true, OCCLUDED: true }),
      trail: await compileChain(
        request,
        'kernel',
        ['verbs/kernel.wgsl', 'verbs/trail.wgsl', ...markers],
        painted,
      ),
      reader,
      ...(familyTable && {
        families: await compileChain(
          withTable,
          'kernel',
          ['verbs/kernel.wgsl', 'verbs/families.wgsl', file],
          {},
        ),
      }),
    };
  } catch (error) {
    throw (!hasFamilies && findSignatureError(syntax)) || error;
  }
}

export async function compileCurves(request: Request): Promise<CurveShaders<Compiled>> {
  parse(request);
  const chain = ['verbs/lines.wgsl', 'verbs/curves.wgsl', request.file];
  return {
    plain: await compileChain(request, 'curves', chain, { CURVED: true }),
    occluded: await compileChain(request, 'curves', chain, { CURVED: true, OCCLUDED: true }),
  };
}

function parse({ sources, file, conditions }: Request): Syntax {
  const syntax = new Syntax(sources[file], file, conditions);
  const numbered = syntax.findAttribute('binding');
  if (numbered) throw syntax.errorAt(numbered, 'leave out @group and @binding. Inputs are bound by name.');
  return syntax;
}

async function compileChain(
  { sources, file, conditions }: Request,
  verb: Verb,
  chain: readonly string[],
  variant: Conditions,
): Promise<Compiled> {
  const webgpu = await linkChain(sources, chain, { ...conditions, ...variant, WEBGPU: true });
  const webgl2 = await linkChain(sources, chain, { ...conditions, ...variant, WEBGPU: false });
  return {
    label: file,
    id: await contentHash(webgpu.code + webgl2.code),
    verb,
    wgsl: mergeUniforms(webgpu.code, webgpu.bindings),
    bindings: webgpu.bindings,
    files: webgpu.files,
    glsl: {
      vertex: toGlsl(webgl2.code, 'vertex', file),
      fragment: toGlsl(webgl2.code, 'fragment', file),
      bindings: webgl2.bindings,
    },
  };
}

/** A file with an entry point of its own, for WebGPU alone. */
async function compileCompute({ sources, file, conditions }: Request): Promise<Compiled> {
  const { code, bindings, files } = await linkChain(sources, [file], { ...conditions, WEBGPU: true });
  return {
    label: file,
    id: await contentHash(code),
    verb: 'compute',
    wgsl: mergeUniforms(code, bindings),
    bindings,
    files,
    glsl: { vertex: '', fragment: '', bindings: [] },
  };
}

export async function contentHash(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return new BigUint64Array(digest)[0].toString(36);
}
