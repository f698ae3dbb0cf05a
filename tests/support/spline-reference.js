// The spline lab in float64, from the closed forms in docs/spline.md. The scene uses pyramids of interpolations instead.
import fc from 'fast-check';
import { distance, dot, plus, scaled, slerp, unit } from './reference.js';

export const BASES = ['uniform', 'centripetal', 'chordal', 'bezier', 'bspline'];
const ALPHAS = { uniform: 0, centripetal: 0.5, chordal: 1 };

const weighted = (points, weights) =>
  points.reduce((sum, point, i) => plus(sum, point, weights[i]), [0, 0, 0]);
const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

function bernstein(points, u) {
  const n = points.length - 1;
  return weighted(
    points,
    points.map((_, k) => choose(n, k) * u ** k * (1 - u) ** (n - k)),
  );
}

function bSpline(points, u) {
  const weights = [(1 - u) ** 3, 3 * u ** 3 - 6 * u ** 2 + 4, -3 * u ** 3 + 3 * u ** 2 + 3 * u + 1, u ** 3];
  return scaled(weighted(points, weights), 1 / 6);
}

/** The derivative by the knot parameter at `at`, of the parabola through three points. */
function parabolaSlope(before, at, after, alpha) {
  const [a, b] = [distance(before, at) ** alpha, distance(at, after) ** alpha];
  if (a === 0 || b === 0) return alpha === 1 ? undefined : [0, 0, 0];
  return weighted([before, at, after], [1 / (a + b) - 1 / a, 1 / a - 1 / b, 1 / b - 1 / (a + b)]);
}

function tangents([p0, p1, p2, p3], alpha) {
  const span = distance(p1, p2) ** alpha;
  return [parabolaSlope(p0, p1, p2, alpha), parabolaSlope(p1, p2, p3, alpha)].map((slope) =>
    scaled(slope ?? [0, 0, 0], span),
  );
}

function hermite(points, alpha, u) {
  const weights = [
    2 * u ** 3 - 3 * u ** 2 + 1,
    3 * u ** 2 - 2 * u ** 3,
    u ** 3 - 2 * u ** 2 + u,
    u ** 3 - u ** 2,
  ];
  return weighted([points[1], points[2], ...tangents(points, alpha)], weights);
}

function onSphere(points, basis, u) {
  let tier = points;
  if (basis in ALPHAS) {
    const [leaving, arriving] = tangents(points, ALPHAS[basis]);
    tier = [
      points[1],
      unit(plus(points[1], leaving, 1 / 3)),
      unit(plus(points[2], arriving, -1 / 3)),
      points[2],
    ];
  }
  // De Boor's shares, for the knots -2 to 3.
  const share = (i, count) => (basis === 'bspline' ? (u + count - 1 - i) / count : u);
  while (tier.length > 1)
    tier = tier.slice(1).map((next, i, { length }) => slerp(tier[i], next, share(i, length)));
  return tier[0];
}

function segmentsOf(points, closed, basis, { ends, space }) {
  const segments = [];
  if (basis === 'bezier') {
    const all = closed ? [...points, points[0]] : points;
    for (let i = 0; i + 1 < all.length; i += 3) segments.push(all.slice(i, i + 4));
    return segments;
  }
  const mirror = (end, inner) => plus(scaled(end, space === 'sphere' ? 2 * dot(end, inner) : 2), inner, -1);
  let all = [mirror(points[0], points[1]), ...points, mirror(points.at(-1), points.at(-2))];
  if (closed) all = [points.at(-1), ...points, points[0], points[1]];
  else if (ends === 'trim' && points.length >= 4) all = points;
  for (let i = 0; i + 3 < all.length; i++) segments.push(all.slice(i, i + 4));
  return segments;
}

/** Returns the position as a function of t, which has the t of each segment's start, and 1, as its `knots`. */
export function referenceSpline({ points, closed }, basis, options = {}) {
  const isSpherical = options.space === 'sphere';
  const spanOf = (own) =>
    basis === 'bezier' ? own.length - 1 : distance(own[1], own[2]) ** (ALPHAS[basis] ?? 0);
  const segments = segmentsOf(isSpherical ? points.map(unit) : points, closed, basis, options).filter(spanOf);
  const passed = [0];
  for (const segment of segments) passed.push(passed.at(-1) + spanOf(segment));
  const knots = passed.map((value) => value / passed.at(-1));
  const at = (t) => {
    const i = Math.max(
      knots.findLastIndex((knot, k) => knot <= t && k < segments.length),
      0,
    );
    const u = (t - knots[i]) / (knots[i + 1] - knots[i]);
    if (isSpherical) return onSphere(segments[i], basis, u);
    if (basis === 'bezier') return bernstein(segments[i], u);
    return basis === 'bspline' ? bSpline(segments[i], u) : hermite(segments[i], ALPHAS[basis], u);
  };
  return Object.assign(at, { knots });
}

export const velocityOf = (at, t) => scaled(plus(at(t + 1e-7), at(t - 1e-7), -1), 1 / 2e-7);

export const sampled = (at, steps, from = 0, to = 1) =>
  Array.from({ length: steps + 1 }, (_, i) => at(from + ((to - from) * i) / steps));

/** The length of a line through some points, up to each of them. */
export function lengthsAlong(points) {
  let length = 0;
  return points.map((point, i) => {
    length += distance(point, points[Math.max(i - 1, 0)]);
    return length;
  });
}

const coordinate = fc.integer({ min: -50, max: 50 }).map((tenths) => tenths / 10);
const anyPoint = fc.tuple(coordinate, coordinate, coordinate);

/** Paths of distinct points, within 5 of zero along each axis. */
export const anyPath = fc.record({
  points: fc.uniqueArray(anyPoint, { minLength: 2, maxLength: 11, selector: String }),
  closed: fc.boolean(),
});

/** Paths whose directions are distinct, and no two of them nearly opposite. */
export const anySphericalPath = anyPath
  .filter(({ points }) => points.every((point) => point[2] !== 0))
  .filter(({ points }) => {
    const cosines = points.flatMap((a, i) => points.slice(0, i).map((b) => dot(unit(a), unit(b))));
    return cosines.every((cosine) => cosine > -0.95 && cosine < 0.9999);
  });

/** Coincident points, opposite ones and the sphere's centre. */
export const AWKWARD_PATHS = [
  [
    [0, 0, 1],
    [0, 0, 1],
    [1, 0, 0],
    [1, 0, 0],
    [1, 0, 0],
    [0, 1, 0],
    [0, 1, 0],
  ],
  [
    [1, 0, 0],
    [-1, 0, 0],
    [1, 0, 0],
    [-1, 0, 0],
  ],
  [
    [0, 0, 1],
    [0, 0, -1],
  ],
  [
    [0, 0, 1],
    [0, 0, 2],
  ],
  [
    [0.6, 0, 0.8],
    [0, 0, 0],
    [-0.6, 0, -0.8],
    [0.6, 1e-9, 0.8],
    [0.6, 0, 0.8],
  ],
].flatMap((points) => [false, true].map((closed) => ({ points, closed })));
