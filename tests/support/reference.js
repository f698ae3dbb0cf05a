// The swarm's maths in float64, written from docs/swarm.md and not from the shaders. The stress test holds the flocks'.
import { beatAt, cube, hermite, markerKey } from '../../src/stress/reference.ts';

export { beatAt, flockingMarker, hermite, LATTICE, project } from '../../src/stress/reference.ts';

/** An independent marker of a cloud. */
export function independentMarker(seed, index, time) {
  const key = markerKey(seed, index);
  const fraction = (time % 1) - key / 2 ** 32;
  const segment = Math.floor(time) + Math.floor(fraction);
  const points = beatAt(seed, segment)
    .pointKeys.slice(1)
    .map((pointKey) => cube(pointKey + key));
  const phase = fraction - Math.floor(fraction);
  return { points, phase, position: hermite(points, phase) };
}

export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const scaled = (a, factor) => a.map((value) => value * factor);
export const plus = (a, b, factor = 1) => a.map((value, axis) => value + factor * b[axis]);
export const unit = (a) => scaled(a, 1 / Math.hypot(...a));

export function slerp(a, b, t) {
  const angle = Math.acos(Math.min(Math.max(dot(a, b), -1), 1));
  if (angle < 1e-7) return a;
  return plus(
    scaled(a, Math.sin(angle * (1 - t)) / Math.sin(angle)),
    b,
    Math.sin(angle * t) / Math.sin(angle),
  );
}

/** De Casteljau's algorithm with slerp. */
export function sphericalSpline(points, t) {
  const [p0, p1, p2, p3] = points.map(unit);
  let tier = [
    p1,
    unit(plus(plus(p1, p0, -1 / 6), p2, 1 / 6)),
    unit(plus(plus(p2, p1, 1 / 6), p3, -1 / 6)),
    p2,
  ];
  while (tier.length > 1) tier = tier.slice(1).map((next, i) => slerp(tier[i], next, t));
  return tier[0];
}

/** Splits a flat array into arrays of `size`. */
export function chunks(values, size) {
  return Array.from({ length: values.length / size }, (_, i) => [...values.slice(i * size, (i + 1) * size)]);
}

export function distance(a, b) {
  return Math.hypot(...a.map((value, axis) => value - b[axis]));
}
