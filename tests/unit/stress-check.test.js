import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHECKED_TIMES } from '../../src/stress/check.ts';
import { countMismatches, EDGE_TOLERANCE } from '../../src/stress/match.ts';
import { dustRadius, onStrand, project } from '../../src/stress/reference.ts';
import { WORKLOAD, workloadFrame } from '../../src/stress/workload.ts';

const WIDTH = 8;
const pixelAt = ([x, y]) => Math.floor(y) * WIDTH + Math.floor(x);

function count(places) {
  const hits = new Int32Array(WIDTH * WIDTH);
  for (const place of places) hits[pixelAt(place)]++;
  return hits;
}

// A crowd in a few pixels, most of it on their edges, and where rounding puts each marker.
const coordinate = fc
  .tuple(fc.integer({ min: 2, max: 4 }), fc.constantFrom(0, 0.01, -0.01, 0.5))
  .map(([pixel, offset]) => pixel + offset);
const rounding = fc.integer({ min: -99, max: 99 }).map((share) => (share / 100) * EDGE_TOLERANCE);
const anyCrowd = fc
  .array(fc.tuple(coordinate, coordinate, rounding, rounding), { minLength: 1, maxLength: 80, size: 'max' })
  .map((markers) => ({
    places: markers.map(([x, y]) => [x, y]),
    hits: count(markers.map(([x, y, dx, dy]) => [x + dx, y + dy])),
  }));

test('no rounding within the tolerance is a fault', () => {
  fc.assert(fc.property(anyCrowd, ({ places, hits }) => countMismatches(hits, WIDTH, places) === 0));
});

test('in any crowd, one marker that is lost, doubled or thrown clear is one fault', () => {
  fc.assert(
    fc.property(anyCrowd, fc.nat(), ({ places, hits }, pick) => {
      const lit = [...hits.keys()].filter((pixel) => hits[pixel] > 0);
      const pixel = lit[pick % lit.length];
      const lost = hits.with(pixel, hits[pixel] - 1);
      for (const faulty of [lost, hits.with(pixel, hits[pixel] + 1), lost.with(0, 1)])
        expect(countMismatches(faulty, WIDTH, places)).toBe(1);
    }),
  );
});

test('a marker just past the tolerance may not cross the edge, whatever its neighbours may', () => {
  const places = [
    [3 - 1.1 * EDGE_TOLERANCE, 3.5],
    [3, 3.5],
  ];
  const bothRight = count([places[1], places[1]]);
  expect(countMismatches(bothRight, WIDTH, places)).toBe(1);
});

test('a marker outside the sample that moved between the two counts is a fault', () => {
  const places = [[3.5, 3.5]];
  expect(countMismatches(count(places).with(0, -1).with(1, 1), WIDTH, places)).toBe(1);
});

test('at the checked times, no marker of any index can be outside the picture', () => {
  const { width, height, seed, flocks } = WORKLOAD;
  const matrix = workloadFrame(WORKLOAD, 1).camera.viewProjection;
  let margin = Number.POSITIVE_INFINITY;
  for (const time of CHECKED_TIMES) {
    for (let family = 0; family < 4096; family++) {
      for (const lag of [0, 0.25, 0.5, 0.75, 1]) {
        const { position, along } = onStrand(seed, flocks, family, lag, time);
        // A spline overshoots its control points by a quarter at most.
        const reach = 1.25 * dustRadius(along, 1);
        for (let corner = 0; corner < 8; corner++) {
          const point = position.map((value, axis) => value + ((corner >> axis) & 1 ? reach : -reach));
          const [x, y] = project(matrix, point, width, height);
          margin = Math.min(margin, x, y, width - x, height - y);
        }
      }
    }
  }
  // In pixels, which leaves room for the curve between those lags.
  expect(margin).toBeGreaterThan(50);
});
