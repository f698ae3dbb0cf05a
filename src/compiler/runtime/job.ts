// One call of `compileShader`, as plain data in and out, so that it can cross to a Worker.
import type { Verb } from '../../gpu/shader.ts';
import { compileFile, type Variants } from '../compile.ts';
import { findMissingFunction } from '../errors/webgl2.ts';
import { labelVariants } from '../label.ts';
import { type Place, ShaderError } from '../shader-error.ts';
import { importablePath } from '../sources.ts';
import { Syntax } from '../syntax.ts';

export interface Job {
  readonly verb: Verb | 'constants';
  /** The file to compile, among `files`. */
  readonly name: string;
  readonly files: Readonly<Record<string, string>>;
  readonly conditions: readonly string[];
}

/** A `ShaderError` would lose its fields on the way. */
export interface Mistake extends Place {
  readonly problem: string;
}

export type Outcome =
  | { readonly variants: Variants; readonly onWebgl2?: Mistake }
  | { readonly constants: Record<string, number> }
  | { readonly mistake: Mistake };

const LIBRARY = Object.fromEntries(
  Object.entries(
    import.meta.glob<string>('../../../wgsl/{lib,render,verbs}/**/*.wgsl', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
  ).map(([path, text]) => [path.replace('../../../wgsl/', ''), text]),
);

/** Throws only if the compiler itself fails. */
export function runJob({ verb, name, files, conditions }: Job): Outcome {
  const sources = { ...LIBRARY };
  const names = new Map<string, string>();
  let file = '';
  for (const [given, text] of Object.entries(files)) {
    const path = importablePath(given, sources);
    sources[path] = text;
    names.set(path, given);
    if (given === name) file = path;
  }
  const label = (path: string): string => names.get(path) ?? path;
  const toMistake = (error: ShaderError): Mistake => ({ ...error, file: label(error.file) });

  try {
    if (verb === 'constants') return { constants: new Syntax(sources[file], file).numericConstants() };
    const request = { sources, file, conditions: Object.fromEntries(conditions.map((name) => [name, true])) };
    const variants = compileFile(request, verb);
    const glsl = Object.values(variants).map((shader) => shader.glsl.vertex + shader.glsl.fragment);
    const [missing] = [...names.keys()].flatMap(
      (path) => findMissingFunction(path, sources[path], glsl.join()) ?? [],
    );
    return { variants: labelVariants(variants, label), onWebgl2: missing && toMistake(missing) };
  } catch (error) {
    if (error instanceof ShaderError) return { mistake: toMistake(error) };
    throw error;
  }
}
