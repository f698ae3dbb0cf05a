import type { Path } from '../../../index.ts';

export const LONGEST_TRACK_METRES = 120_000;
/** This far from the origin a float64 steps by 12 cm, and the ride falls apart. */
const FURTHEST_METRES = 1e15;

/** The largest scale that a path's distance from the origin allows. */
export function largestScaleAt({ points }: Path): number {
  return FURTHEST_METRES / Math.max(...points[0].map(Math.abs));
}
