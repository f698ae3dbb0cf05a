import type { DepthUse, DrawTarget } from '../backend.ts';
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

  let loadOp: GPULoadOp = 'clear';
  const nextPass = (resolveTarget?: GPUTextureView): GPURenderPassDescriptor => {
    const pass: GPURenderPassDescriptor = {
      colorAttachments: [{ view: (colour ?? resolved).binding, resolveTarget, loadOp, storeOp: 'store' }],
      depthStencilAttachment: depth && {
        view: depth.binding,
        depthLoadOp: loadOp,
        depthClearValue: 0,
        depthStoreOp: 'store',
      },
    };
    loadOp = 'load';
    return pass;
  };

  return {
    clear() {
      loadOp = 'clear';
    },
    draw(shader, surface, inputs, vertices) {
      commands.draw(pipelines.get(shader, surface), inputs, nextPass(), vertices);
    },
    resolve() {
      if (colour) commands.encoder.beginRenderPass(nextPass(resolved.binding)).end();
      // With nothing drawn, the clearing is still to do.
      else if (loadOp === 'clear') commands.encoder.beginRenderPass(nextPass()).end();
      return { colour: resolved, depth };
    },
    dispose() {
      for (const texture of [colour, depth, resolved]) texture?.dispose();
    },
  };
}
