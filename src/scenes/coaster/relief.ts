import { TUNNEL_AXIS, TUNNEL_RADIUS } from '../../../wgsl/scenes/coaster/plan.wgsl?constants';
import { HEADROOM } from '../../../wgsl/scenes/coaster/relief.wgsl?constants';
import { smoothstep } from '../math.ts';
import type { Site } from './site.ts';
import type { Track } from './track/track.ts';

/** No part of the track is further from its centre line than this, in metres. */
const TRACK_REACH = 1.2;

/** The limits of the sea floor, as `relief.wgsl` takes them. In metres from the site's centre. */
export type Relief = {
  readonly clearing: readonly [number, number];
  readonly crest: number;
  readonly bankHeight: number;
  readonly bankWidth: number;
};

/** Keeps the dunes, and the reef on them, under the lowest part of the track and of the tunnel. */
export function planRelief({ positions, ups }: Track, { centre, extent, tunnel }: Site): Relief {
  let underside = -extent[1] - TRACK_REACH;
  for (let i = tunnel.first; tunnel.count > 0 && i <= tunnel.first + tunnel.count; i++) {
    const axis = positions[3 * i + 1] - centre[1] + TUNNEL_AXIS * ups[3 * i + 1];
    underside = Math.min(underside, axis - TUNNEL_RADIUS);
  }
  const crest = underside - HEADROOM;
  const bankWidth = Math.max(0.4 * Math.hypot(extent[0], extent[2]), 50);
  return {
    clearing: [extent[0] + 0.2 * bankWidth, extent[2] + 0.2 * bankWidth],
    crest,
    // Never above the track's middle, so that a level view still sees it.
    bankHeight: Math.min(0.36 * bankWidth, -crest),
    bankWidth,
  };
}

/** A height that neither the floor nor the reef passes, within `radius` of a place. */
export function floorCeiling(relief: Relief, x: number, z: number, radius: number): number {
  const { clearing, crest, bankHeight, bankWidth } = relief;
  const beyond = Math.hypot(Math.max(Math.abs(x) - clearing[0], 0), Math.max(Math.abs(z) - clearing[1], 0));
  const inside = Math.max(Math.min(clearing[0] - Math.abs(x), clearing[1] - Math.abs(z)), 0);
  return crest + HEADROOM + bankHeight * smoothstep(0, bankWidth, beyond + radius - inside);
}
