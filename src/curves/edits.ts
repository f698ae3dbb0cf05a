import { vec3n } from 'wgpu-matrix';
import { LONGEST_TRACK_METRES } from '../scenes/coaster/track/track.ts';
import { measureBounds } from './bounds.ts';
import { fromZUp, type Path, type Point } from './path.ts';

/** A path of this radius or so is taken to be in metres already. */
const RIDEABLE_RADIUS = { min: 12, max: 2000, ideal: 80 };

export function withPointAt(path: Path, index: number, point: Point): Path {
  return { ...path, points: path.points.with(index, point) };
}

/** Adds a point half way to the next one, or past the end of an open path. */
export function withPointAfter(path: Path, index: number): Path {
  const { length } = path.points;
  const isEnd = !path.closed && index === length - 1;
  const other = isEnd ? index - 1 : (index + 1) % length;
  const inserted = (list: readonly Point[], share: number): Point[] => {
    const [x, y, z] = vec3n.lerp([...list[index]], [...list[other]], share);
    return list.toSpliced(index + 1, 0, [x, y, z]);
  };
  return {
    ...path,
    points: inserted(path.points, isEnd ? -1 : 0.5),
    ups: path.ups && inserted(path.ups, isEnd ? 0 : 0.5),
  };
}

export function withoutPoint(path: Path, index: number): Path {
  return { ...path, points: path.points.toSpliced(index, 1), ups: path.ups?.toSpliced(index, 1) };
}

/** Turns a path that was meant with Z up to stand on Y, or back again. */
export function stoodUp(path: Path, axis: 'Y' | 'Z'): Path {
  const turn = axis === 'Z' ? fromZUp : ([x, y, z]: Point): Point => [x, 0 - z, y];
  return { ...path, points: path.points.map(turn), ups: path.ups?.map(turn) };
}

/** Metres for each of a path's units, so that it makes a ride. */
export function rideableScale({ points, closed }: Path): number {
  const { radius } = measureBounds(points);
  const chords = points.reduce(
    (sum, point, i) => sum + (i || closed ? vec3n.distance([...point], [...(points.at(i - 1) as Point)]) : 0),
    0,
  );
  const wanted =
    radius >= RIDEABLE_RADIUS.min && radius <= RIDEABLE_RADIUS.max ? 1 : RIDEABLE_RADIUS.ideal / radius;
  // The spline is a little longer than its chords.
  return Number(Math.min(wanted, (0.7 * LONGEST_TRACK_METRES) / chords).toPrecision(2));
}
