import {
  type CameraRules,
  FIELD_OF_VIEW,
  halfAngleTangent,
  orbiting,
  type Rig,
  type Shape,
  turned,
  type Vector,
} from '../../index.ts';
import type { Params } from './params.ts';
import { airborne, blend, type Playback } from './playback.ts';
import { findTargets } from './targets.ts';

/** The view is this much wider or taller than the shape. */
const MARGIN = 1.2;
/** A single point has no size to fit. */
const LEAST_RADIUS = 0.01;
/** What the swirls of a flight fill. */
const SWIRL_RADII: Vector = [0.9, 0.56, 0];
/** How far the camera sways to either side of a solid, at a `wander` of 1. */
const SWAY_DEGREES = 14;

export const cameraRules: CameraRules<Params> = {
  home: () => ({ yaw: 0, pitch: 0 }),
  returnsOnSet: () => false,
  returnsOnShow: () => false,
  onMove: () => undefined,
  // A finger cannot hover, so the stroke that parts flat shapes would also leave them edge-on.
  steer(params, orbit, { kind, pointerType }) {
    const isStroke = kind === 'turn' && pointerType === 'touch' && params.pointer > 0;
    return isStroke && !findTargets(params).shapes.some(isSolid) ? orbit : undefined;
  },
};

export function isSolid({ radii }: Shape): boolean {
  return radii[2] > 0;
}

/** Fits each shape in its turn, so a long word and a tall logo both fill a window of any proportions. */
export function shapesRig(shapes: readonly Shape[], playback: Playback, { swirl, wander }: Params): Rig {
  return (orbit, aspect, time) => {
    const morph = playback.morphAt(time);
    const atRest = blend(shapes, morph, ({ radii }) => fitBox(radii, aspect));
    const room = Math.max(fitBox(SWIRL_RADII, aspect) - atRest, 0);
    const distance = atRest + room * Math.min(swirl, 1) * airborne(morph);
    const depth = blend(shapes, morph, ({ radii }) => Math.min(4 * radii[2], 1));
    const sway = Math.sin(2 * Math.PI * playback.stepAt(time) * playback.ripplesPerStep);
    return orbiting(turned(orbit, SWAY_DEGREES * Math.min(wander, 1) * depth * sway, 0), distance);
  };
}

function fitBox([width, height, depth]: Vector, aspect: number): number {
  const halfView = MARGIN * Math.max(width / aspect, height, LEAST_RADIUS);
  return halfView / halfAngleTangent(FIELD_OF_VIEW) + depth;
}
