// Follows GPU objects from outside the engine.
import { vi } from 'vitest';
import { cdp } from 'vitest/browser';

export function after({ prototype }, name, note) {
  const original = prototype[name];
  return vi.spyOn(prototype, name).mockImplementation(function (...rest) {
    const result = original.apply(this, rest);
    note(this, result, ...rest);
    return result;
  });
}

/** Returns a function that counts the objects that were made and not destroyed. */
export function trackLiveObjects() {
  const owners = new Map();
  const created = (owner, object) => owners.set(object, owner);
  const destroyed = (object) => {
    for (const [held, owner] of owners) if (held === object || owner === object) owners.delete(held);
  };
  for (const name of ['createBuffer', 'createTexture']) after(GPUDevice, name, created);
  for (const type of [GPUBuffer, GPUTexture, GPUDevice]) after(type, 'destroy', destroyed);
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'Program', 'Shader']) {
    after(WebGL2RenderingContext, `create${kind}`, created);
    after(WebGL2RenderingContext, `delete${kind}`, (_gl, _result, object) => destroyed(object));
  }
  return () => [...owners.values()].filter((owner) => !owner.isContextLost?.()).length;
}

/** Counts programs and pipelines. A WebGPU pipeline cannot be destroyed, so it is live until it is collected. */
export function trackPipelines() {
  const pipelines = [];
  const programs = new Map();
  const spies = ['createComputePipelineAsync', 'createRenderPipelineAsync'].map((name) =>
    after(GPUDevice, name, (_device, made) => made.then((pipeline) => pipelines.push(new WeakRef(pipeline)))),
  );
  after(WebGL2RenderingContext, 'createProgram', (_gl, program) => programs.set(program, true));
  after(WebGL2RenderingContext, 'deleteProgram', (_gl, _result, program) => programs.set(program, false));
  return {
    created: () => pipelines.length + programs.size,
    async live() {
      // A spy remembers what it returned.
      for (const spy of spies) spy.mockClear();
      await cdp().send('HeapProfiler.collectGarbage');
      return (
        pipelines.filter((pipeline) => pipeline.deref()).length +
        [...programs.values()].filter(Boolean).length
      );
    },
  };
}
