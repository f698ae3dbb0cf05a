// The coasts as `coasts.wgsl` reads them, at several levels of detail.

import { vec3n } from 'wgpu-matrix';
import { RUN } from '../../../../wgsl/scenes/tracks/guides/coasts.wgsl?constants';
import { type Computation, listSize, type Vector } from '../../../index.ts';
import { saturate } from '../../math.ts';
import { MAP_WIDTH, shortWay, toWorld } from '../space.ts';

export type MapLayout = 'flat' | 'globe';

export interface CoastTable {
  readonly records: Float32Array;
  /** For each of `LEVELS`. */
  readonly levels: readonly (readonly Run[])[];
}

/** Some points in a row, and a sphere round them. */
export interface Run {
  readonly number: number;
  readonly centre: Vector;
  readonly radius: number;
}

/** In metres. 32 bits of them go once round the flat map, and along the other axes no difference overflows. */
export const STEPS = [1, 4, 4].map((turns) => (turns * MAP_WIDTH) / 2 ** 32);
/** How far a coast may be from its true place, in the world's metres. */
export const LEVELS = [0, 4000, 16_000];
export const TABLE_SIZE = listSize(128 * 1024);

export function* tabulateCoasts(rings: number[][][], layout: MapLayout): Computation<CoastTable> {
  const { width, height } = TABLE_SIZE;
  const words = new Int32Array(4 * width * height);
  const shores: Vector[][] = [];
  for (const shore of rings.flatMap(leaveOutCuts)) {
    shores.push(place(shore, layout));
    yield;
  }
  const levels: Run[][] = [];
  let firstRun = 0;
  for (const tolerance of LEVELS) {
    const points: Vector[] = [];
    for (const shore of shores) {
      const kept = simplify(shore, tolerance);
      for (const [index, point] of kept.entries()) {
        const steps = point.map((metres, axis) => Math.round(metres / STEPS[axis]));
        words.set([...steps, Number(index < kept.length - 1)], 4 * (RUN * firstRun + points.length));
        points.push(point);
      }
      yield;
    }
    const runs = Array.from({ length: Math.ceil(points.length / RUN) }, (_, run) => ({
      number: firstRun + run,
      ...enclose(points.slice(RUN * run, RUN * (run + 1) + 1)),
    }));
    levels.push(runs);
    firstRun += runs.length;
  }
  return { records: new Float32Array(words.buffer), levels };
}

/** Land is cut open along the date line and round the south pole, and those edges are no coasts. */
function leaveOutCuts(ring: number[][]): number[][][] {
  const isOnCut = ([longitude, latitude]: number[]): boolean =>
    Math.abs(longitude) > 179.999 || latitude < -89;
  const shores = [[ring[0]]];
  for (let i = 1; i < ring.length; i++) {
    if (isOnCut(ring[i - 1]) && isOnCut(ring[i])) shores.push([]);
    shores[shores.length - 1].push(ring[i]);
  }
  return shores.filter(({ length }) => length > 1);
}

/** On the flat map a shore goes on past the date line, so that it is unbroken. */
function place(shore: number[][], layout: MapLayout): Vector[] {
  const points = shore.map(([longitude, latitude]) =>
    toWorld(layout, [longitude, latitude, 0], 0, [0, 0, 0]),
  );
  for (let i = 1; layout === 'flat' && i < points.length; i++)
    points[i][0] = points[i - 1][0] + shortWay(points[i][0] - points[i - 1][0]);
  return points;
}

/** Douglas and Peucker's method. An island that is too small to see is left out. */
function simplify(points: Vector[], tolerance: number): Vector[] {
  if (tolerance === 0) return points;
  const kept = [points[0]];
  const keepUpTo = (first: number, last: number): void => {
    let [farthest, distance] = [first, tolerance];
    for (let i = first + 1; i < last; i++) {
      const aside = distanceToLine(points[i], points[first], points[last]);
      if (aside > distance) [farthest, distance] = [i, aside];
    }
    if (farthest === first) {
      kept.push(points[last]);
    } else {
      keepUpTo(first, farthest);
      keepUpTo(farthest, last);
    }
  };
  keepUpTo(0, points.length - 1);
  return kept.length > 2 || vec3n.distance(kept[0], kept[1]) > tolerance ? kept : [];
}

function distanceToLine(point: Vector, start: Vector, end: Vector): number {
  let [along, squared] = [0, 0];
  for (let axis = 0; axis < 3; axis++) {
    along += (point[axis] - start[axis]) * (end[axis] - start[axis]);
    squared += (end[axis] - start[axis]) ** 2;
  }
  const share = saturate(along / squared || 0);
  return vec3n.distance(point, vec3n.lerp(start, end, share, foot));
}

/** Reused, so that `distanceToLine` makes no garbage. */
const foot: Vector = [0, 0, 0];

function enclose(points: Vector[]): Omit<Run, 'number'> {
  const [low, high] = [vec3n.min, vec3n.max].map((pick) => points.reduce((a, b) => pick(a, b)));
  return { centre: vec3n.midpoint(low, high), radius: vec3n.distance(low, high) / 2 };
}
