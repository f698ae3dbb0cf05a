// The constructions of `wgsl/lib/spline.wgsl` again, in float64, for the labels, the plots and the lengths.
import { vec3n } from 'wgpu-matrix';
import type { Vector } from '../../index.ts';

/** How far along its line each point lies, in tiers of three, two and one. */
export type Shares = readonly (readonly number[])[];

export type Interpolate = (start: Vector, end: Vector, share: number) => Vector;

export function casteljauShares(t: number): Shares {
  return [[t, t, t], [t, t], [t]];
}

export function deBoorShares(t: number): Shares {
  return [[(t + 2) / 3, (t + 1) / 3, t / 3], [(t + 1) / 2, t / 2], [t]];
}

export function barryGoldmanShares([before, span, after]: readonly number[], t: number): Shares {
  const since = t * span;
  return [
    [(since + before) / before, t, (since - span) / after],
    [(since + before) / (before + span), since / (span + after)],
    [t],
  ];
}

export function knotSpans(points: readonly Vector[], alpha: number): number[] {
  const chords = points.slice(1).map((point, i) => vec3n.distance(point, points[i]));
  const shortest = 1e-8 * Math.max(...chords) + 1e-20;
  return chords.map((chord) => Math.max(chord, shortest) ** alpha);
}

export function catmullRomToBezier(
  [p0, p1, p2, p3]: readonly Vector[],
  [before, span, after]: readonly number[],
): Vector[] {
  const chord = vec3n.subtract(p2, p1);
  const velocity = (outerChord: Vector, outer: number): Vector =>
    vec3n.addScaled(
      vec3n.scale(chord, outer / (outer + span)),
      outerChord,
      span ** 2 / (outer * (outer + span)),
    );
  const leaving = velocity(vec3n.subtract(p1, p0), before);
  const arriving = velocity(vec3n.subtract(p3, p2), after);
  return [p1, vec3n.addScaled(p1, leaving, 1 / 3), vec3n.addScaled(p2, arriving, -1 / 3), p2];
}

/** The tiers, from the points themselves to the single point on the curve. */
export function pyramid(points: readonly Vector[], shares: Shares, interpolate: Interpolate): Vector[][] {
  const tiers = [[...points]];
  for (let tier = 0; tier < points.length - 1; tier++) {
    const below = tiers[tier];
    tiers.push(below.slice(1).map((end, i) => interpolate(below[i], end, shares[tier][i])));
  }
  return tiers;
}

/** For vectors of any length. */
export const lerp: Interpolate = (start, end, share) =>
  start.map((value, i) => value + (end[i] - value) * share);

/** Between opposite points it takes the same half circle as the shaders do. */
export const slerp: Interpolate = (start, end, share) => {
  const halfChord = vec3n.scale(vec3n.subtract(end, start), 0.5);
  const [x, y, z] = vec3n.scale(halfChord, 1e-9);
  const aside = Math.abs(x) < Math.abs(z) ? [0, -z, y] : [-y, x, 0];
  const middle = vec3n.add(vec3n.scale(vec3n.add(start, end), 0.5), aside);
  const [sine, cosine] = [vec3n.length(halfChord), vec3n.length(middle)];
  if (sine === 0) return start;
  const angle = (2 * share - 1) * Math.atan2(sine, cosine);
  return vec3n.addScaled(vec3n.scale(middle, Math.cos(angle) / cosine), halfChord, Math.sin(angle) / sine);
};
