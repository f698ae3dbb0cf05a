import type { DepthUse, DrawTarget } from '../backend.ts';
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

  const blit = (from: Destination, to: Destination, buffer: GLbitfield): void => {
    commands.aim(to);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from.framebuffer);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, buffer, gl.NEAREST);
  };

  return {
    clear: () => commands.clear(samples ?? colour),
    draw: (shader, surface, inputs, vertices) =>
      commands.draw(shader, surface, samples ?? colour, inputs, vertices),
    resolve() {
      if (samples) blit(samples, colour, gl.COLOR_BUFFER_BIT);
      if (samples && depth) blit(samples, depth, gl.DEPTH_BUFFER_BIT);
      return { colour, depth };
    },
    dispose() {
      for (const target of [samples, colour, depth]) target?.dispose();
    },
  };
}
