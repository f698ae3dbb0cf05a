import type { CloudVariant, Glsl, Shader, Verb } from '../gpu/shader.ts';
import { findCloudForm, findSignatureError } from './cloud-form.ts';
import type { Sources } from './diagnostics.ts';
import { type Conditions, linkChain } from './link.ts';
import { toGlsl } from './naga.ts';
import { Syntax } from './syntax.ts';

/** A `Shader` as plain data, with its GLSL at hand. */
export interface Compiled extends Omit<Shader, 'loadGlsl'> {
  readonly glsl: Glsl;
}

export interface Request {
  readonly sources: Sources;
  /** The file to compile, among `sources`. */
  readonly file: string;
  /** The names that its `@if` attributes take as true. */
  readonly conditions?: Conditions;
}

/** Joins the functions in a file to the entry points of a verb, for both back ends. */
export async function compileShader(request: Request, verb: Exclude<Verb, 'cloud'>): Promise<Compiled> {
  const { file } = request;
  parse(request);
  const entryPoints = `verbs/${verb === 'reader' ? 'kernel' : verb}.wgsl`;
  const shader = await compileChain(request, verb, [entryPoints, file], { READER: verb === 'reader' });
  if (verb === 'kernel' && shader.bindings.some((binding) => binding.name === 'frame' && !binding.file)) {
    throw new Error(`${file}: a kernel cannot use lib::frame, since its table is not built for each frame.`);
  }
  return shader;
}

export async function compileCloud(request: Request): Promise<Record<CloudVariant, Compiled>> {
  const { file } = request;
  const syntax = parse(request);
  const { hasFamilies, hasColour, hasWeight } = findCloudForm(syntax, file);
  const markers = hasFamilies ? [file] : ['verbs/position.wgsl', file];
  const form = { COLOURED: hasColour, WEIGHTED: hasWeight };
  const counting = (SHARED: boolean, OCCLUDED: boolean): Promise<Compiled> =>
    compileChain(request, 'cloud', ['verbs/cloud.wgsl', ...markers], { ...form, SHARED, OCCLUDED });
  const reading = ['verbs/kernel.wgsl', 'verbs/markers.wgsl', ...markers];
  try {
    return {
      shared: await counting(true, false),
      single: await counting(false, false),
      sharedOccluded: await counting(true, true),
      singleOccluded: await counting(false, true),
      reader: await compileChain(request, 'reader', reading, { ...form, READER: true }),
    };
  } catch (error) {
    throw (!hasFamilies && findSignatureError(syntax)) || error;
  }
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
    wgsl: webgpu.code,
    bindings: webgpu.bindings,
    glsl: {
      vertex: toGlsl(webgl2.code, 'vertex', file),
      fragment: toGlsl(webgl2.code, 'fragment', file),
      bindings: webgl2.bindings,
    },
  };
}

export async function contentHash(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return new BigUint64Array(digest)[0].toString(36);
}
