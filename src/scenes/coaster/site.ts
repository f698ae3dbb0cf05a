import { vec3n } from 'wgpu-matrix';
import { measureBounds, type Vector } from '../../index.ts';
import type { Track } from './track/track.ts';

/** The gap under the track's lowest point, which leaves room for rocks and weed. */
const FLOOR_GAP = 5;
const SUPPORT_METRES = 9;
const TUNNEL_METRES = 64;
/** Supports keep this far from other parts of the track. */
const CLEARANCE = 2.5;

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

export function planSite(track: Track): Site {
  const { centre, extent } = measureBounds(track.positions);
  return {
    centre,
    extent,
    floor: centre[1] - extent[1] - FLOOR_GAP,
    tunnel: placeTunnel(track),
    supports: placeSupports(track),
  };
}

/** The calmest stretch after the first third: the one where the car turns and rolls least. A tiny or twisty track has none. */
function placeTunnel({ tangents, ups, spacing }: Track): Site['tunnel'] {
  const { length } = tangents;
  const count = Math.round(Math.min(TUNNEL_METRES / spacing, length / 6));
  const unrest = new Float64Array(length);
  for (let i = 1; i < length; i++) {
    unrest[i] =
      unrest[i - 1] + vec3n.distance(tangents[i - 1], tangents[i]) + vec3n.distance(ups[i - 1], ups[i]);
  }
  let first = Math.round(length / 3);
  for (let i = first; i + count < 0.85 * length; i++) {
    if (unrest[i + count] - unrest[i] < unrest[first + count] - unrest[first] - 1e-9) first = i;
  }
  const metres = count * spacing;
  const fits = metres > 8 && unrest[first + count] - unrest[first] < metres / 4;
  return { first, count: fits ? count : 0 };
}

/** Evenly spaced, but left out where the track is upside down or another part runs underneath. */
function placeSupports({ positions, ups, spacing }: Track): number[] {
  const gridKey = (x: number, z: number): string =>
    `${Math.floor(x / CLEARANCE)} ${Math.floor(z / CLEARANCE)}`;
  const lowest = new Map<string, number>();
  for (let i = 0; i < positions.length; i += 2) {
    const [x, y, z] = positions[i];
    lowest.set(gridKey(x, z), Math.min(lowest.get(gridKey(x, z)) ?? y, y));
  }
  const around = [-CLEARANCE, 0, CLEARANCE];
  const isClear = ([x, y, z]: Vector): boolean =>
    around.every((dx) =>
      around.every((dz) => (lowest.get(gridKey(x + dx, z + dz)) ?? y) > y - 2 * CLEARANCE),
    );
  const supports: number[] = [];
  for (let i = 0; i < positions.length; i += Math.ceil(SUPPORT_METRES / spacing)) {
    if (ups[i][1] > 0.15 && isClear(positions[i])) supports.push(i);
  }
  return supports;
}
