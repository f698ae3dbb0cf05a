import { clamp, distanceBetween, flatten, measureBounds, type Path, runWhole } from '../../index.ts';
import { params } from './params.ts';
import { LONGEST_TRACK_METRES, largestScaleAt } from './track/limits.ts';

/** A path of this radius or so is taken to be in metres already. */
const RIDEABLE_RADIUS = { min: 12, max: 2000, ideal: 80 };

/** Metres for each of a path's units, so that it makes a ride, as far as the parameter `scale` goes. */
export function rideableScale(path: Path): number {
  const points = runWhole(flatten(path.points));
  const { radius } = measureBounds(points);
  const last = path.points.length - 1;
  let chords = path.closed ? distanceBetween(points, last, 0) : 0;
  for (let i = 0; i < last; i++) chords += distanceBetween(points, i, i + 1);
  const wanted =
    radius >= RIDEABLE_RADIUS.min && radius <= RIDEABLE_RADIUS.max ? 1 : RIDEABLE_RADIUS.ideal / radius;
  // The spline is a little longer than its chords, and the result is rounded.
  const most = Math.min((0.7 * LONGEST_TRACK_METRES) / chords, 0.9 * largestScaleAt(path));
  return clamp(Number(Math.min(wanted, most).toPrecision(2)), params.scale);
}
