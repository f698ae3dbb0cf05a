import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planet } from '../../src/scenes/index.ts';
import { bumpSize, radiusBound, stretchOf } from '../../src/scenes/landform.ts';
import { rockParams } from '../../src/scenes/landform-params.ts';
import { vertexTable } from '../../src/scenes/landform-tables.ts';
import { ASTEROID_PRESETS } from '../../src/scenes/planet/asteroid.ts';
import { describeBody } from '../../src/scenes/planet/body.ts';
import { craterFieldOf } from '../../src/scenes/planet/craters.ts';
import { Square } from '../../src/scenes/planet/patches/tree.ts';
import { cratered, footing } from '../../src/scenes/planet/terrain.ts';
import { anyLandform } from '../support/landforms.js';
import { cross, plus, scaled, unit } from '../support/reference.js';

const DEFAULTS = Object.fromEntries(
  Object.entries(planet.params).map(([name, spec]) => [name, spec.default]),
);
const LEVELS = Array.from({ length: 24 }, (_, i) => i + 1);
const BALL = { seed: 1, displacement: 0, roughness: 0.5, craters: 1, elongation: 0 };
const anyPath = fc.array(fc.nat(3), { minLength: 24, maxLength: 24 });

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A square of each level, each within the one before. */
function squaresAlong(landform, [first, ...turns]) {
  const squares = [Square.roots(landform)[first]];
  for (const turn of turns) squares.push(squares.at(-1).children[turn]);
  return squares;
}

/** Spread evenly. */
function directions(count) {
  return Array.from({ length: count }, (_, i) => {
    const y = (2 * i + 1) / count - 1;
    return [Math.sqrt(1 - y * y) * Math.cos(2.399963 * i), y, Math.sqrt(1 - y * y) * Math.sin(2.399963 * i)];
  });
}

test('by default an asteroid is the bare subdivision, whose bumps halve exactly', () => {
  const body = describeBody({ ...DEFAULTS, kind: 'asteroid', level: 3 });
  expect(LEVELS.map((level) => bumpSize(body, level))).toEqual(LEVELS.map((level) => 0.24 / 2 ** level));
  expect([radiusBound(body), body.stretch]).toEqual([1.24, [1, 1, 1]]);
  expect(Object.keys(vertexTable(body).uniforms)).toEqual(['subdivision']);
});

test("an earth ignores an asteroid's shape", () => {
  expect(describeBody({ ...DEFAULTS, craters: 1, elongation: 1, roughness: 0 })).toEqual(
    describeBody(DEFAULTS),
  );
});

test('roughness trades large bumps for small ones, and fine levels still halve', () => {
  const [smooth, rough] = [0, 1].map((roughness) => ({ ...BALL, displacement: 0.2, roughness }));
  expect(bumpSize(rough, 1)).toBeLessThan(bumpSize(smooth, 1) / 2);
  expect(bumpSize(rough, 6)).toBeGreaterThan(5 * bumpSize(smooth, 6));
  for (const landform of [smooth, rough]) {
    expect(sum(LEVELS.map((level) => bumpSize(landform, level)))).toBeCloseTo(0.4, 6);
    expect(bumpSize(landform, 20)).toBe(2 * bumpSize(landform, 21));
  }
});

test("a square's radii hold all its ground at every finer level, within the body's bound, 0 and 2", () => {
  fc.assert(
    fc.property(anyLandform, anyPath, (landform, path) => {
      const squares = squaresAlong(landform, path);
      const escapes = squares.flatMap(({ centre, level: born }) =>
        [born + 1, Math.min(born + 4, 24), 24].flatMap((level) => {
          const { radius } = cratered(landform, centre, level);
          const bounds = [
            { min: 0.01, max: radiusBound(landform) },
            ...squares.slice(0, born + 1).map(({ radii }) => radii),
          ];
          return bounds.filter(({ min, max }) => !(radius >= min - 1e-12 && radius <= max + 1e-12));
        }),
      );
      expect(escapes).toEqual([]);
      expect(radiusBound(landform)).toBeLessThan(2);
    }),
    { numRuns: 200 },
  );
});

test("a square's radii close in as it shrinks", () => {
  const landform = { ...BALL, displacement: 0.12 };
  const paths = fc.sample(anyPath, { numRuns: 60, seed: 1 }).map((path) => squaresAlong(landform, path));
  for (const level of [6, 12, 20]) {
    const heights = paths
      .map((squares) => squares[level])
      .map(({ radii, spread }) => (radii.max - radii.min) / (2 * spread));
    expect(sum(heights) / heights.length).toBeLessThan(5);
  }
});

test('each level from 5 adds craters half as deep as the last, with rims, over a share of the ground', () => {
  for (const level of [8, 14, 19, 24]) {
    const sharesAt = (craters) => {
      const field = craterFieldOf({ ...BALL, craters });
      const lifts = directions(3000).map(
        (up) => (field.liftAt(up, level) - field.liftAt(up, level - 1)) * 2 ** (level - 5),
      );
      expect(Math.min(...lifts)).toBeGreaterThan(-0.1);
      return [(lift) => lift < -0.02, (lift) => lift > 0.005].map(
        (isIn) => lifts.filter(isIn).length / lifts.length,
      );
    };
    const [[bowls, rims], [fewBowls]] = [sharesAt(1), sharesAt(0.25)];
    expect(Math.min(bowls, rims)).toBeGreaterThan(0.025);
    expect(fewBowls / bowls).toBeGreaterThan(0.12);
    expect(fewBowls / bowls).toBeLessThan(0.45);
  }
});

test('no crater is cut off by the side of its cube', () => {
  fc.assert(
    fc.property(anyLandform, (landform) => {
      const field = craterFieldOf(landform);
      const step = 1e-4;
      const lifts = Array.from({ length: 6000 }, (_, i) =>
        field.liftAt(unit([0.3 + i * step, 0.5, 0.81]), 9),
      );
      // A step in the ground would show as a sudden change of slope.
      const bends = lifts.slice(2).map((lift, i) => Math.abs(lift - 2 * lifts[i + 1] + lifts[i]) / step);
      expect(Math.max(...bends)).toBeLessThan(0.5);
    }),
    { numRuns: 10 },
  );
});

test('craters are round on the flank of a long body', () => {
  const landform = { ...BALL, elongation: 1 };
  const [field, stretch] = [craterFieldOf(landform), stretchOf(landform)];
  const liftAt = (point) => {
    const place = unit(point.map((value, axis) => value / stretch[axis]));
    return field.liftAt(place, 16) - field.liftAt(place, 15);
  };
  const steepness = (along) =>
    sum(
      directions(6000).map(([x, , z]) => {
        const point = [0.05 * x, stretch[1], 0.02 * z];
        return Math.abs(liftAt(plus(point, along, 1e-7)) - liftAt(point));
      }),
    );
  const along = [1, 0, 0];
  expect(steepness(along) / steepness(cross(along, [0, 1, 0]))).toBeCloseTo(1, 1);
});

test('a footing is on the floor of a crater, and on its rim', () => {
  const field = craterFieldOf(BALL);
  const places = directions(500).sort((a, b) => field.liftAt(a, 24) - field.liftAt(b, 24));
  const [floor, rim] = [places[0], places.at(-1)].map((up) => footing(BALL, scaled(up, 3)).radius);
  expect(floor).toBeLessThan(0.94);
  expect(rim).toBeGreaterThan(1.015);
  expect(floor).toBeCloseTo(1 + field.liftAt(places[0], 24), 7);
});

test('a preset sets all that its rock depends on', () => {
  const names = ['kind', 'colour', 'seed', 'displacement', ...Object.keys(rockParams)].sort();
  for (const [name, preset] of Object.entries(ASTEROID_PRESETS)) {
    expect(planet.presets[name]).toBe(preset);
    expect(Object.keys(preset).sort()).toEqual(names);
  }
});
