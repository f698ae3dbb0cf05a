import type { Curve } from '../../../index.ts';

/** In m/s². */
export const GRAVITY = 9.81;

export interface Physics {
  /** A deceleration, as a share of g. */
  readonly friction: number;
  readonly minSpeed: number;
  readonly maxSpeed: number;
}

/** The speed at each sample, from the change in height less friction, kept within the limits. */
export function computeSpeeds(
  { positions, spacing, closed }: Curve,
  { friction, minSpeed, maxSpeed }: Physics,
): Float64Array {
  const { length } = positions;
  const speeds = new Float64Array(length).fill(minSpeed);
  // A lap that starts at the least speed ends at one that the next lap repeats.
  for (let step = 1; step < (closed ? 2 * length : length); step++) {
    const [last, next] = [(step - 1) % length, step % length];
    const gain = 2 * GRAVITY * (positions[last][1] - positions[next][1] - friction * spacing);
    speeds[next] = Math.sqrt(Math.min(Math.max(speeds[last] ** 2 + gain, minSpeed ** 2), maxSpeed ** 2));
  }
  return speeds;
}
