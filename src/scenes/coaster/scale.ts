import { vec3n } from 'wgpu-matrix';
import { measureBounds, type Path, type Point } from '../../index.ts';
import { LONGEST_TRACK_METRES } from './track/track.ts';

/** A path of this radius or so is taken to be in metres already. */
const RIDEABLE_RADIUS = { min: 12, max: 2000, ideal: 80 };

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
