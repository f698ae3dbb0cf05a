import type { Stage } from '../backend.ts';
import type { Webgl2Backend } from './backend.ts';

export function createStage(backend: Webgl2Backend, width: number, height: number): Stage {
  const { gl } = backend;
  const samples = backend.memory.multisampled(width, height);
  const resolved = backend.createTexture(width, height, 'rgba8unorm');
  return {
    clear: () => backend.clear(samples),
    draw: (shader, surface, inputs, vertices) => backend.draw(shader, surface, samples, inputs, vertices),
    resolve() {
      backend.aim(resolved);
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, samples.framebuffer);
      gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
      return resolved;
    },
    dispose() {
      samples.dispose();
      resolved.dispose();
    },
  };
}
