import { expect, test, vi } from 'vitest';
import * as scenes from '../../src/scenes/index.ts';
import { BACKENDS, start } from './harness.js';

/** Follows every GPU object that holds memory, from outside the engine. */
function trackLiveObjects() {
  const owners = new Map();
  const after = (prototype, name, note) => {
    const original = prototype[name];
    vi.spyOn(prototype, name).mockImplementation(function (...rest) {
      const result = original.apply(this, rest);
      note(this, result, rest[0]);
      return result;
    });
  };
  const created = (owner, object) => owners.set(object, owner);
  const destroyed = (object) => {
    for (const [held, owner] of owners) if (held === object || owner === object) owners.delete(held);
  };
  for (const name of ['createBuffer', 'createTexture']) after(GPUDevice.prototype, name, created);
  for (const { prototype } of [GPUBuffer, GPUTexture, GPUDevice]) after(prototype, 'destroy', destroyed);
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer']) {
    after(WebGL2RenderingContext.prototype, `create${kind}`, created);
    after(WebGL2RenderingContext.prototype, `delete${kind}`, (_gl, _result, object) => destroyed(object));
  }
  return () => [...owners.values()].filter((owner) => !owner.isContextLost?.()).length;
}

test.each(BACKENDS)('200 switches of scene, back end and size from %s leak nothing', async (backend) => {
  const liveObjects = trackLiveObjects();
  const { engine, element } = await start(backend, { count: 3000 }, { width: 48, height: 32 });
  const holdings = async () => {
    await engine.renderAt(1);
    return [liveObjects(), engine.stats.gpuBytes, element.querySelectorAll('canvas').length];
  };
  const before = await holdings();

  const views = [
    [scenes.swarm, { count: 3000 }],
    [scenes.swarm, { count: 30, trail: 0.1 }],
    [scenes.swarm, { mode: 'orbit', count: 3000, level: 2 }],
    [scenes.planet, { level: 3 }],
    [scenes.starfield, { count: 100 }],
    [scenes.toroid, { segments: 8 }],
    [scenes.coaster, { fish: 0, scale: 0.1 }],
  ];
  for (let i = 0; i < 200; i++) {
    await engine.show(...views[i % views.length]);
    element.style.width = `${20 + (i % 37)}px`;
    if (i % 40 === 20) await engine.setBackend(BACKENDS.find((other) => other !== engine.backend));
    await engine.renderAt(i);
    if (i % 10 === 0) await engine.read('positions', { count: 1 });
  }

  await engine.setBackend(backend);
  await engine.show(...views[0]);
  element.style.width = '48px';
  expect(await holdings()).toEqual(before);
  engine.dispose();
  expect(liveObjects()).toBe(0);
});
