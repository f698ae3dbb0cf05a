// Checks what a scene gives a shader against the shader's reflection, the same way for both back ends.
import type { UniformValues } from '../gpu/backend.ts';
import { INPUT_LIMITS } from '../gpu/inputs.ts';
import type { Binding, Field, Shader, UniformBinding, Verb } from '../gpu/shader.ts';
import { formatNumber, quote } from './params.ts';
import type { Uniforms } from './picture.ts';
import type { Tables } from './table.ts';

const SCALARS = {
  f: { noun: 'number', accepts: (value: number) => !Number.isNaN(value) },
  i: { noun: 'whole number that fits an i32', accepts: (value: number) => value === (value | 0) },
  u: { noun: 'whole number that fits a u32', accepts: (value: number) => value === value >>> 0 },
};

/** `owner` is what holds the shader, as in "A draw". */
export function checkVerb(owner: string, shader: Shader | undefined, verb: Verb): asserts shader is Shader {
  if (shader?.verb === verb) return;
  const given = shader?.verb ? `, and ${shader.label} was imported with ?${shader.verb}` : '';
  throw new TypeError(`${owner}'s shader must be imported from a "name.wgsl?${verb}"${given}.`);
}

export function checkInputs(shader: Shader, uniforms: Uniforms = {}, tables: Tables = {}): void {
  checkLimits(shader);
  checkUniforms(shader, uniforms);
  for (const binding of shader.bindings) {
    const { name, kind, file } = binding;
    if (!file || kind === 'uniform') continue;
    if (kind !== 'uintTexture') {
      throw new TypeError(`${file} must declare "${name}" as texture_2d<u32>, which is the type of a table.`);
    }
    if (!Object.hasOwn(tables, name)) throw missing(shader, binding, `the table "${name}"`);
  }
}

export function checkUniforms(shader: Shader, uniforms: Uniforms): void {
  for (const binding of shader.bindings) {
    if (!binding.file || binding.kind !== 'uniform') continue;
    const values = uniforms[binding.name];
    if (typeof values !== 'object' || values === null) {
      const fields = binding.fields.map(({ name }) => name).join(', ');
      throw missing(shader, binding, `the uniform "${binding.name}", as { ${fields} }`);
    }
    for (const field of binding.fields) checkField(shader, binding, field, values[field.name]);
  }
}

function checkField(
  shader: Shader,
  binding: UniformBinding,
  field: Field,
  value: UniformValues[string],
): void {
  const { noun, accepts } = SCALARS[field.scalar];
  const isList = typeof value === 'object' && typeof value?.length === 'number';
  const numbers: unknown[] = isList ? Array.from(value) : [value];
  const wrong = numbers.findIndex(
    (item) => typeof item !== 'boolean' && !(typeof item === 'number' && accepts(item)),
  );
  if (numbers.length === field.length && wrong < 0) return;

  const wanted = field.length === 1 ? `a ${noun}` : `a list of ${field.length}, each a ${noun}`;
  let given = quote(value);
  if (isList)
    given = wrong < 0 ? `a list of ${numbers.length}` : `a list with ${quote(numbers[wrong])} in it`;
  throw missing(shader, binding, `"${binding.name}.${field.name}" to be ${wanted}, not ${given}`);
}

function checkLimits({ label, bindings }: Shader): void {
  const uniforms = bindings.filter((binding) => binding.kind === 'uniform');
  const textures = bindings.filter(({ kind }) => kind === 'uintTexture' || kind === 'depthTexture');
  for (const [noun, used, limit] of [
    ['uniforms', uniforms, INPUT_LIMITS.uniforms],
    ['tables', textures, INPUT_LIMITS.textures],
  ] as const) {
    if (used.length <= limit) continue;
    const reserved = used.filter(({ file }) => !file).length;
    throw new RangeError(
      `${label} can have at most ${limit - reserved} ${noun}, not ${used.length - reserved}.`,
    );
  }
  const large = uniforms.find(({ bytes }) => bytes > INPUT_LIMITS.uniformBytes);
  if (large) {
    throw new RangeError(
      `The uniform "${large.name}" in ${large.file} takes ${formatNumber(large.bytes)} bytes, and the limit is ${formatNumber(INPUT_LIMITS.uniformBytes)}. Use a table.`,
    );
  }
}

function missing({ label }: Shader, { file }: Binding, need: string): Error {
  return new TypeError(`${label}${file === label ? '' : `, through ${file},`} needs ${need}.`);
}
