import type { MemberInfo, VariableInfo } from 'wgsl_reflect';
// The package's main file is CommonJS in a package marked as ESM, which Node cannot load.
import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import type { Binding, Field } from '../gpu/shader.ts';
import type { Syntax } from './syntax.ts';

/** The types that WGSL and GLSL's std140 lay out alike. */
const PORTABLE_TYPE = /^(?:([fiu])32|vec[234]([fiu])|mat4x4(f)|array<vec4([fiu]), \d+>)$/;

type Blame = (problem: string) => Error;

/** They differ only where WGSL has `@align` or `@size`, which the translator leaves out of the GLSL. */
type Layout = 'wgsl' | 'std140';

/** `blame` makes the error for a uniform that cannot be used. */
export function reflectBindings(syntax: Syntax, layout: Layout, blame: Blame): Binding[] {
  // Given the rest, it would be slower, and would log errors about constants that it cannot work out.
  const declarations = syntax.inputDeclarations();
  const { uniforms, storage, textures, samplers } = new WgslReflect(declarations);
  return [...uniforms, ...storage, ...textures, ...samplers]
    .sort((a, b) => a.binding - b.binding)
    .map((variable) =>
      uniforms.includes(variable)
        ? uniformBinding(variable, layout, blame)
        : { name: variable.name, kind: resourceKind(variable) },
    );
}

function resourceKind({ type, access }: VariableInfo): Exclude<Binding['kind'], 'uniform'> {
  if (type.name === 'sampler') return 'sampler';
  if (type.name === 'texture_storage_2d') return 'outputTexture';
  if (type.name === 'texture_multisampled_2d') return 'depthTexture';
  if (type.name === 'texture_2d' && type.getTypeName().includes('u32')) return 'uintTexture';
  if (type.name.startsWith('texture')) return 'floatTexture';
  return access === 'read_write' ? 'outputBuffer' : 'buffer';
}

function uniformBinding({ name, size, members }: VariableInfo, layout: Layout, blame: Blame): Binding {
  if (!members) throw blame(`The uniform \`${name}\` must be a struct. Make it a field of one.`);
  const fields = members.map((member) => field(member, blame));
  return {
    name,
    kind: 'uniform',
    bytes: Math.ceil(size / 16) * 16,
    fields: layout === 'wgsl' ? fields : packed(fields),
  };
}

function packed(fields: readonly Field[]): Field[] {
  let end = 0;
  return fields.map((field) => {
    const alignment = field.length > 2 ? 4 : field.length;
    const word = Math.ceil(end / alignment) * alignment;
    end = word + field.length;
    return { ...field, word };
  });
}

function field({ name, type, offset }: MemberInfo, blame: Blame): Field {
  const match = PORTABLE_TYPE.exec(type.getTypeName());
  if (!match) {
    throw blame(
      `The uniform field \`${name}\` is a ${type.getTypeName()}. Use f32, i32, u32, a vector such as vec3f, mat4x4f, or an array of vec4f.`,
    );
  }
  const scalar = (match[1] ?? match[2] ?? match[3] ?? match[4]) as Field['scalar'];
  return { name, word: offset / 4, scalar, length: countNumbers(match[0]) };
}

/** From the name, since the size that reflection gives a type takes in any `@size` on its field. */
function countNumbers(type: string): number {
  const dimensions = type.replace(/^[fiu]32$/, '').match(/\d+/g) ?? [];
  return dimensions.reduce((product, dimension) => product * Number(dimension), 1);
}
