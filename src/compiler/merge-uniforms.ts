import type { Binding } from '../gpu/shader.ts';
import { uniformBlocks } from '../gpu/uniform-blocks.ts';
import type { Syntax } from './syntax.ts';
import { applyEdits } from './text.ts';

/** Numbers the inputs of a linked module, and makes its uniforms members of blocks, which are all that WebGPU then binds. */
export function mergeUniforms(syntax: Syntax, bindings: readonly Binding[]): string {
  const wgsl = syntax.source;
  const inputs = syntax.inputs();
  const uses = syntax.usesOfGlobals();
  let prefix = 'uniforms';
  while (wgsl.includes(prefix)) prefix += '_x';

  const edits = syntax.bindingNumbers().filter((_, slot) => bindings[slot].kind !== 'uniform');
  let declarations = '';
  for (const { slot, members } of uniformBlocks(bindings)) {
    const block = `${prefix}${slot}`;
    declarations += `\nstruct ${block}_Block {\n`;
    for (const { binding, alignment } of members) {
      const { start, end, name, type } = inputs[bindings.indexOf(binding)];
      declarations += `  @align(${alignment}) ${name}: ${type},\n`;
      edits.push({ start, end, text: '' });
      for (const use of uses.get(name) ?? []) edits.push({ ...use, text: `${block}.${name}` });
    }
    declarations += `}\n@group(0) @binding(${slot}) var<uniform> ${block}: ${block}_Block;\n`;
  }
  return applyEdits(wgsl, edits) + declarations;
}
