import type { Place } from '../../compiler/index.ts';
import type { CloudShaders, Shader } from '../../index.ts';
import { WeakCache } from '../memoize.ts';
import { findSettings, type Setting } from './settings.ts';

/** Some code, compiled. */
export interface Program {
  readonly source: string;
  readonly shader: CloudShaders;
  readonly settings: readonly Setting[];
}

/** What is drawn in place of the parameter `source`, which may then be broken, or not yet trusted. */
export interface Running {
  /** With `null`, nothing is drawn. */
  readonly program: Program | null;
  /** No more are drawn than this, whatever `count` is. */
  readonly mostMarkers?: number;
}

const FILE = 'code.wgsl';
/** Each is a row of the panel, or several. */
const MOST_SETTINGS = 100;

const programs = /* @__PURE__ */ new WeakCache<Program>();

/** The program for this source, for as long as anything holds it. */
export function findProgram(source: string): Program | undefined {
  return programs.find([source]);
}

/** Rejects with a `ShaderError` for a mistake in the code. */
export async function compileProgram(
  source: string,
  { signal }: { signal?: AbortSignal } = {},
): Promise<Program> {
  const known = findProgram(source);
  if (known) return known;
  const { compileShader, ShaderError } = await import('../../compiler/index.ts');
  const shader = await compileShader(source, 'cloud', { name: FILE, signal });
  const { bindings } = shader.shared;

  const refusal = findRefusal(bindings);
  if (refusal) throw new ShaderError(findDeclaration(source, refusal.name), refusal.problem);
  // Another call may have compiled the same source meanwhile.
  return (
    findProgram(source) ??
    programs.keep([source], { source, shader, settings: findSettings(source, bindings) })
  );
}

/** An input that a shader may have, but that this scene cannot give. */
function findRefusal(bindings: Shader['bindings']): { name: string; problem: string } | undefined {
  let fields = 0;
  for (const binding of bindings.filter(({ file }) => file)) {
    const { name } = binding;
    if (binding.kind !== 'uniform')
      return { name, problem: `Nothing here can fill \`${name}\`. This scene's inputs must be uniforms.` };
    fields += binding.fields.length;
    if (fields > MOST_SETTINGS)
      return { name, problem: `Uniforms can have at most ${MOST_SETTINGS} fields in all.` };
  }
  return undefined;
}

function findDeclaration(source: string, name: string): Place {
  const declaration = new RegExp(`\\b${name}(?<=(?:var|>)\\s*${name})\\s*:`);
  const linesBefore = source.slice(0, Math.max(source.search(declaration), 0)).split('\n');
  const column = linesBefore[linesBefore.length - 1].length + 1;
  return { file: FILE, line: linesBefore.length, column, length: name.length };
}

export function checkRunning({ program, mostMarkers = 1 }: Running): void {
  const isCompiled = program === null || typeof program?.shader?.shared?.loadWgsl === 'function';
  if (!isCompiled || !(mostMarkers >= 1))
    throw new TypeError(
      'running must have a compiled program or null, and a mostMarkers of 1 or more if any.',
    );
}
