import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mat4n, vec3n } from 'wgpu-matrix';
import { DEFAULT_ORBIT } from '../../src/model/orbit.ts';
import { defaultValues } from '../../src/model/params.ts';
import { toroid } from '../../src/scenes/index.ts';
import { dragObject, objectRotation } from '../../src/scenes/toroid/placement.ts';
import { arrangeSculpture } from '../../src/scenes/toroid/sculpture.ts';
import { distance, plus } from '../support/reference.js';
import { anyShape, depthOf, norm, pointAt } from '../support/toroid.js';

const defaults = defaultValues(toroid.params);
const angles = (count) => Array.from({ length: count }, (_, i) => (2 * Math.PI * i) / count);
const surfaceOf = (shape) => angles(24).flatMap((u) => angles(72).map((v) => pointAt(shape, u, v)));
const seenFrom = (frame, place) => mat4n.multiply(mat4n.inverse(frame), place);

/** How many pairs are linked: the core of one passes once through the hole of the other. */
function linksOf(shape) {
  const places = arrangeSculpture(shape);
  const core = angles(360).map((v) => pointAt({ ...shape, e1: 1, rz: 0 }, Math.PI / 2, v + 0.001));
  const isLinked = (a, b) => {
    const path = core.map((point) => vec3n.transformMat4(point, seenFrom(a, b)));
    const crossings = path.filter(
      ([x, y, z], i) => z * path.at(i - 1)[2] < 0 && norm(x / shape.rx, y / shape.ry, shape.e2) < shape.hole,
    );
    return crossings.length === 1;
  };
  return places.flatMap((a, i) => places.slice(0, i).filter((b) => isLinked(a, b))).length;
}

test('no two toroids of a sculpture touch, and the camera stays outside them all', () => {
  fc.assert(
    fc.property(anyShape, (shape) => {
      const places = arrangeSculpture(shape);
      const surface = surfaceOf(shape);
      expect(places.length).toBeGreaterThanOrEqual(3);
      for (const [i, a] of places.entries()) {
        for (const b of places.toSpliced(i, 1)) {
          const change = seenFrom(a, b);
          expect(surface.some((point) => depthOf(shape, vec3n.transformMat4(point, change)) <= 1)).toBe(
            false,
          );
        }
      }
      const reach = Math.max(
        ...places.flatMap((place) =>
          surface.map((point) => Math.hypot(...vec3n.transformMat4(point, place))),
        ),
      );
      const { rig } = toroid.describe({ ...defaults, ...shape, view: 'flyby' });
      for (let time = 0; time < 36; time += 0.5) {
        expect(Math.hypot(...rig(DEFAULT_ORBIT, 2, time).position)).toBeGreaterThan(1.5 * reach);
      }
    }),
    { numRuns: 150 },
  );
});

test.each([
  [{}, 2],
  [{ e2: 1, hole: 5 }, 4],
  [{ e2: 1, hole: 2.8 }, 2],
  [{ e2: 1, hole: 3.6, rx: 0.5, ry: 3 }, 2],
  [{ hole: 1.5 }, 0],
])('a sculpture of %o has %d links', (shape, links) => {
  expect(linksOf({ ...defaults, ...shape })).toBe(links);
});

test('the flyby is closed, has no jump in acceleration, and never nears the poles', () => {
  const { rig } = toroid.describe({ ...defaults, view: 'flyby' });
  const at = (time) => rig(DEFAULT_ORBIT, 1.5, time).position;
  const step = 0.01;
  const acceleration = (time) =>
    plus(plus(at(time + step), at(time - step)), at(time), -2).map((value) => value / step ** 2);
  for (let time = 1; time < 38; time += step) {
    expect(distance(acceleration(time), acceleration(time + step))).toBeLessThan(0.03);
    expect(Math.abs(at(time)[1]) / Math.hypot(...at(time))).toBeLessThan(0.8);
  }
  expect(distance(at(1), at(37))).toBeLessThan(1e-9);
});

test('a drag turns the object about the axes of the picture, from any pose', () => {
  const angle = fc.oneof(fc.constantFrom(90, -90), fc.integer({ min: -180, max: 180 }));
  fc.assert(
    fc.property(
      fc.record({ rotateX: angle, rotateY: angle, rotateZ: angle }),
      fc.constantFrom(0, 30, 90),
      (pose, right) => {
        const params = { ...defaults, ...pose, drag: 'object' };
        const changes = dragObject(params, {
          kind: 'turn',
          right,
          up: 0,
          orbit: { yaw: 70, pitch: 0 },
          withAlt: false,
        });
        const expected = mat4n.multiply(mat4n.rotationY((right * Math.PI) / 180), objectRotation(params));
        expect(distance(objectRotation(changes), expected)).toBeLessThan(1e-5);
      },
    ),
  );
});

test('the floor touches the lowest point of a toroid or a sculpture, in any pose', () => {
  const angle = fc.integer({ min: -180, max: 180 });
  const anyPose = fc.record({ rotateX: angle, rotateZ: angle, view: fc.constantFrom('free', 'flyby') });
  fc.assert(
    fc.property(anyShape, anyPose, (shape, pose) => {
      const { uniforms, mesh } = toroid.describe({ ...defaults, ...shape, ...pose, moveY: 2 });
      const surface = surfaceOf(shape);
      const heights = mesh.copies.flatMap(({ toWorld }) =>
        surface.map((point) => vec3n.transformMat4(point, toWorld)[1]),
      );
      const gap = (Math.min(...heights) - uniforms.stage.ground) / uniforms.stage.radius;
      expect(gap).toBeGreaterThan(-1e-9);
      expect(gap).toBeLessThan(0.03);
    }),
    { numRuns: 60 },
  );
});
