import type { Inputs, Texture, UniformValues } from './backend.ts';
import type { Binding, UniformBinding } from './shader.ts';

/** What every WebGPU device and WebGL2 context allows one shader, the renderer's own inputs included. */
export const INPUT_LIMITS = { uniforms: 12, uniformBytes: 16_384, textures: 16 };

/** A scene's inputs, under keys that cannot collide with the renderer's. */
export function sceneInputs(
  uniforms: Readonly<Record<string, UniformValues>> = {},
  tables: Readonly<Record<string, Texture>> = {},
): Inputs {
  const inputs: Record<string, Inputs[string]> = {};
  for (const [name, values] of Object.entries(uniforms)) inputs[`uniform ${name}`] = values;
  for (const [name, texture] of Object.entries(tables)) inputs[`table ${name}`] = texture;
  return inputs;
}

export function inputFor({ name, kind, file }: Binding, inputs: Inputs): Inputs[string] {
  const input = inputs[file ? `${kind === 'uniform' ? 'uniform' : 'table'} ${name}` : name];
  if (!input) throw new Error(`A shader needs the input "${name}".`);
  return input;
}

/** Memory in which uniforms are laid out as the shader compiler reflected them. */
export class UniformWriter {
  readonly words: Uint32Array<ArrayBuffer>;
  private readonly floats: Float32Array;

  constructor(bytes: number) {
    this.words = new Uint32Array(bytes / 4);
    this.floats = new Float32Array(this.words.buffer);
  }

  write(binding: UniformBinding, inputs: Inputs, byteOffset: number): void {
    const values = inputFor(binding, inputs) as UniformValues;
    for (const { name, word, scalar } of binding.fields) {
      const value = values[name];
      if (value === undefined) throw new Error(`A shader needs the value "${binding.name}.${name}".`);
      // A negative integer wraps to the bits of its i32.
      const view = scalar === 'f' ? this.floats : this.words;
      if (typeof value === 'object') view.set(value, byteOffset / 4 + word);
      else view[byteOffset / 4 + word] = Number(value);
    }
  }
}
