import { expect, test } from 'vitest';
import { SPARE_PIPELINES } from '../../src/gpu/pipeline-cache.ts';
import * as scenes from '../../src/scenes/index.ts';
import fill from '../shaders/mesh.wgsl?kernel';
import { RED, sceneWith, tablePicture } from '../support/pictures.js';
import { BACKENDS, start } from './harness.js';
import { trackLiveObjects, trackPipelines } from './live-objects.js';

const VIEWS = [
  [scenes.swarm, { count: 3000 }],
  [scenes.swarm, { count: 30, trail: 0.1 }],
  [scenes.swarm, { mode: 'orbit', count: 3000, level: 2 }],
  [scenes.planet, { level: 3 }],
  [scenes.starfield, { count: 100 }],
  [scenes.toroid, { segments: 8 }],
  [scenes.coaster, { fish: 0, scale: 0.1 }],
];

test.each(BACKENDS)(
  '200 switches of scene and size on %s, and six of back end, leak nothing',
  async (backend) => {
    const liveObjects = trackLiveObjects();
    const { engine, element } = await start(backend, { count: 3000 }, { width: 48, height: 32 });
    const visit = async (view, step) => {
      await engine.show(...view);
      element.style.width = `${20 + (step % 37)}px`;
      await engine.renderAt(step);
    };
    const holdings = async () => {
      await visit(VIEWS[0], 28);
      return [liveObjects(), engine.stats.gpuBytes, element.querySelectorAll('canvas').length];
    };
    const atFirst = await holdings();

    const afterEach100 = [];
    for (let step = 1; step <= 200; step++) {
      await visit(VIEWS[step % VIEWS.length], step);
      if (step % 10 === 0) await engine.read('positions', { count: 1 });
      if (step % 100 === 0) afterEach100.push(await holdings());
    }
    expect(afterEach100[1]).toEqual(afterEach100[0]);

    // Each of these compiles its view's shaders again, so they are of the two lightest.
    for (let step = 0; step < 5; step++) {
      await visit(VIEWS[3 + (step % 2)], step);
      await engine.setBackend(BACKENDS.find((other) => other !== engine.backend));
    }
    await visit(VIEWS[0], 28);
    // A new back end holds no spare programs.
    await engine.setBackend(backend);
    expect(await holdings()).toEqual(atFirst);
    engine.dispose();
    expect(liveObjects()).toBe(0);
  },
);

test.each(BACKENDS)('on %s each shader is compiled once, and old ones are let go', async (backend) => {
  const pipelines = trackPipelines();
  const edited = (number) => {
    const table = (value) => ({
      width: 1,
      height: 1,
      shader: { ...fill, id: `edit ${number}` },
      uniforms: { fill: { value } },
    });
    const copies = Object.fromEntries([1, 2, 3, 4, 5].map((copy) => [`copy${copy}`, table([copy, 0, 0])]));
    return sceneWith({ tables: { ...tablePicture(table(RED)).tables, ...copies } });
  };
  const { engine } = await start(backend, {}, { scene: edited(0), width: 8, height: 8 });
  // The kernel, which six tables ask for at once, and the last pass.
  expect(pipelines.created()).toBe(2);

  const edits = 2 * SPARE_PIPELINES;
  for (let number = 1; number <= edits; number++) await engine.show(edited(number));
  expect(pipelines.created()).toBe(2 + edits);
  await expect.poll(pipelines.live).toBe(2 + SPARE_PIPELINES);
  engine.dispose();
  await expect.poll(pipelines.live).toBe(0);
});
