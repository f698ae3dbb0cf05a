import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeBody } from '../../src/scenes/planet/body.ts';
import { params } from '../../src/scenes/planet/params.ts';
import { airSeenFrom, summitHeight } from '../../src/scenes/planet/sky/air.ts';
import { footing } from '../../src/scenes/planet/terrain.ts';

const DEFAULTS = Object.fromEntries(Object.entries(params).map(([name, param]) => [name, param.default]));
const within = (min, max) =>
  fc.integer({ min: 0, max: 1000 }).map((step) => min + ((max - min) * step) / 1000);
const anyEarth = fc
  .record({ seed: fc.nat(), displacement: within(0, 0.45), seaLevel: within(0.5, 1.5) })
  .map((values) => describeBody({ ...DEFAULTS, ...values }));
const airAt = (body, radius, sunHeight, relief = 1) =>
  airSeenFrom(body, summitHeight(body), { eye: [0, radius, 0], relief }, sunHeight);

test('any ground of any earth has a day sky over it, and stars at midnight', () => {
  fc.assert(
    fc.property(anyEarth, within(-1, 1), within(-1, 1), (body, x, y) => {
      const { radius } = footing(body, [x, y, 0.3], 12, body.seaLevel);
      const noon = airAt(body, radius, 1);
      const blueOverhead =
        noon.gas[2] * noon.scaleHeight * Math.exp((noon.radius - radius) / noon.scaleHeight);
      expect(blueOverhead).toBeGreaterThan(0.025);
      expect(noon.starlight).toBeLessThan(0.02);
      expect(airAt(body, radius, -1).starlight).toBe(1);
    }),
    { numRuns: 60 },
  );
});

test('from afar the air is a thin rim that hides neither the background nor the stars', () => {
  fc.assert(
    fc.property(anyEarth, within(20, 4000), within(-1, 1), (body, distance, sunHeight) => {
      const air = airAt(body, distance, sunHeight, body.farRelief);
      expect(air).toMatchObject({ cover: 0, starlight: 1, exposure: 1, sunHeightMap: [1, 0] });
      expect(air.scaleHeight).toBeLessThan(0.03);
    }),
    { numRuns: 30 },
  );
});

test('nothing jumps on the way up from the centre', () => {
  fc.assert(
    fc.property(anyEarth, within(-1, 1), (body, sunHeight) => {
      const summit = summitHeight(body);
      const numbersAt = (radius) =>
        Object.values(airSeenFrom(body, summit, { eye: [0, radius, 0], relief: 1 }, sunHeight)).flat();
      let [before, largestStep] = [numbersAt(0), 0];
      for (let radius = 0; radius < 4; radius += radius < body.datum - 0.01 ? 0.01 : 0.0005) {
        const now = numbersAt(radius);
        largestStep = Math.max(
          largestStep,
          ...now.map((value, i) => Math.abs(value - before[i]) / (1 + Math.abs(value))),
        );
        before = now;
      }
      expect(largestStep).toBeLessThan(0.15);
    }),
    { numRuns: 10 },
  );
});
