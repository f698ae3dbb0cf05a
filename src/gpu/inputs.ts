import type { Inputs, UniformValues } from './backend.ts';
import type { Binding, UniformBinding } from './shader.ts';

export function inputFor(binding: Binding, inputs: Inputs): Inputs[string] {
  const input = inputs[binding.name];
  if (!input) throw new Error(`A shader needs the input "${binding.name}".`);
  return input;
}

/** Memory in which uniforms are laid out as the shader plugin reflected them. */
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
