import { type Computation, distanceBetween, isPause, measureBounds, type Vector } from '../../index.ts';
import { LONGEST_TRACK_METRES } from './track/limits.ts';
import type { Track } from './track/track.ts';

/** The gap under the track's lowest point, which leaves room for rocks and weed. */
const FLOOR_GAP = 5;
const SUPPORT_METRES = 9;
const TUNNEL_METRES = 64;
/** Supports keep this far from other parts of the track. */
const CLEARANCE = 2.5;
/** In cells of that size, seen from above. It is more than a track can span, so each cell has its own number. */
const GRID_WIDTH = LONGEST_TRACK_METRES / CLEARANCE + 7;
const AROUND = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => row * GRID_WIDTH + column));

/** Where a track stands in the sea, and what stands round it. */
export interface Site {
  readonly centre: Vector;
  /** Half the track's size along each axis. */
  readonly extent: Vector;
  readonly floor: number;
  /** In samples. */
  readonly tunnel: { readonly first: number; readonly count: number };
  /** The samples that have a support under them. */
  readonly supports: readonly number[];
}

export function* planSite(track: Track): Computation<Site> {
  const { centre, extent } = measureBounds(track.positions);
  return {
    centre,
    extent,
    floor: centre[1] - extent[1] - FLOOR_GAP,
    tunnel: yield* placeTunnel(track),
    supports: yield* placeSupports(track),
  };
}

/** The calmest stretch after the first third: the one where the car turns and rolls least. A tiny or twisty track has none. */
function* placeTunnel({ tangents, ups, samples, spacing }: Track): Computation<Site['tunnel']> {
  const count = Math.round(Math.min(TUNNEL_METRES / spacing, samples / 6));
  const unrest = new Float64Array(samples);
  for (let i = 1; i < samples; i++) {
    unrest[i] = unrest[i - 1] + distanceBetween(tangents, i - 1, i) + distanceBetween(ups, i - 1, i);
    if (isPause(i)) yield;
  }
  let first = Math.round(samples / 3);
  for (let i = first; i + count < 0.85 * samples; i++) {
    if (unrest[i + count] - unrest[i] < unrest[first + count] - unrest[first] - 1e-9) first = i;
    if (isPause(i)) yield;
  }
  const metres = count * spacing;
  const fits = metres > 8 && unrest[first + count] - unrest[first] < metres / 4;
  return { first, count: fits ? count : 0 };
}

/** Evenly spaced, but left out where the track is upside down or another part runs underneath. */
function* placeSupports({ positions, ups, samples, spacing }: Track): Computation<number[]> {
  const cellsFromStart = (sample: number, axis: number): number =>
    Math.floor(positions[3 * sample + axis] / CLEARANCE) - Math.floor(positions[axis] / CLEARANCE);
  const cellUnder = (sample: number): number =>
    cellsFromStart(sample, 0) * GRID_WIDTH + cellsFromStart(sample, 2);

  const lowest = new Map<number, number>();
  for (let i = 0; i < samples; i += 2) {
    const cell = cellUnder(i);
    const height = positions[3 * i + 1];
    lowest.set(cell, Math.min(lowest.get(cell) ?? height, height));
    if (isPause(i / 2)) yield;
  }
  const isClear = (sample: number): boolean => {
    const cell = cellUnder(sample);
    const height = positions[3 * sample + 1];
    return AROUND.every((offset) => (lowest.get(cell + offset) ?? height) > height - 2 * CLEARANCE);
  };
  const stride = Math.ceil(SUPPORT_METRES / spacing);
  const supports: number[] = [];
  for (let i = 0; i < samples; i++) {
    if (i % stride === 0 && ups[3 * i + 1] > 0.15 && isClear(i)) supports.push(i);
    if (isPause(i)) yield;
  }
  return supports;
}
