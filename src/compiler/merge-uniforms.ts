import type { Binding } from '../gpu/shader.ts';
import { uniformBlocks } from '../gpu/uniform-blocks.ts';
import { Syntax } from './syntax.ts';

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Makes the uniforms of a linked module members of its blocks, which are all that WebGPU then binds. */
export function mergeUniforms(wgsl: string, bindings: readonly Binding[]): string {
  const syntax = new Syntax(wgsl, 'linked');
  const inputs = syntax.inputs();
  const uses = syntax.usesOfGlobals();
  let prefix = 'uniforms';
  while (wgsl.includes(prefix)) prefix += '_x';

  const edits: Edit[] = [];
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

function applyEdits(source: string, edits: readonly Edit[]): string {
  let edited = '';
  let copied = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    edited += source.slice(copied, start) + text;
    copied = end;
  }
  return edited + source.slice(copied);
}
