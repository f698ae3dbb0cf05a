import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cameraFromMatrix, checkOutsideCamera } from '../../src/model/outside-camera.ts';
import { defaultValues } from '../../src/model/params.ts';
import { planet } from '../../src/scenes/index.ts';
import { describeBody } from '../../src/scenes/planet/body.ts';
import { patchKey } from '../../src/scenes/planet/patches/key.ts';
import { castersOf } from '../../src/scenes/planet/shadows/casters.ts';
import { RowStamps } from '../../src/scenes/planet/shadows/stamps.ts';
import { footing } from '../../src/scenes/planet/terrain.ts';
import { cameraOver, pointOfCell } from '../support/planet-reference.js';
import { scaled, unit } from '../support/reference.js';

/** The lattice points that share a triangle with one, found by trying all that are close. */
function neighboursOf(point) {
  const size = (values) => values.reduce((sum, value) => sum + Math.abs(value), 0);
  const steps = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z) => [x, y, z])));
  return steps
    .filter((step) => size(step) === 2)
    .map((step) => point.map((value, axis) => value + step[axis]))
    .filter((other) => size(other) === size(point));
}

test('the casters of a patch hold all the ground within 15 edges of it, also over seams', () => {
  const level = 6;
  const n = 2 ** level;
  const anyCoordinate = fc.oneof(fc.constantFrom(0, n, 2 * n), fc.nat(2 * n));
  const patchOf = (cell) => patchKey(...cell.map((value) => Math.min(value, 2 * n - 1) >> 4), level);
  fc.assert(
    fc.property(fc.tuple(anyCoordinate, anyCoordinate), (cell) => {
      const start = pointOfCell(cell, level).map((value) => value / 2 ** (24 - level));
      const steps = new Map([[String(start), 0]]);
      const reached = [start];
      for (const point of reached) {
        const step = steps.get(String(point));
        for (const next of step < 15 ? neighboursOf(point) : []) {
          if (steps.has(String(next))) continue;
          steps.set(String(next), step + 1);
          reached.push(next);
        }
      }
      const casters = castersOf([patchOf(cell)]);
      const cellOf = ([x, y, z]) => [x, z].map((value) => n + value - (value < 0 ? -1 : 1) * Math.min(y, 0));
      expect(reached.length).toBeGreaterThan(400);
      expect(reached.filter((point) => !casters.has(patchOf(cellOf(point))))).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test('a stamp never stands for two patches or lights in one row, and stays while neither changes', () => {
  const anyFrame = fc.record({
    keys: fc.array(fc.nat(3), { minLength: 4, maxLength: 4 }),
    light: fc.constantFrom('dawn', 'dusk'),
  });
  fc.assert(
    fc.property(fc.array(anyFrame), (frames) => {
      const stamps = new RowStamps();
      const meanings = new Map();
      for (const { keys, light } of frames) {
        const given = [...stamps.update(new Float64Array(keys), light)];
        expect(given.map(Boolean)).toEqual(keys.map(Boolean));
        expect([...stamps.update(new Float64Array(keys), light)]).toEqual(given);
        for (const [row, stamp] of given.entries()) {
          const [name, meaning] = [`${row} ${stamp}`, stamp && `${keys[row]} ${light}`];
          expect(meanings.get(name) ?? meaning).toBe(meaning);
          meanings.set(name, meaning);
        }
      }
    }),
  );
});

function frameOver(changes, height, rows, dip = 15) {
  const params = { ...defaultValues(planet.params), ...changes };
  const body = describeBody(params);
  const up = unit([0.3, 0.5, 0.81]);
  const outside = cameraOver(scaled(up, footing(body, up, 24, body.seaLevel).radius), height, { dip });
  const sight = () => ({ camera: cameraFromMatrix(checkOutsideCamera(outside), [0, 0, 0]), height: rows });
  return { picture: planet.describe(params), sight };
}

test.each([
  ['free', 16],
  ['fly', 0],
])('in a second of the view `%s`, all horizons are found again %d times', (view, times) => {
  const { picture, sight } = frameOver({ view }, 2, 90, 90);
  const oldest = Array.from({ length: 61 }, (_, frame) =>
    Math.min(...picture.tables.horizons.rowKeysAt(604_800 + frame / 60, sight()).filter(Boolean)),
  );
  expect(new Set(oldest).size - 1).toBe(times);
});

test('casters leave a picture of 720 rows all its triangles, down to the ground', () => {
  for (const height of [1, 1e-2, 1e-5]) {
    const [on, off] = [true, false].map((shadows) => {
      const { picture, sight } = frameOver({ shadows }, height, 720);
      return picture.factsAt(0, sight());
    });
    expect(on).toEqual(off);
  }
});
