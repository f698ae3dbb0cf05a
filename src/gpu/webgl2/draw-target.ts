import type { DrawTarget } from '../backend.ts';
import type { Webgl2Backend } from './backend.ts';

export function createDrawTarget(
  backend: Webgl2Backend,
  width: number,
  height: number,
  isFlat: boolean,
): DrawTarget {
  const { gl } = backend;
  const samples = isFlat ? undefined : backend.memory.multisampled(width, height);
  const resolved = backend.createTexture(width, height, 'rgba8unorm');
  return {
    clear: () => backend.clear(samples ?? resolved),
    draw: (shader, surface, inputs, vertices) =>
      backend.draw(shader, surface, samples ?? resolved, inputs, vertices),
    resolve() {
      if (!samples) return resolved;
      backend.aim(resolved);
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, samples.framebuffer);
      gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
      return resolved;
    },
    dispose() {
      samples?.dispose();
      resolved.dispose();
    },
  };
}
