const DECLARED = /\b(?:float|u?int|bool|[iub]?vec\d|mat\dx\d) (\w+)\b(?!\()/g;
const NOT_A_FIELD = /(?<![.\w])\w+/g;

/**
 * Calls a function's variables v0, v1 and so on, which no name of naga's can be. Its own are numbered through the
 * whole module, so a function would differ in each variant of a shader, and a bundle would hold it many times.
 */
export function numberLocals(code: string): string {
  const names = new Map<string, string>();
  for (const [, name] of code.matchAll(DECLARED)) if (!names.has(name)) names.set(name, `v${names.size}`);
  return code.replace(NOT_A_FIELD, (name) => names.get(name) ?? name);
}
