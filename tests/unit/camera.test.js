import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cameraAt, framing, viewHeight } from '../../src/model/camera.ts';
import { DEFAULT_ORBIT, panned, turned } from '../../src/model/orbit.ts';
import { defaultValues } from '../../src/model/params.ts';
import { homeOrbit } from '../../src/model/scene.ts';
import { coaster } from '../../src/scenes/index.ts';
import { project } from '../support/reference.js';

const home = DEFAULT_ORBIT;
const cameraFor = (orbit, radii, aspect) => cameraAt(framing(radii)(orbit, aspect), aspect);
const between = (min, max) => fc.double({ min, max, noNaN: true });

test('the default camera just fits any ellipsoid in any window', () => {
  fc.assert(
    fc.property(
      fc.tuple(between(0.5, 3), between(0.5, 3), between(0.5, 3)),
      between(0.3, 4),
      (radii, aspect) => {
        const { viewProjection } = cameraFor(home, radii, aspect);
        let furthest = 0;
        for (let i = 0; i < 2000; i++) {
          const y = (i + 0.5) / 1000 - 1;
          const ring = Math.sqrt(1 - y * y);
          const point = [ring * Math.cos(i * 2.4), y, ring * Math.sin(i * 2.4)].map(
            (v, axis) => v * radii[axis],
          );
          furthest = Math.max(furthest, ...project(viewProjection, point, 2, 2).map((v) => Math.abs(v - 1)));
        }
        expect(furthest).toBeLessThan(1.0001);
        expect(furthest).toBeGreaterThan(0.95);
      },
    ),
  );
});

test('a pan moves the scene with the pointer from any angle, straight down included', () => {
  fc.assert(
    fc.property(between(-900, 900), between(-200, 200), (yaw, pitch) => {
      const orbit = turned(home, yaw, pitch);
      const unit = viewHeight(cameraFor(orbit, [1, 1, 1], 1)) / 100;
      const { viewProjection } = cameraFor(panned(orbit, -20 * unit, 10 * unit), [1, 1, 1], 1);
      expect(project(viewProjection, [0, 0, 0], 100, 100)).toEqual([
        expect.closeTo(70, 2),
        expect.closeTo(60, 2),
      ]);
    }),
  );
});

test("the coaster's overview holds all of any track, in any window", () => {
  const anyPoint = fc.tuple(...[300, 40, 300].map((most) => fc.integer({ min: -most, max: most })));
  const anyPoints = fc.uniqueArray(anyPoint, { minLength: 2, maxLength: 5, selector: String });
  fc.assert(
    fc.property(anyPoints, between(0.4, 3), (points, aspect) => {
      const params = { ...defaultValues(coaster.params), view: 'overview', path: { points, closed: false } };
      const pose = coaster.describe(params).rig(homeOrbit(coaster, params), aspect, 0);
      const { viewProjection } = cameraAt(pose, aspect);
      const offsets = points.flatMap((point) =>
        project(viewProjection, point, 2, 2).map((v) => Math.abs(v - 1)),
      );
      expect(Math.max(...offsets)).toBeLessThan(0.95);
    }),
    { numRuns: 40 },
  );
});
