import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_TRAILED_MARKERS } from '../../src/model/cloud.ts';
import { DEFAULT_LOOK } from '../../src/model/look.ts';
import { exposureFor } from '../../src/render/exposure.ts';
import { styleFor } from '../../src/render/sampling.ts';

test('no counter can wrap, even with every sample and every link of every trail and curve on one pixel', () => {
  const anyCount = fc.integer({ min: 0, max: 970 }).map((power) => Math.round(10 ** (power / 100)));
  const anyCloud = fc.record({
    count: anyCount,
    trail: fc.constantFrom(0, 0.001, 1, 5),
    size: fc.constantFrom(0.5, 2, 32),
    isEndless: fc.boolean(),
    curves: fc.constantFrom(undefined, { length: 100 }),
  });
  const anyLook = fc.record({ blend: fc.constantFrom('light', 'ink'), aperture: fc.constantFrom(0, 1) });
  const zooms = fc.constantFrom(0.4, 430, 43_000);
  fc.assert(
    fc.property(
      anyCloud,
      anyLook,
      fc.constantFrom(1, 7, 1024),
      zooms,
      (wanted, changes, exported, pixelsPerUnit) => {
        const cloud = {
          ...wanted,
          area: 3,
          count: Math.min(wanted.count, wanted.trail > 0 ? MOST_TRAILED_MARKERS : 4e9),
        };
        const look = { ...DEFAULT_LOOK, ...changes };
        const scale = { pixelRatio: 1, pixelsPerUnit, typicalBlur: 0, curves: cloud.curves ? 2 ** 26 : 0 };
        const { markers, samples, trails, curveWeight, unit, gain } = exposureFor(
          cloud,
          look,
          styleFor({ look }, exported),
          scale,
        );
        // A link has at most √2 of its length in a pixel, unless it is a slow one with a typical link's light,
        // and the fade leaves under half of that on average.
        const fromTrails = trails
          ? (trails.count *
              trails.samples *
              trails.links *
              trails.weight *
              Math.max(Math.SQRT2, trails.linkPixels)) /
            2
          : 0;
        // A dot puts the light of two pixels' length there.
        const fromCurves = 2 * scale.curves * curveWeight;
        expect((markers * samples + fromTrails + fromCurves) * unit).toBeLessThan(2 ** 32);
        expect(markers).toBeLessThanOrEqual(4e9);
        expect(samples).toBeLessThan(2 ** 16);
        expect(gain).toBeGreaterThan(0);
      },
    ),
    { numRuns: 1000 },
  );
});
