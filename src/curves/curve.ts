import { type Computation, isPause } from './computation.ts';
import { arcLength, type Cubic, fitSegment, headingAlong, positionAlong, speedAt } from './cubic.ts';
import type { Path } from './path.ts';
import { distanceBetween, flatten } from './vectors.ts';

export type Vector = number[];

/** A spline, sampled at even steps of its length. A closed one does not repeat its first sample. */
export interface Curve {
  readonly closed: boolean;
  readonly length: number;
  readonly spacing: number;
  readonly samples: number;
  /** These three are flat: x, y and z for each sample. */
  readonly positions: Float64Array;
  readonly tangents: Float64Array;
  /** The path's up vectors, blended from point to point. */
  readonly ups?: Float64Array;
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
/** In a path not much shorter than this, the squares of the finest lengths would underflow. */
const SHORTEST = 1e-100;

/** The centripetal Catmull-Rom spline through a path. Unlike a uniform one it never doubles back on itself. */
export function* sampleCurve(path: Path, { scale, steps }: Sampling): Computation<Curve> {
  const { closed } = path;
  const { points, pointUps } = yield* distinctPoints(path, scale);
  const { length, pieceLengths } = yield* measurePieces(points, closed);
  const stepCount = steps(length);
  if (length < SHORTEST) throw new RangeError('The path is too small to sample at this scale.');
  const spacing = length / stepCount;

  const samples = closed ? stepCount : stepCount + 1;
  const positions = new Float64Array(3 * samples);
  const tangents = new Float64Array(3 * samples);
  const ups = pointUps && new Float64Array(3 * samples);
  const cubic = new Float64Array(12);
  let piece = 0;
  let passed = 0;
  for (let i = 0; i < samples; i++) {
    while (piece < pieceLengths.length - 1 && passed + pieceLengths[piece] < i * spacing)
      passed += pieceLengths[piece++];
    const segment = Math.floor(piece / PIECES);
    fitSegment(cubic, points, segment, closed);
    const t = parameterAtDistance(
      cubic,
      (piece % PIECES) / PIECES,
      i * spacing - passed,
      pieceLengths[piece],
    );
    let squares = 0;
    for (let axis = 0; axis < 3; axis++) {
      positions[3 * i + axis] = positionAlong(cubic, t, axis);
      tangents[3 * i + axis] = headingAlong(cubic, t, axis);
      squares += tangents[3 * i + axis] ** 2;
      if (!ups) continue;
      const from = pointUps[3 * segment + axis];
      ups[3 * i + axis] = from + t * (pointUps[(3 * segment + 3 + axis) % points.length] - from);
    }
    for (let axis = 0; axis < 3; axis++) tangents[3 * i + axis] *= 1 / Math.sqrt(squares);
    if (isPause(i)) yield;
  }
  return { closed, length, spacing, samples, positions, tangents, ups };
}

/** Drops each point that repeats the one before it. That is tested after scaling, whose rounding can make two equal. */
function* distinctPoints(
  path: Path,
  scale: number,
): Computation<{ points: Float64Array; pointUps?: Float64Array }> {
  const count = path.points.length;
  const points = yield* flatten(path.points, scale);
  const pointUps = path.ups && (yield* flatten(path.ups));
  let least = 0;
  for (let i = 1; i < count; i++) {
    least += SAME_PLACE * distanceBetween(points, i - 1, i);
    if (isPause(i)) yield;
  }
  let last = 0;
  for (let i = 1; i < count; i++) {
    if (distanceBetween(points, last, i) > least && ++last < i) {
      points.copyWithin(3 * last, 3 * i, 3 * i + 3);
      pointUps?.copyWithin(3 * last, 3 * i, 3 * i + 3);
    }
    if (isPause(i)) yield;
  }
  while (path.closed && last > 0 && distanceBetween(points, last, 0) <= least) last--;
  return { points: points.subarray(0, 3 * last + 3), pointUps };
}

function* measurePieces(
  points: Float64Array,
  closed: boolean,
): Computation<{ length: number; pieceLengths: Float64Array }> {
  const count = points.length / 3;
  const segments = closed && count > 1 ? count : count - 1;
  const pieceLengths = new Float64Array(segments * PIECES);
  const cubic = new Float64Array(12);
  let length = 0;
  for (let segment = 0; segment < segments; segment++) {
    fitSegment(cubic, points, segment, closed);
    for (let piece = 0; piece < PIECES; piece++) {
      const pieceLength = arcLength(cubic, piece / PIECES, 1 / PIECES);
      pieceLengths[segment * PIECES + piece] = pieceLength;
      length += pieceLength;
    }
    if (isPause(segment)) yield;
  }
  return { length, pieceLengths };
}

/** The t that lies `distance` into the piece that begins at `start`, by Newton's method. */
function parameterAtDistance(cubic: Cubic, start: number, distance: number, pieceLength: number): number {
  let span = distance / pieceLength / PIECES;
  for (let round = 0; round < 3; round++) {
    const correction =
      (arcLength(cubic, start, span) - distance) / Math.max(speedAt(cubic, start + span), pieceLength);
    span = Math.min(Math.max(span - correction, 0), 1 / PIECES);
  }
  return start + span;
}
