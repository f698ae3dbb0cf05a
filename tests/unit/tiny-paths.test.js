import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkPath } from '../../src/index.ts';
import { DEFAULT_LOOK } from '../../src/model/look.ts';
import { defaultValues } from '../../src/model/params.ts';
import { applyChanges, describePicture, homeOrbit } from '../../src/model/scene.ts';
import { createFrame } from '../../src/render/frame.ts';
import { rideableScale } from '../../src/scenes/coaster/scale.ts';
import { coaster, swarm } from '../../src/scenes/index.ts';

const digit = fc.integer({ min: -3, max: 3 });
const anyShape = fc.array(fc.tuple(digit, digit, digit), { minLength: 2, maxLength: 5 });
const anyPower = fc.oneof(
  fc.integer({ min: -323, max: 3 }),
  fc.integer({ min: -20, max: 3 }),
  fc.constantFrom(-323, -309, -308, -162, -160),
);
const anyOffset = fc.constantFrom([0, 0, 0], [0, 0, 0], [1e-290, 0, 0], [1, 1, 1], [5e6, 0, 0], [0, 9e11, 0]);

const anyCase = fc
  .tuple(anyShape, anyPower, anyOffset, fc.boolean())
  .map(([shape, power, offset, closed]) => ({
    size: Number(`1e${power}`),
    distance: Math.max(...offset),
    points: shape.map((point) => point.map((value, axis) => offset[axis] + Number(`${value}e${power}`))),
    closed,
  }))
  .filter(({ points }) => new Set(points.map(String)).size > 1);

/** Throws as the engine would. Otherwise all that goes to the GPU must be finite as a float32. */
function expectFinitePicture(scene, changes, recordsOf) {
  const params = applyChanges(scene, defaultValues(scene.params), changes);
  const picture = describePicture(scene, params);
  const view = { picture, orbit: homeOrbit(scene, params), look: DEFAULT_LOOK };
  const { toClip, eye } = createFrame(view, { width: 16, height: 9, pixelRatio: 1 }, 1);
  const lists = [Float32Array.from([...toClip, ...eye, ...picture.origin]), ...recordsOf(picture.tables)];
  expect(lists.every((list) => list.every(Number.isFinite))).toBe(true);
}

/** `mustOpen` says whether a refusal is wrong. */
function expectOpenedOrRefused(open, mustOpen, refusal) {
  try {
    open();
  } catch (error) {
    if (mustOpen) throw error;
    expect(error.message).toMatch(refusal);
  }
}

test('a stream follows a path of any size that float64 can resolve, and refuses the rest', () => {
  const recordsOf = ({ route }) => route.version.map(({ buffer }) => new Float32Array(buffer));
  fc.assert(
    fc.property(anyCase, ({ size, distance, ...path }) =>
      expectOpenedOrRefused(
        () => expectFinitePicture(swarm, { mode: 'stream', path }, recordsOf),
        size > 1e-307 && size > 1e-13 * distance,
        /^The path is too small to draw/,
      ),
    ),
    { numRuns: 150 },
  );
});

test('the coaster rides a path of any size that its scale can reach, and refuses the rest', () => {
  const recordsOf = ({ frames }) => [frames.records];
  fc.assert(
    fc.property(
      anyCase,
      fc.constantFrom('ride', 'chase', 'overview'),
      ({ size, distance, ...path }, view) => {
        const scale = rideableScale(checkPath(path));
        expectOpenedOrRefused(
          () => expectFinitePicture(coaster, { path, scale, view }, recordsOf),
          size > 1e-13 && size > 1e-14 * distance,
          /^The track is too short to ride/,
        );
      },
    ),
    { numRuns: 300 },
  );
});

test("a scale that would put a track beyond float64's reach is refused, and the slider stops short of it", () => {
  const path = checkPath({ points: [0, 0.01].map((y) => [1e12, y, 0]), closed: false });
  const values = { ...defaultValues(coaster.params), path };
  expect(() => coaster.describe({ ...values, scale: 1e4 })).toThrow('too far from the origin');
  expect(coaster.limits(values).scale.max).toBe(990);
});
