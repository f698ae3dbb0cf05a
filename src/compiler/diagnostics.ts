// Finds the file and line of mistakes that the linker and the validator would blame on something else.

type Sources = Readonly<Record<string, string>>;

const SIGNATURES = {
  position: 'fn position(index: u32, time: Time) -> vec3f',
  colour: 'fn colour(index: u32, position: vec3f) -> vec3f',
};

/** The engine supplies inputs of these names, in place of a scene's. */
const ENGINE_INPUT = /^\s*var<uniform>\s*(frame|cloud|batch|counters|solids|items|rows|records|reading)\b/m;

/** An error at the first line of `file`, comments aside, that matches. */
function errorAt(sources: Sources, file: string, pattern: RegExp, problem: string): Error | undefined {
  const line = sources[file]?.split('\n').findIndex((text) => pattern.test(text.replace(/\/\/.*/, ''))) + 1;
  return line ? new Error(`${file}:${line}: ${problem}`) : undefined;
}

/** For a file that gives only positions. */
export function checkSignatures(sources: Sources, file: string): void {
  // Names are free, and so is the way that a type is written.
  const typesOf = (signature: string): string =>
    signature.replace(/\/\/.*|\w+\s*::|\w+\s*:|\s|,(?=\s*\))/g, '').replaceAll('vec3<f32>', 'vec3f');
  for (const [name, wanted] of Object.entries(SIGNATURES)) {
    const start = new RegExp(`^\\s*fn ${name}\\b[^{]*`, 'm');
    const [written] = start.exec(sources[file]) ?? [];
    if (written && typesOf(written) !== typesOf(wanted))
      throw errorAt(sources, file, start, `this must be ${wanted}.`);
    if (written) continue;
    if (name === 'position') throw new Error(`${file} needs ${wanted}, or fn family and fn marker.`);
    const misspelt = errorAt(sources, file, /^\s*fn color\b/, `to colour the markers, write ${wanted}.`);
    if (misspelt) throw misspelt;
  }
}

export function checkInputNames(sources: Sources, file: string): void {
  const [, name] = ENGINE_INPUT.exec(sources[file]) ?? [];
  if (name)
    throw errorAt(sources, file, ENGINE_INPUT, `the engine has an input named ${name}. Choose another name.`);
}

/** The linker gives a file the wrong ending, and an unknown name no line. */
export function linkerError(sources: Sources, { message }: Error): Error {
  const named = message.replaceAll('.wesl', '.wgsl');
  const [, path, file] = /'([\w:]+)'.* in file: \.\/(\S+)/.exec(named) ?? [];
  const name = path?.split('::').at(-1);
  return (
    errorAt(sources, file, new RegExp(`\\b${name}\\b`), `there is nothing named ${name}.`) ?? new Error(named)
  );
}

/** `problem` quotes the name of a uniform or a field, which is declared in one of `files`. */
export function uniformError(sources: Sources, files: readonly string[], problem: string): Error {
  const declaration = new RegExp(`(?:>|[{,]|^)\\s*${/"(\w+)"/.exec(problem)?.[1]}\\s*:`);
  return (
    files.map((file) => errorAt(sources, file, declaration, problem)).find(Boolean) ?? new Error(problem)
  );
}
