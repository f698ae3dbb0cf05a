// Says in plain words what to do about a name that the linker cannot find.
import { stdFns } from 'wesl/core';
import type { ShaderError } from '../shader-error.ts';
import { isRendererFile, moduleToFile, type Sources } from '../sources.ts';
import { blankComments, findInCode, type Span } from '../text.ts';
import { errorAt } from './place.ts';

export interface UnknownName extends Span {
  readonly file: string;
  /** As in `midge`, `lib`, `time`, `cycle`. A name that was not imported stands alone. */
  readonly path: readonly string[];
}

/** What programmers bring from GLSL and HLSL, and what WGSL has for it. */
const HABITS = new Map(
  Object.entries({
    float: 'f32',
    double: 'f32',
    int: 'i32',
    uint: 'u32',
    float2: 'vec2f',
    float3: 'vec3f',
    float4: 'vec4f',
    ivec2: 'vec2i',
    ivec3: 'vec3i',
    uvec2: 'vec2u',
    uvec3: 'vec3u',
    mat2: 'mat2x2f',
    mat3: 'mat3x3f',
    mat4: 'mat4x4f',
    mod: 'x - y * floor(x / y)',
    fmod: 'x % y',
    lerp: 'mix',
    frac: 'fract',
    inversesqrt: 'inverseSqrt',
    iTime: 'toSeconds(time)',
  }),
);

const CONSTANTS = new Map(Object.entries({ PI: '3.14159265', TAU: '6.2831853' }));

/** `subject` is the file that is being compiled. */
export function unknownNameError(sources: Sources, subject: string, unknown: UnknownName): ShaderError {
  const { file, path } = unknown;
  const name = path[path.length - 1];
  if (isRendererFile(file) && !isRendererFile(subject))
    return errorAt(
      subject,
      sources[subject],
      undefined,
      `This kind of shader needs \`${name}\`, and the file has none.`,
    );

  const source = sources[file];
  if (path.length === 1) return errorAt(file, source, unknown, explainName(sources, source, name));

  // The linker notices a bad import where it is used, but the import is what to mend.
  const module = path.slice(0, -1).join('::');
  const moduleFile = moduleToFile(
    module.replace(/^super\b/, `package::${file.split('/').slice(0, -1).join('::')}`),
  );
  const isModuleKnown = moduleFile !== undefined && moduleFile in sources;
  const wrong = isModuleKnown ? name : path[path.length - 2];
  const problem = isModuleKnown
    ? `\`${module}\` has nothing named \`${name}\`.`
    : `There is no module \`${module}\`.`;
  const advice =
    adviseImport(sources, name) ?? (isModuleKnown && adviseSpelling(name, listDeclared(sources[moduleFile])));
  const span = findInCode(source, new RegExp(`\\b${wrong}\\b`)) ?? unknown;
  return errorAt(file, source, span, advice ? `${problem} ${advice}` : problem);
}

function explainName(sources: Sources, source: string, name: string): string {
  if (HABITS.has(name)) return `WGSL has no \`${name}\`. Write \`${HABITS.get(name)}\`.`;
  const value = CONSTANTS.get(name.toUpperCase());
  if (value) return `WGSL has no \`${name}\`. Add \`const ${name} = ${value};\` at the top.`;
  const advice =
    adviseImport(sources, name) ??
    adviseSpelling(name, [...listVisible(source), ...stdFns]) ??
    'Declare it first, with `let`, `var`, `const` or `fn`.';
  return `There is nothing named \`${name}\`. ${advice}`;
}

function adviseImport(sources: Sources, name: string): string | undefined {
  const file = Object.keys(sources).find(
    (path) => path.startsWith('lib/') && listDeclared(sources[path]).includes(name),
  );
  const module = file?.slice('lib/'.length, -'.wgsl'.length);
  return module && `The library has it: write \`import midge::lib::${module}::${name};\` at the top.`;
}

function adviseSpelling(name: string, known: readonly string[]): string | undefined {
  const mostSlips = name.length > 5 ? 2 : Number(name.length > 2);
  const [nearest] = known
    .filter((other) => other !== name && Math.abs(other.length - name.length) <= mostSlips)
    .map((other) => ({ other, slips: countSlips(name.toLowerCase(), other.toLowerCase()) }))
    .filter(({ slips }) => slips <= mostSlips)
    .sort((a, b) => a.slips - b.slips);
  return nearest && `Did you mean \`${nearest.other}\`?`;
}

/** Roughly the letters that were added, dropped, changed or swapped: all between the ends that two words share. */
function countSlips(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const isSwap = a.length === b.length && a[head] === b[head + 1] && a[head + 1] === b[head];
  return Math.max(a.length, b.length) - head - tail - Number(isSwap && head + tail < shorter);
}

function listDeclared(source: string): string[] {
  return Array.from(source.matchAll(/^(?:fn|const|struct|alias|var<uniform>) (\w+)/gm), ([, name]) => name);
}

/** Every word of a file's code, but for fields. */
function listVisible(source: string): string[] {
  return [...new Set(blankComments(source).match(/(?<![\w.])[a-z]\w*/gi))];
}
