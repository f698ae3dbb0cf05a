import type { Glsl } from '../gpu/shader.ts';

/** Both languages have a blank line between two definitions. */
const BETWEEN_DEFINITIONS = '\n\n';

/**
 * A module that exports the code of each variant of a shader. It holds each definition once: variants share most of
 * theirs, but are too long for gzip to see that.
 */
export function writeCodeModule(variants: Readonly<Record<string, string | Glsl>>): string {
  const definitions = new Map<string, number>();
  const numberOf = (definition: string): number => {
    if (!definitions.has(definition)) definitions.set(definition, definitions.size);
    return definitions.get(definition) as number;
  };
  const isSingle = Object.keys(variants).length === 1;
  const text = (code: string): string =>
    isSingle ? JSON.stringify(code) : `join([${code.split(BETWEEN_DEFINITIONS).map(numberOf)}])`;

  const exports = Object.entries(variants).map(([name, code]) => {
    if (typeof code === 'string') return `export const ${name} = ${text(code)};`;
    const { vertex, fragment, ...rest } = code;
    return `export const ${name} = { vertex: ${text(vertex)}, fragment: ${text(fragment)}, ...${JSON.stringify(rest)} };`;
  });
  const shared = [
    `const definitions = ${JSON.stringify([...definitions.keys()])};`,
    `const join = (numbers) => numbers.map((n) => definitions[n]).join(${JSON.stringify(BETWEEN_DEFINITIONS)});`,
  ];
  return [...(isSingle ? [] : shared), ...exports, ''].join('\n');
}
