import { type Computation, type Curve, isPause } from '../../../index.ts';

/** In m/s². */
export const GRAVITY = 9.81;

export interface Physics {
  /** A deceleration, as a share of g. */
  readonly friction: number;
  readonly minSpeed: number;
  readonly maxSpeed: number;
}

/** The speed at each sample, from the change in height less friction, kept within the limits. */
export function* computeSpeeds(
  { positions, samples, spacing, closed }: Curve,
  { friction, minSpeed, maxSpeed }: Physics,
): Computation<Float64Array> {
  const speeds = new Float64Array(samples).fill(minSpeed);
  // A lap that starts at the least speed ends at one that the next lap repeats.
  for (let step = 1; step < (closed ? 2 * samples : samples); step++) {
    const last = (step - 1) % samples;
    const next = step % samples;
    const gain = 2 * GRAVITY * (positions[3 * last + 1] - positions[3 * next + 1] - friction * spacing);
    speeds[next] = Math.sqrt(Math.min(Math.max(speeds[last] ** 2 + gain, minSpeed ** 2), maxSpeed ** 2));
    if (isPause(step)) yield;
  }
  return speeds;
}

/** When the car passes each sample. The last is the time for a lap. */
export function* computeTimes(
  { samples, spacing, closed }: Curve,
  speeds: Float64Array,
): Computation<Float64Array> {
  const times = new Float64Array(samples + Number(closed));
  for (let i = 1; i < times.length; i++) {
    times[i] = times[i - 1] + (2 * spacing) / (speeds[i - 1] + speeds[i % samples]);
    if (isPause(i)) yield;
  }
  return times;
}
