import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_TRAILED_MARKERS } from '../../src/model/cloud.ts';
import { bandRows } from '../../src/render/bands.ts';
import { exposureFor } from '../../src/render/exposure.ts';

test('no counter can wrap, even with every marker and echo on one pixel', () => {
  const anyCount = fc.integer({ min: 0, max: 970 }).map((power) => Math.round(10 ** (power / 100)));
  fc.assert(
    fc.property(anyCount, fc.constantFrom(0, 0.001, 1, 5), (wanted, trail) => {
      const count = Math.min(wanted, trail > 0 ? MOST_TRAILED_MARKERS : 4e9);
      const { echoes, unit, gain } = exposureFor({ count, trail, size: 2, area: 3 }, 1, 430);
      expect(count * echoes * unit).toBeLessThan(2 ** 32);
      expect(gain).toBeGreaterThan(0);
    }),
    { numRuns: 1000 },
  );
});

test('the counters of a tile fit a 128 MiB binding at any size', () => {
  const side = fc.integer({ min: 1, max: 16_384 });
  fc.assert(
    fc.property(side, side, (width, height) => {
      expect(bandRows(width, height) * width * 12).toBeLessThanOrEqual(2 ** 27);
      expect(bandRows(width, height, 1365)).toBeLessThanOrEqual(1365);
    }),
  );
  expect(bandRows(3840, 2160)).toBe(2160);
});
