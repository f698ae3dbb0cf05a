import type { DrawTarget } from '../backend.ts';
import type { WebgpuBackend } from './backend.ts';
import { DEPTH_FORMAT, SAMPLES } from './pipelines.ts';

export function createDrawTarget(
  backend: WebgpuBackend,
  width: number,
  height: number,
  isFlat: boolean,
): DrawTarget {
  const { commands, memory, pipelines } = backend;
  const formats: GPUTextureFormat[] = isFlat ? [] : ['rgba8unorm', DEPTH_FORMAT];
  const samples = formats.map((format) =>
    memory.texture(
      { size: [width, height], format, sampleCount: SAMPLES, usage: GPUTextureUsage.RENDER_ATTACHMENT },
      4,
    ),
  );
  const resolved = backend.createTexture(width, height, 'rgba8unorm');

  const [colour = resolved, depth] = samples;

  let loadOp: GPULoadOp = 'clear';
  const nextPass = (resolveTarget?: GPUTextureView): GPURenderPassDescriptor => {
    const pass: GPURenderPassDescriptor = {
      colorAttachments: [{ view: colour.binding, resolveTarget, loadOp, storeOp: 'store' }],
      depthStencilAttachment: depth && {
        view: depth.binding,
        depthLoadOp: loadOp,
        depthClearValue: 1,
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
      if (!isFlat) commands.encoder.beginRenderPass(nextPass(resolved.binding)).end();
      return resolved;
    },
    dispose() {
      for (const texture of [...samples, resolved]) texture.dispose();
    },
  };
}
