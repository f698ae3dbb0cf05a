import { WebIO } from '@gltf-transform/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { framing } from '../../src/model/camera.ts';
import { integer } from '../../src/model/params.ts';
import { planet, swarm } from '../../src/scenes/index.ts';
import { cratersUniform, radiusBound, stretchOf } from '../../src/scenes/landform.ts';
import { ASTEROID_PRESETS } from '../../src/scenes/planet/asteroid.ts';
import { craterFieldOf } from '../../src/scenes/planet/craters.ts';
import dents from '../shaders/dents.wgsl?reader';
import { anyLandform } from '../support/landforms.js';
import { chunks, distance, dot, plus, scaled } from '../support/reference.js';
import { BACKENDS, borrow, countOf, differences, largest, mean, pixelsOf } from './harness.js';
import { crossOf, expectClosed, meshOf } from './mesh.js';

const radiusOf = (point) => Math.hypot(...point);
const tiny = { width: 16, height: 16 };

const dentScene = {
  name: 'dents',
  params: { ...planet.params, level: integer({ default: 0, min: 0, max: 24 }) },
  describe: (values) => ({
    uniforms: { trial: { level: values.level }, craters: cratersUniform(values) },
    rig: framing([1, 1, 1]),
    readers: { dents: { shader: dents, records: 500, components: 4, parts: 2 } },
  }),
};

describe.each(BACKENDS)('%s', (backend) => {
  test('a numbered level is the bare one with its craters, stretched, closed and facing outward', async () => {
    const { engine } = await borrow(backend, { kind: 'asteroid', level: 5 }, { scene: planet, ...tiny });
    await fc.assert(
      fc.asyncProperty(anyLandform, async (landform) => {
        await engine.set({ ...landform, craters: 0, elongation: 0 });
        const bare = chunks(await engine.read('positions'), 3);
        await engine.set(landform);
        const mesh = await meshOf(engine);
        const [field, stretch] = [craterFieldOf(landform), stretchOf(landform)];
        const errors = bare.map((point, i) => {
          const moved = scaled(point, 1 + field.liftAt(point, 5) / radiusOf(point));
          return distance(
            mesh.positions[i],
            moved.map((value, axis) => value * stretch[axis]),
          );
        });
        expect(largest(errors)).toBeLessThan(1e-6);
        expect(largest(mesh.positions.map(radiusOf))).toBeLessThan(radiusBound(landform) + 1e-6);

        const sums = mesh.positions.map(() => [0, 0, 0]);
        for (const corners of mesh.triangles) {
          const area = crossOf(mesh, corners);
          for (const corner of corners) sums[corner] = plus(sums[corner], area);
        }
        const facesInward = (corners) => dot(crossOf(mesh, corners), mesh.positions[corners[0]]) <= 0;
        expect(countOf(mesh.triangles, facesInward)).toBe(0);
        expect(
          largest(sums.map((sum, i) => distance(scaled(sum, 1 / radiusOf(sum)), mesh.normals[i]))),
        ).toBeLessThan(1e-3);
      }),
      { numRuns: 4 },
    );
    expectClosed(await meshOf(engine));
  });

  test.each([
    { seed: 1, level: 8, elongation: 0 },
    { seed: 2, level: 24, elongation: 0 },
    { seed: 3, level: 24, elongation: 1 },
  ])('craters of every size are those of the CPU, and their slope is their gradient: %j', async (rock) => {
    const { engine } = await borrow(backend, { ...rock, craters: 0.8 }, { scene: dentScene, ...tiny });
    const field = craterFieldOf(engine.params);
    const liftAt = (place) => field.liftAt(place, rock.level);
    const trials = chunks(chunks(await engine.read('dents'), 4), 2).map(([place, dent]) => {
      const at = place.slice(0, 3);
      const gradient = [0, 1, 2].map((axis) => {
        const step = at.map((_, i) => (i === axis ? 1e-10 : 0));
        return (liftAt(plus(at, step)) - liftAt(plus(at, step, -1))) / 2e-10;
      });
      return {
        gradient,
        liftError: Math.abs(dent[3] - liftAt(at)),
        slopeError: distance(dent.slice(0, 3), gradient),
      };
    });
    expect(mean(trials.map(({ gradient }) => radiusOf(gradient)))).toBeGreaterThan(0.2);
    expect(largest(trials.map(({ liftError }) => liftError))).toBeLessThan(5e-7);
    // A stretched place is rounded to a hundredth of the smallest crater's radius.
    expect(largest(trials.map(({ slopeError }) => slopeError))).toBeLessThan(
      rock.elongation > 0 ? 0.1 : 0.002,
    );
  });

  test("the swarm's markers clear the highest point of every preset by their altitude", async () => {
    const { engine } = await borrow(backend, { kind: 'asteroid', level: 0 }, { scene: planet, ...tiny });
    for (const { kind, colour, ...rock } of Object.values(ASTEROID_PRESETS)) {
      await engine.show(planet, { ...rock, kind, level: 6 });
      const peak = largest(chunks(await engine.read('positions'), 3).map(radiusOf));
      await engine.show(swarm, { ...rock, mode: 'orbit', level: 6, count: 100, altitude: 0.01 });
      const clearances = chunks(await engine.read('positions'), 3).map((point) => radiusOf(point) - peak);
      expect(largest(clearances.map((clearance) => Math.abs(clearance - 0.01)))).toBeLessThan(5e-6);
    }
  });
});

test('a material or a palette colours an asteroid, and the back ends draw it alike', async () => {
  const pictures = [];
  for (const backend of BACKENDS) {
    const { engine, canvas } = await borrow(backend, ASTEROID_PRESETS.ember, {
      scene: planet,
      width: 64,
      height: 64,
    });
    const draw = async () => {
      await engine.renderAt(0);
      return pixelsOf(canvas());
    };
    const redness = (pixels) => mean(chunks(pixels, 4).map(([red, , blue]) => red - blue));
    pictures.push(await draw());
    expect(redness(pictures.at(-1))).toBeGreaterThan(8);
    await engine.set({ material: 'ice' });
    expect(redness(await draw())).toBeLessThan(0);
    await engine.setLook({ palette: ['red', 'orange'] });
    expect(redness(await draw())).toBeGreaterThan(8);
  }
  expect(mean(differences(...pictures))).toBeLessThan(1);
});

test('a GLB takes the material, or the palette', async () => {
  const { engine } = await borrow(
    BACKENDS[0],
    { ...ASTEROID_PRESETS.ember, level: 2 },
    { scene: planet, ...tiny },
  );
  const strongestChannels = async () => {
    const document = await new WebIO().readBinary(
      new Uint8Array(await (await engine.export('glb')).arrayBuffer()),
    );
    const colours = document.getRoot().listMeshes()[0].listPrimitives()[0].getAttribute('COLOR_0');
    const strongest = ([red, green, blue]) => [red, green, blue].indexOf(Math.max(red, green, blue));
    return [...new Set(chunks(colours.getArray(), colours.getElementSize()).map(strongest))];
  };
  expect(await strongestChannels()).toEqual([0]);
  await engine.setLook({ palette: ['green', 'lime'] });
  expect(await strongestChannels()).toEqual([1]);
});
