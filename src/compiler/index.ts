// `midge/compiler`: the plugin's compiler, for use while a program runs.
import type { CloudShaders, CurveShaders, Shader, Verb } from '../gpu/shader.ts';
import { CompilerQueue } from './runtime/compiler-queue.ts';
import type { Reply } from './runtime/compiler-worker.ts';
import type { Job, Mistake } from './runtime/job.ts';
import { startThread } from './runtime/thread.ts';
import { MAX_SOURCE_LENGTH, type Place, ShaderError } from './shader-error.ts';

export { type Place, ShaderError };

export interface CompileOptions {
  /** What errors call the file. */
  readonly name?: string;
  /** The text of files beside it, by their names. It imports `shapes.wgsl` as `super::shapes`. */
  readonly files?: Readonly<Record<string, string>>;
  /** The names that `@if` takes as true. */
  readonly conditions?: readonly string[];
  /** Aborting it rejects the call at once, with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** What each verb gives. */
export interface CompileResults extends Record<Exclude<Verb, 'cloud' | 'curves'>, Shader> {
  cloud: CloudShaders;
  curves: CurveShaders;
  constants: Record<string, number>;
}

const VERBS = ['cloud', 'curves', 'draw', 'kernel', 'reader', 'pass', 'lines', 'compute', 'constants'];
const OPTIONS = ['name', 'files', 'conditions', 'signal'];

const queue = /* @__PURE__ */ new CompilerQueue(startThread);

/** Gives what `import shader from './file.wgsl?verb'` would. A mistake in the WGSL rejects with a `ShaderError`. */
export async function compileShader<V extends keyof CompileResults>(
  source: string,
  verb: V,
  options: CompileOptions = {},
): Promise<CompileResults[V]> {
  const job = checkJob(source, verb, options);
  return readReply(await queue.run(job, options.signal), job.name) as CompileResults[V];
}

function checkJob(source: string, verb: Job['verb'], options: CompileOptions): Job {
  if (!VERBS.includes(verb))
    throw new RangeError(`verb must be one of ${VERBS.join(', ')}, not ${String(verb)}.`);
  const unknown = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (unknown) throw new RangeError(`There is no option "${unknown}". There are: ${OPTIONS.join(', ')}.`);
  const { name = 'shader.wgsl', conditions = [] } = options;
  const files = { ...options.files, [name]: source };
  const isText = (value: unknown): boolean => typeof value === 'string';
  if (![name, ...Object.values(files)].every(isText))
    throw new TypeError("A shader's source, its name and each of its files must be text.");
  if (!Array.isArray(conditions) || !conditions.every(isText) || conditions.includes('WEBGPU'))
    throw new TypeError('conditions must be a list of names. WEBGPU is not one: the compiler sets it.');

  const length = Object.values(files).reduce((sum, text) => sum + text.length, 0);
  if (length > MAX_SOURCE_LENGTH) {
    const [given, most] = [length, MAX_SOURCE_LENGTH].map((count) => count.toLocaleString('en-US'));
    throw wholeFileError(name, `This code has ${given} characters, and the limit is ${most}.`);
  }
  return { verb, name, files, conditions: [...conditions] };
}

function readReply(reply: Reply, name: string): unknown {
  if ('failedToLoad' in reply) throw loadError(reply.failedToLoad);
  if ('crashed' in reply) {
    const advice = 'Look for a very long expression, deep nesting or a huge array.';
    throw wholeFileError(name, `This code is too much for the compiler (${reply.crashed}). ${advice}`);
  }
  if ('mistake' in reply) throw toError(reply.mistake);
  if ('constants' in reply) return reply.constants;

  const { variants, onWebgl2 } = reply;
  const shaders: Record<string, Shader> = {};
  for (const [variant, { label, id, verb, bindings, wgsl, glsl }] of Object.entries(variants)) {
    const loadGlsl = async (): Promise<typeof glsl> => (onWebgl2 ? Promise.reject(toError(onWebgl2)) : glsl);
    shaders[variant] = { label, id, verb, bindings, loadWgsl: async () => wgsl, loadGlsl };
  }
  return shaders.only ?? shaders;
}

function loadError(reason: string): Error {
  const problem = /unsafe-eval|Content.Security.Policy|\bCSP\b/i.test(reason)
    ? "The site's Content Security Policy forbids WebAssembly, which the shader compiler needs. Add 'wasm-unsafe-eval' to its script-src."
    : `The shader compiler did not load: ${reason}`;
  return new Error(problem, { cause: reason });
}

function wholeFileError(file: string, problem: string): ShaderError {
  return new ShaderError({ file, line: 1, column: 1, length: 1 }, problem);
}

function toError(mistake: Mistake): ShaderError {
  return new ShaderError(mistake, mistake.problem);
}
