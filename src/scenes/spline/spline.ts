// Cuts control points into one basis's segments, and evaluates those on the CPU.
import { vec3n } from 'wgpu-matrix';
import type { Path, Vector } from '../../index.ts';
import { BASES, type BasisName } from './bases.ts';
import {
  barryGoldmanShares,
  casteljauShares,
  catmullRomToBezier,
  deBoorShares,
  knotSpans,
  lerp,
  pyramid,
  type Shares,
  slerp,
} from './pyramid.ts';

export interface Segment {
  /** Four, or two or three at the end of a Bézier spline. */
  readonly points: readonly Vector[];
  /** Their places in the path. -1 and the path's length stand for the points that are mirrored beyond its ends. */
  readonly indices: readonly number[];
  /** The t at each end. It runs from 0 to 1 over the spline, and `u` does so over one segment. */
  readonly start: number;
  readonly end: number;
}

export interface Spline {
  readonly basis: BasisName;
  readonly isSpherical: boolean;
  readonly pointCount: number;
  readonly segments: readonly Segment[];
}

export interface SplineOptions {
  readonly isSpherical: boolean;
  readonly ends: 'mirror' | 'trim';
}

export function buildSpline(path: Path, basis: BasisName, { isSpherical, ends }: SplineOptions): Spline {
  const { kind, alpha } = BASES[basis];
  const windows = kind === 'bezier' ? bezierWindows(path) : slidingWindows(path, ends);
  const all = windows.map((indices) => {
    const points = indices.map((index) => pointOrMirror(path, index, isSpherical));
    // With an alpha, the segment between two equal points takes no time.
    const span = kind === 'bezier' ? indices.length - 1 : vec3n.distance(points[1], points[2]) ** alpha;
    return { indices, points, span };
  });
  const lasting = all.filter(({ span }) => span > 0);
  const kept = lasting.length > 0 ? lasting : [{ ...all[0], span: 1 }];
  const total = kept.reduce((sum, { span }) => sum + span, 0);
  let passed = 0;
  const segments = kept.map(({ indices, points, span }) => {
    const start = passed / total;
    passed += span;
    return { indices, points, start, end: passed / total };
  });
  return { basis, isSpherical, pointCount: path.points.length, segments };
}

/** Cubic curves that share their ends: P0 to P3, P3 to P6 and so on. What is left over makes one of a lower degree. */
function bezierWindows({ points: { length }, closed }: Path): number[][] {
  const last = closed ? length : length - 1;
  return range(0, Math.ceil(last / 3)).map((curve) =>
    range(3 * curve, Math.min(3 * curve + 3, last) + 1).map((index) => index % length),
  );
}

/** A segment between each two neighbours, shaped also by the points on either side of them. */
function slidingWindows({ points: { length }, closed }: Path, ends: SplineOptions['ends']): number[][] {
  if (closed)
    return range(0, length).map((i) => range(i - 1, i + 3).map((index) => (index + length) % length));
  const trimmed = ends === 'trim' && length >= 4 ? 1 : 0;
  return range(trimmed, length - 1 - trimmed).map((i) => range(i - 1, i + 3));
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, i) => from + i);
}

function pointOrMirror({ points }: Path, index: number, isSpherical: boolean): Vector {
  if (points[index]) return [...points[index]];
  const [end, inner] = mirroredFrom(index).map((source) => [...points[source]]);
  return vec3n.subtract(vec3n.scale(end, isSpherical ? 2 * vec3n.dot(end, inner) : 2), inner);
}

/** The end that a point beyond the path is mirrored in, and that end's neighbour. */
function mirroredFrom(index: number): [end: number, inner: number] {
  return index < 0 ? [0, 1] : [index - 1, index - 2];
}

export function locate({ segments }: Spline, t: number): { segment: Segment; u: number } {
  const segment = segments.findLast(({ start, end }) => start <= t && start < end) ?? segments[0];
  return { segment, u: (t - segment.start) / (segment.end - segment.start) };
}

function flatShares({ basis }: Spline, { points }: Segment, u: number): Shares {
  const { kind, alpha } = BASES[basis];
  if (kind === 'catmullRom') return barryGoldmanShares(knotSpans(points, alpha), u);
  return kind === 'bezier' ? casteljauShares(u) : deBoorShares(u);
}

/** The construction's tiers, as `construct` in spline.wgsl makes them. */
export function construct(spline: Spline, segment: Segment, u: number): Vector[][] {
  const { points } = segment;
  const { kind, alpha } = BASES[spline.basis];
  if (!spline.isSpherical) return pyramid(points, flatShares(spline, segment, u), lerp);
  if (kind !== 'catmullRom') return pyramid(points, flatShares(spline, segment, u), slerp);
  const bezier = catmullRomToBezier(points, knotSpans(points, alpha)).map((point) => vec3n.normalize(point));
  return pyramid(bezier, casteljauShares(u), slerp);
}

export function pointOn(spline: Spline, segment: Segment, u: number): Vector {
  return construct(spline, segment, u)[segment.points.length - 1][0];
}

/** The length that is covered for each unit of t. */
export function speedOn(spline: Spline, segment: Segment, u: number): number {
  const step = 1e-4;
  const covered = vec3n.distance(pointOn(spline, segment, u - step), pointOn(spline, segment, u + step));
  return covered / (2 * step * Math.max(segment.end - segment.start, 1e-12));
}

/** The basis functions: the weight of each control point. A mirrored point's goes to the two that it comes from. */
export function weightsOn(spline: Spline, segment: Segment, u: number): number[] {
  const { indices } = segment;
  const units = indices.map((_, i) => indices.map((_, j) => Number(i === j)));
  const [ownWeights] = pyramid(units, flatShares(spline, segment, u), lerp)[indices.length - 1];
  const weights = new Array<number>(spline.pointCount).fill(0);
  for (const [i, index] of indices.entries()) {
    if (index in weights) {
      weights[index] += ownWeights[i];
      continue;
    }
    const [end, inner] = mirroredFrom(index);
    weights[end] += 2 * ownWeights[i];
    weights[inner] -= ownWeights[i];
  }
  return weights;
}
