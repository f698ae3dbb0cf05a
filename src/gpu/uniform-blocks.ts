import { INPUT_LIMITS } from './inputs.ts';
import type { Binding, UniformBinding } from './shader.ts';

/** Mesa 22's software Vulkan driver writes out of bounds when a condition reads a fourth uniform buffer. */
const MOST_BLOCKS = 3;

/** What a device binds at once unless it is in compatibility mode. Three of these hold the most that a shader can have. */
export const LARGE_BLOCK_BYTES = 65_536;

/** Uniforms that share one binding on WebGPU, as members of a struct. */
export interface UniformBlock {
  /** The slot of the block's first uniform. */
  readonly slot: number;
  bytes: number;
  readonly members: BlockMember[];
}

interface BlockMember {
  readonly binding: UniformBinding;
  readonly alignment: number;
  readonly offset: number;
}

/** The compiler writes a shader's WGSL by this layout, and the back end fills its buffer by it. */
export function uniformBlocks(bindings: readonly Binding[]): UniformBlock[] {
  const small = fillBlocks(bindings, INPUT_LIMITS.uniformBytes);
  return small.length > MOST_BLOCKS ? fillBlocks(bindings, LARGE_BLOCK_BYTES) : small;
}

function fillBlocks(bindings: readonly Binding[], capacity: number): UniformBlock[] {
  const blocks: UniformBlock[] = [];
  let end = capacity;
  for (const [slot, binding] of bindings.entries()) {
    if (binding.kind !== 'uniform') continue;
    // The largest power of two in a struct's size is a multiple of any alignment that it has.
    const alignment = binding.bytes & -binding.bytes;
    let offset = roundUp(end, alignment);
    if (offset + binding.bytes > capacity) {
      blocks.push({ slot, bytes: 0, members: [] });
      offset = 0;
    }
    end = offset + binding.bytes;
    const block = blocks[blocks.length - 1];
    block.members.push({ binding, alignment, offset });
    block.bytes = roundUp(end, Math.max(...block.members.map((member) => member.alignment)));
  }
  return blocks;
}

function roundUp(bytes: number, alignment: number): number {
  return Math.ceil(bytes / alignment) * alignment;
}
