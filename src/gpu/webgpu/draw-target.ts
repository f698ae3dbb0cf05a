import type { DepthUse, DrawTarget } from '../backend.ts';
import { IndexBuffers } from '../index-buffers.ts';
import type { DescribePass } from './commands.ts';
import { TEXTURE } from './flags.ts';
import type { HeldTexture } from './memory.ts';
import { DEPTH_FORMAT, SAMPLES } from './pipelines.ts';
import type { Recorder } from './recorder.ts';

export function createDrawTarget(
  { commands, memory, pipelines }: Recorder,
  width: number,
  height: number,
  depthUse: DepthUse,
): DrawTarget {
  const multisampled = (format: GPUTextureFormat, usage: number): HeldTexture | undefined =>
    depthUse === 'none'
      ? undefined
      : memory.texture({ size: [width, height], format, sampleCount: SAMPLES, usage }, 4);
  const colour = multisampled('rgba8unorm', TEXTURE.ATTACHMENT);
  const depth = multisampled(DEPTH_FORMAT, TEXTURE.ATTACHMENT | (depthUse === 'read' ? TEXTURE.SAMPLED : 0));
  const resolved = memory.image(width, height, 'rgba8unorm');
  const indexBuffers = new IndexBuffers((indices) => memory.indexBuffer(indices));

  let loadOp: GPULoadOp = 'clear';
  // A tile GPU keeps the samples on its chip, unless it is told to store them.
  const describe: DescribePass = (isLast) => {
    const resolves = isLast && colour !== undefined;
    const pass: GPURenderPassDescriptor = {
      colorAttachments: [
        {
          view: (colour ?? resolved).binding,
          resolveTarget: resolves ? resolved.binding : undefined,
          loadOp,
          storeOp: resolves ? 'discard' : 'store',
        },
      ],
      depthStencilAttachment: depth && {
        view: depth.binding,
        depthLoadOp: loadOp,
        depthClearValue: 0,
        depthStoreOp: isLast && depthUse !== 'read' ? 'discard' : 'store',
      },
    };
    loadOp = 'load';
    return pass;
  };

  return {
    clear() {
      // A frame that failed may have left draws waiting.
      commands.interruptSharedPass();
      indexBuffers.sweep();
      loadOp = 'clear';
    },
    draw(shader, surface, inputs, vertices, indices) {
      const buffer = indices && indexBuffers.get(indices).buffer;
      commands.drawInSharedPass(describe, pipelines.get(shader, surface), inputs, vertices, buffer);
    },
    resolve() {
      commands.finishSharedPass(describe);
      return { colour: resolved, depth: depthUse === 'read' ? depth : undefined };
    },
    dispose() {
      for (const resource of [colour, depth, resolved, indexBuffers]) resource?.dispose();
    },
  };
}
