import type { CloudShaders } from '../../index.ts';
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

  const unsupplied = bindings.find(({ file, kind }) => file && kind !== 'uniform');
  if (unsupplied) {
    const { name } = unsupplied;
    const lines = source.split('\n');
    const index = Math.max(
      lines.findIndex((text) => new RegExp(`\\bvar\\b[^=]*\\b${name}\\s*:`).test(text)),
      0,
    );
    const place = {
      file: FILE,
      line: index + 1,
      column: lines[index].indexOf(name) + 1 || 1,
      length: name.length,
    };
    throw new ShaderError(place, `Nothing here can fill \`${name}\`. This scene's inputs must be uniforms.`);
  }
  // Another call may have compiled the same source meanwhile.
  return (
    findProgram(source) ??
    programs.keep([source], { source, shader, settings: findSettings(source, bindings) })
  );
}

export function checkRunning({ program, mostMarkers = 1 }: Running): void {
  const isCompiled = program === null || typeof program?.shader?.shared?.loadWgsl === 'function';
  if (!isCompiled || !(mostMarkers >= 1))
    throw new TypeError(
      'running must have a compiled program or null, and a mostMarkers of 1 or more if any.',
    );
}
