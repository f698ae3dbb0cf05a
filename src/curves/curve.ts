import { vec3n } from 'wgpu-matrix';
import type { Path } from './path.ts';

export type Vector = number[];

/** A spline, sampled at even steps of its length. A closed one does not repeat its first sample. */
export interface Curve {
  readonly closed: boolean;
  readonly length: number;
  readonly spacing: number;
  readonly positions: readonly Vector[];
  readonly tangents: readonly Vector[];
  /** The path's own, blended from point to point. */
  readonly ups?: readonly Vector[];
}

export interface Sampling {
  readonly scale: number;
  /** Given the curve's length, how many steps to cut it into. It may throw. */
  steps(length: number): number;
}

/** Each segment's length is measured in this many pieces. */
const PIECES = 12;
/** Points closer than this share of the path's length count as one. */
const SAME_PLACE = 1e-12;

/** A cubic for t from 0 to 1: the coefficients of 1, t, t² and t³. */
type Cubic = readonly Vector[];

/** The centripetal Catmull-Rom spline through a path. Unlike a uniform one it never doubles back on itself. */
export function sampleCurve(path: Path, { scale, steps }: Sampling): Curve {
  const { closed } = path;
  const kept = distinctPoints(path);
  const points = kept.map((i) => vec3n.scale([...path.points[i]], scale));
  const cubics = Array.from({ length: closed ? points.length : points.length - 1 }, (_, i) =>
    segmentCubic(points, i, closed),
  );

  const pieceLengths = new Float64Array(cubics.length * PIECES).map((_, piece) =>
    arcLength(cubics[Math.floor(piece / PIECES)], (piece % PIECES) / PIECES, 1 / PIECES),
  );
  const length = pieceLengths.reduce((sum, pieceLength) => sum + pieceLength);
  const stepCount = steps(length);
  const spacing = length / stepCount;

  const curve = {
    closed,
    length,
    spacing,
    positions: [] as Vector[],
    tangents: [] as Vector[],
    ups: path.ups && ([] as Vector[]),
  };
  let [piece, passed] = [0, 0];
  for (let step = 0; step < (closed ? stepCount : stepCount + 1); step++) {
    while (piece < pieceLengths.length - 1 && passed + pieceLengths[piece] < step * spacing)
      passed += pieceLengths[piece++];
    const segment = Math.floor(piece / PIECES);
    const cubic = cubics[segment];
    const t = solve(cubic, (piece % PIECES) / PIECES, step * spacing - passed, pieceLengths[piece]);
    curve.positions.push(
      cubic[0].map((start, axis) => start + t * (cubic[1][axis] + t * (cubic[2][axis] + t * cubic[3][axis]))),
    );
    curve.tangents.push(cubicTangent(cubic, t));
    const [from, to] = [segment, segment + 1].map((i) => path.ups?.[kept[i % kept.length]]);
    if (from && to) curve.ups?.push(vec3n.lerp([...from], [...to], t));
  }
  return curve;
}

function distinctPoints({ points, closed }: Path): number[] {
  const gap = (a: number, b: number): number =>
    Math.hypot(points[a][0] - points[b][0], points[a][1] - points[b][1], points[a][2] - points[b][2]);
  const least = SAME_PLACE * points.reduce((sum, _, i) => sum + (i && gap(i - 1, i)), 0);
  const kept = [0];
  for (let i = 1; i < points.length; i++) if (gap(kept[kept.length - 1], i) > least) kept.push(i);
  while (closed && gap(kept[kept.length - 1], 0) <= least) kept.pop();
  return kept;
}

/** An open path is carried straight on past each end. */
function segmentCubic(points: readonly Vector[], i: number, closed: boolean): Cubic {
  const [p1, p2] = [points[i], points[(i + 1) % points.length]];
  const chord = vec3n.subtract(p2, p1);
  const before = closed || i > 0 ? vec3n.subtract(p1, points.at(i - 1) as Vector) : chord;
  const after = closed || i + 2 < points.length ? vec3n.subtract(points[(i + 2) % points.length], p2) : chord;
  // Centripetal: a chord takes the square root of its length in time.
  const span = Math.sqrt(vec3n.length(chord));
  const velocityBeside = (other: Vector): Vector => {
    const otherSpan = Math.sqrt(vec3n.length(other));
    return vec3n.addScaled(
      vec3n.scale(chord, otherSpan / (span + otherSpan)),
      other,
      span ** 2 / (otherSpan * (span + otherSpan)),
    );
  };
  const [m1, m2] = [velocityBeside(before), velocityBeside(after)];
  return [
    p1,
    m1,
    chord.map((d, axis) => 3 * d - 2 * m1[axis] - m2[axis]),
    chord.map((d, axis) => m1[axis] + m2[axis] - 2 * d),
  ];
}

function cubicSpeed([, a, b, c]: Cubic, t: number): number {
  const x = a[0] + t * (2 * b[0] + 3 * t * c[0]);
  const y = a[1] + t * (2 * b[1] + 3 * t * c[1]);
  const z = a[2] + t * (2 * b[2] + 3 * t * c[2]);
  return Math.sqrt(x * x + y * y + z * z);
}

/** Two-point Gauss quadrature. */
function arcLength(cubic: Cubic, start: number, span: number): number {
  return (
    0.5 *
    span *
    (cubicSpeed(cubic, start + 0.2113248654 * span) + cubicSpeed(cubic, start + 0.7886751346 * span))
  );
}

/** The t that lies `distance` into the piece that begins at `start`, by Newton's method. */
function solve(cubic: Cubic, start: number, distance: number, pieceLength: number): number {
  let span = distance / pieceLength / PIECES;
  for (let round = 0; round < 3; round++) {
    const correction =
      (arcLength(cubic, start, span) - distance) / Math.max(cubicSpeed(cubic, start + span), pieceLength);
    span = Math.min(Math.max(span - correction, 0), 1 / PIECES);
  }
  return start + span;
}

/** Where a path turns straight back its velocity is zero, and the segment's chord gives the direction. */
function cubicTangent([, a, b, c]: Cubic, t: number): Vector {
  const velocity = a.map(
    (start, axis) => start + t * (2 * b[axis] + 3 * t * c[axis]) + 1e-9 * (start + b[axis] + c[axis]),
  );
  return vec3n.scale(velocity, 1 / vec3n.length(velocity));
}
