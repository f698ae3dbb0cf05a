import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cameraFromMatrix, checkOutsideCamera } from '../../src/model/outside-camera.ts';
import { defaultValues } from '../../src/model/params.ts';
import { planet } from '../../src/scenes/index.ts';
import { describeBody } from '../../src/scenes/planet/body.ts';
import { footing } from '../../src/scenes/planet/terrain.ts';
import { cameraOver, pointOfCell, referenceGround } from '../support/planet-reference.js';
import { chunks, distance, dot, plus, project, scaled, unit } from '../support/reference.js';

const between = (min, max) =>
  fc.integer({ min: 0, max: 1000 }).map((share) => min + ((max - min) * share) / 1000);
const anyDirection = fc
  .tuple(between(-1, 1), between(-1, 1), between(-1, 1))
  .filter((v) => Math.hypot(...v) > 0.1);
const anyView = fc.record({
  params: fc.record({
    kind: fc.constantFrom('earth', 'asteroid'),
    seed: fc.nat(),
    displacement: fc.oneof(fc.constant(0.12), between(0, 0.45)),
    farRelief: fc.constant(1),
  }),
  direction: anyDirection,
  height: between(-5.1, 0.6).map((power) => 10 ** power),
  lens: fc.record({ dip: between(0, 90), heading: between(0, 6.28), fieldOfView: between(35, 60) }),
});

/** What a frame of 720 rows draws, unless it has other `rows`. */
function select({ params: changes, direction, height, lens, rows = 720 }) {
  const params = { ...defaultValues(planet.params), ...changes };
  const body = describeBody(params);
  const { radius } = footing(body, direction, 24, body.seaLevel);
  const outside = cameraOver(scaled(unit(direction), radius), height, lens);
  const sight = { camera: cameraFromMatrix(checkOutsideCamera(outside), [0, 0, 0]), height: rows };
  const picture = planet.describe(params);
  const tiles = chunks(new Uint32Array(picture.tables.tiles.recordsAt(0, sight).buffer), 4);
  const keys = new Set(tiles.map(([x, y, level]) => `${x / 8} ${y / 8} ${level}`));
  return {
    body,
    tiles,
    eye: outside.eye,
    matrix: checkOutsideCamera(outside),
    facts: picture.factsAt(0, sight),
    detail: picture.animate(0, 1, sight).detail,
    /** Of the tiles that hold a cell of the finest level. */
    levelsAt: ([x, y]) =>
      Array.from({ length: 25 }, (_, level) => level).filter((level) =>
        keys.has(`${x >> (27 - level)} ${y >> (27 - level)} ${level}`),
      ),
  };
}

function cellOfPoint([x, y, z]) {
  return [x, z].map((value) =>
    Math.min(Math.floor(value - Math.sign(value) * Math.min(y, 0)) + 2 ** 24, 2 ** 25 - 1),
  );
}

test('the ground that the CPU knows is that of the rule', () => {
  const anyCell = fc.tuple(fc.nat(2 ** 25), fc.nat(2 ** 25));
  fc.assert(
    fc.property(anyView, anyCell, ({ params }, cell) => {
      const point = pointOfCell(cell, 24);
      const position = referenceGround(params)(point);
      const found = footing(describeBody({ ...defaultValues(planet.params), ...params }), position);
      expect(Math.abs(found.radius - Math.hypot(...position))).toBeLessThan(1e-12);
      expect(distance(found.point, point)).toBeLessThan(1e-3);
    }),
  );
});

test('at any height a frame has at most 1.5 million triangles, of a few pixels beneath the eye', () => {
  fc.assert(
    fc.property(anyView, (view) => {
      const { facts, tiles, body } = select({ ...view, lens: { ...view.lens, dip: 90 } });
      expect(select(view).facts.triangles).toBeLessThanOrEqual(1.5e6);
      // A tile of level 20 has room for 64 trees. Finer ones have fewer, each with a shadow.
      const quads = tiles.map(([, , level]) => (level < 20 ? 0 : ([64, 32, 8][level - 20] ?? 2)));
      const trees = view.params.kind === 'earth' ? 2 * quads.reduce((sum, count) => sum + count, 0) : 0;
      expect(facts).toEqual({ triangles: 128 * tiles.length + trees, finestLevel: tiles[0][2] });
      const edge = (1.8 * footing(body, view.direction, 24, body.seaLevel).radius) / 2 ** facts.finestLevel;
      const pixels = (edge / view.height) * (360 / Math.tan((view.lens.fieldOfView * Math.PI) / 360));
      expect(pixels).toBeGreaterThan(1.5);
      expect(pixels).toBeLessThan(facts.finestLevel < 24 ? 10 : 16);
    }),
    { numRuns: 30 },
  );
});

test('all ground that can be seen is in exactly one tile', () => {
  let seen = 0;
  fc.assert(
    fc.property(anyView, fc.array(anyDirection, { minLength: 180, maxLength: 180 }), (view, steps) => {
      const { body, eye, matrix, levelsAt } = select(view);
      const groundToward = (direction) =>
        scaled(unit(direction), footing(body, direction, 24, body.seaLevel).radius);
      for (const [i, step] of steps.entries()) {
        const position = groundToward(
          plus(unit(eye), step, Math.min(view.height * 1.25 ** (i % 60), 2 ** (1 - (i % 5)))),
        );
        if (!project(matrix, position, 1, 1)?.every((share) => share > 0 && share < 1)) continue;
        const isHidden = [0.02, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.98].some((share) => {
          const passed = plus(position, plus(eye, position, -1), share);
          return Math.hypot(...passed) < Math.hypot(...groundToward(passed));
        });
        if (isHidden) continue;
        seen++;
        expect(levelsAt(cellOfPoint(footing(body, position).point))).toHaveLength(1);
      }
    }),
    { numRuns: 30 },
  );
  expect(seen).toBeGreaterThan(100);
});

test('what is behind the eye or over the horizon is left out', () => {
  const view = { params: { displacement: 0.01 }, direction: [0.3, 0.5, 0.8], height: 1e-3, lens: { dip: 5 } };
  const { tiles, body, eye, matrix } = select(view);
  const positionOf = referenceGround(body);
  const centres = tiles.map(([x, y, level]) => unit(positionOf(pointOfCell([x + 4, y + 4], level))));
  expect(centres.length).toBeGreaterThan(200);
  // The horizon of the sea is 0.044 radians away.
  expect(Math.max(...centres.map((centre) => distance(centre, unit(eye))))).toBeLessThan(0.2);
  const ahead = unit([matrix[3], matrix[7], matrix[11]]);
  expect(Math.min(...centres.map((centre) => dot(plus(centre, unit(eye), -1), ahead)))).toBeGreaterThan(
    -0.01,
  );
});

test('where two levels meet, the finer has slid all the way and the coarser has not begun', () => {
  let borders = 0;
  const extremes = fc.record({ rows: fc.constantFrom(1, 720, 4000), aspect: fc.constantFrom(1, 12) });
  fc.assert(
    fc.property(anyView, extremes, (view, { rows, aspect }) => {
      const { tiles, detail, levelsAt } = select({ ...view, rows, lens: { ...view.lens, aspect } });
      const share = (point, level) =>
        Math.hypot(distance(point, detail.nadir), detail.height) / detail.range / 2 ** (24 - level);
      const faults = [];
      for (const [x, y, level] of tiles.filter((_, i) => i % 7 === 0)) {
        for (const [right, down] of [
          [0, 0],
          [1, 0],
          [0, 1],
          [1, 1],
        ]) {
          const corner = [x + 8 * right, y + 8 * down];
          const point = pointOfCell(corner, level);
          const beyond = [right, down].map((side, axis) => corner[axis] * 2 ** (24 - level) + side - 1);
          const [other = level] = levelsAt(beyond);
          if (other >= level) continue;
          borders++;
          if (other < level - 1 || share(point, level) < 0.99 || share(point, other) > 0.7)
            faults.push(corner);
        }
      }
      expect(faults).toEqual([]);
    }),
    { numRuns: 30 },
  );
  expect(borders).toBeGreaterThan(100);
});
