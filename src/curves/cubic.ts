import { distanceBetween } from './vectors.ts';

/** For t from 0 to 1: the x, y and z of the coefficients of 1, t, t² and t³. */
export type Cubic = Float64Array;

/** Makes `cubic` the centripetal Catmull-Rom segment from point `from`. An open path carries straight on. */
export function fitSegment(cubic: Cubic, points: Float64Array, from: number, closed: boolean): void {
  const count = points.length / 3;
  const to = (from + 1) % count;
  // The first points of the chords on either side.
  const before = closed || from > 0 ? (from + count - 1) % count : from;
  const after = closed || to + 1 < count ? to : from;
  // Centripetal: a chord takes the square root of its length in time.
  const span = Math.sqrt(distanceBetween(points, from, to));
  const spanBefore = Math.sqrt(distanceBetween(points, before, (before + 1) % count));
  const spanAfter = Math.sqrt(distanceBetween(points, after, (after + 1) % count));
  for (let axis = 0; axis < 3; axis++) {
    const chord = chordAlong(points, from, axis);
    const leaving = velocityAtKnot(chord, span, chordAlong(points, before, axis), spanBefore);
    const arriving = velocityAtKnot(chord, span, chordAlong(points, after, axis), spanAfter);
    cubic[axis] = points[3 * from + axis];
    cubic[3 + axis] = leaving;
    cubic[6 + axis] = 3 * chord - 2 * leaving - arriving;
    cubic[9 + axis] = leaving + arriving - 2 * chord;
  }
}

function chordAlong(points: Float64Array, from: number, axis: number): number {
  return points[(3 * from + 3 + axis) % points.length] - points[3 * from + axis];
}

/** The velocity at the knot that a segment's chord shares with another chord, by the segment's own t. */
function velocityAtKnot(chord: number, span: number, other: number, otherSpan: number): number {
  return chord * (otherSpan / (span + otherSpan)) + other * (span ** 2 / (otherSpan * (span + otherSpan)));
}

export function positionAlong(cubic: Cubic, t: number, axis: number): number {
  return cubic[axis] + t * (cubic[3 + axis] + t * (cubic[6 + axis] + t * cubic[9 + axis]));
}

function velocityAlong(cubic: Cubic, t: number, axis: number): number {
  return cubic[3 + axis] + t * (2 * cubic[6 + axis] + 3 * t * cubic[9 + axis]);
}

/** Where a path turns straight back its velocity is zero, and the segment's chord gives the direction. */
export function headingAlong(cubic: Cubic, t: number, axis: number): number {
  return velocityAlong(cubic, t, axis) + 1e-9 * (cubic[3 + axis] + cubic[6 + axis] + cubic[9 + axis]);
}

export function speedAt(cubic: Cubic, t: number): number {
  const x = velocityAlong(cubic, t, 0);
  const y = velocityAlong(cubic, t, 1);
  const z = velocityAlong(cubic, t, 2);
  return Math.sqrt(x * x + y * y + z * z);
}

/** Two-point Gauss quadrature. */
export function arcLength(cubic: Cubic, start: number, span: number): number {
  return (
    0.5 * span * (speedAt(cubic, start + 0.2113248654 * span) + speedAt(cubic, start + 0.7886751346 * span))
  );
}
