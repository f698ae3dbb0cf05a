// Traces the faults that the linker, the validator and reflection find back to a file and a line.
import { type LinkParams, link } from 'wesl/core';
import { findFault } from './naga.ts';

/** The text of every WGSL file, by its path. */
export type Sources = Readonly<Record<string, string>>;

/** The linker gives a file the wrong ending, and an unknown name no line. */
export function linkerError(sources: Sources, { message }: Error): Error {
  const named = message.replaceAll('.wesl', '.wgsl');
  const [problem, place = ''] = named.split(' in file: ./');
  const name = /'([\w:]+)'/.exec(problem)?.[1].split('::').at(-1);
  const [file] = place.split(/\s/);
  return (
    errorAt(sources, file, new RegExp(`\\b${name}\\b`), `there is nothing named ${name}.`) ?? new Error(named)
  );
}

/** Links again with the written names and a source map. `finish` must keep every line where it is. */
export async function validationError(
  options: LinkParams & { weslSrc: Sources },
  finish: (linked: string) => string,
): Promise<Error> {
  const { dest, sourceMap } = await link(options);
  const { message = '', line = 1, column = 1 } = findFault(finish(dest)) ?? {};
  const lines = dest.split('\n');
  const offset = lines.slice(0, line - 1).join('\n').length + Math.min(column, lines[line - 1].length);
  const { src, position } = sourceMap.destToSrc(offset);
  const file = Object.keys(options.weslSrc).find((name) => options.weslSrc[name] === src.text) ?? src.path;
  const sourceLine = src.text.slice(0, position).split('\n').length;
  return new Error(`${file}:${sourceLine}: ${message}\n${src.text.split('\n')[sourceLine - 1]}`);
}

/** `problem` quotes the name of a uniform or a field, which is declared in one of `files`. */
export function uniformError(sources: Sources, files: readonly string[], problem: string): Error {
  const declaration = new RegExp(`(?:>|[{,]|^)\\s*${/"(\w+)"/.exec(problem)?.[1]}\\s*:`);
  return (
    files.map((file) => errorAt(sources, file, declaration, problem)).find(Boolean) ?? new Error(problem)
  );
}

/** An error at the first line of `file`, comments aside, that matches. */
function errorAt(sources: Sources, file: string, pattern: RegExp, problem: string): Error | undefined {
  const line = sources[file]?.split('\n').findIndex((text) => pattern.test(text.replace(/\/\/.*/, ''))) + 1;
  return line ? new Error(`${file}:${line}: ${problem}`) : undefined;
}
