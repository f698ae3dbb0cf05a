import type { DepthUse, DrawTarget } from '../backend.ts';
import { IndexBuffers } from '../index-buffers.ts';
import type { Commands } from './commands.ts';
import type { Destination, Memory } from './memory.ts';

export function createDrawTarget(
  gl: WebGL2RenderingContext,
  memory: Memory,
  commands: Commands,
  width: number,
  height: number,
  depthUse: DepthUse,
): DrawTarget {
  const samples = depthUse === 'none' ? undefined : memory.multisampled(width, height);
  const colour = memory.target(width, height, 'rgba8unorm');
  // A shader cannot read a multisampled buffer, so one sample of each pixel is copied here.
  const depth = depthUse === 'read' ? memory.target(width, height, 'depth32float') : undefined;
  const indexBuffers = new IndexBuffers((indices) => memory.indexBuffer(indices));

  const blit = (from: Destination, to: Destination, buffer: GLbitfield): void => {
    commands.aim(to);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from.framebuffer);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, buffer, gl.NEAREST);
  };

  // A tile GPU keeps the samples on its chip if it knows that they are not needed again.
  const discard = ({ framebuffer }: Destination, attachments: GLenum[]): void => {
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.invalidateFramebuffer(gl.FRAMEBUFFER, attachments);
  };

  // Clearing waits for the first draw, or a submission between the two would store what was cleared.
  let mustClear = true;
  const begin = (): Destination => {
    if (mustClear) commands.clear(samples ?? colour);
    mustClear = false;
    return samples ?? colour;
  };

  return {
    clear() {
      indexBuffers.sweep();
      mustClear = true;
    },
    draw(shader, surface, inputs, vertices, indices) {
      if (indices)
        commands.drawIndexed(shader, surface, begin(), inputs, vertices, indexBuffers.get(indices).buffer);
      else commands.draw(shader, surface, begin(), inputs, vertices);
    },
    resolve() {
      begin();
      if (!samples) return { colour };
      // Before the first copy, which may end the GPU's pass.
      if (!depth) discard(samples, [gl.DEPTH_ATTACHMENT]);
      blit(samples, colour, gl.COLOR_BUFFER_BIT);
      if (depth) blit(samples, depth, gl.DEPTH_BUFFER_BIT);
      discard(samples, [gl.COLOR_ATTACHMENT0, gl.DEPTH_ATTACHMENT]);
      return { colour, depth };
    },
    dispose() {
      for (const resource of [samples, colour, depth, indexBuffers]) resource?.dispose();
    },
  };
}
