import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkPath } from '../../src/index.ts';
import { defaultValues } from '../../src/model/params.ts';
import { coaster } from '../../src/scenes/index.ts';
import { BOB, FISH_REACH, WANDER } from '../../wgsl/scenes/coaster/school.wgsl?constants';
import { chunks, plus } from '../support/reference.js';

const digit = fc.integer({ min: -9, max: 9 });
const anyPoints = fc.uniqueArray(fc.tuple(digit, digit, digit), {
  minLength: 2,
  maxLength: 12,
  selector: String,
});

test('on any track, all the water that a school can reach is clear of it and of all beneath it', () => {
  const check = (points, closed, scale, fish) => {
    const path = checkPath({ points, closed: closed && points.length > 2 });
    const picture = coaster.describe({ ...defaultValues(coaster.params), path, scale, fish });
    const { track, site } = picture.details.route;
    const { lanes, spread } = picture.animate(0).shoal;
    // The weights of a Catmull-Rom spline add up to 1.25 at most, without their signs.
    const wide = spread[0] + 1.25 * Math.hypot(WANDER, WANDER) + FISH_REACH;
    const deep = spread[1] + 1.25 * BOB + FISH_REACH;
    const samples = chunks(track.positions, 3).map((position) => plus(position, site.centre, -1));
    const { first, count } = site.tunnel;
    for (const [x, y, z, radius] of chunks(lanes, 4)) {
      const touched = samples.findIndex((at, i) => {
        const reach = count > 0 && i >= first && i <= first + count ? 4.65 : 1.8;
        const fromLane = Math.abs(Math.hypot(at[0] - x, at[2] - z) - radius);
        return fromLane < wide + reach && at[1] + reach > y - deep;
      });
      expect(touched).toBe(-1);
    }
  };
  const [scales, counts] = [fc.constantFrom(0.01, 1, 4, 15), fc.constantFrom(1, 1200, 20_000, 100_000)];
  fc.assert(fc.property(anyPoints, fc.boolean(), scales, counts, check), { numRuns: 60 });
});
