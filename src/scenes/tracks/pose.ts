// Where an orbit puts the camera.

import { vec3n } from 'wgpu-matrix';
import {
  clamp,
  FIELD_OF_VIEW,
  halfAngleTangent,
  type Orbit,
  orbitAxes,
  type Pose,
  RADIANS,
  type Vector,
} from '../../index.ts';
import { mix, smoothstep } from '../math.ts';
import { fromAxes } from '../vectors.ts';
import { globeAxes } from './region.ts';
import { EARTH_RADIUS } from './space.ts';
import type { Stage } from './stage.ts';

/** The share of the view that the data fills at first. The rest is for the legend and the labels. */
const FILL = 0.78;
/** Face on, the lens is so long that heights shift nothing, and zooming in does not pass through high tracks. */
const LONGEST_LENS = 0.25;
/** The tilt at which the lens has widened to the usual one. */
const FULL_TILT = 45;
/** A map is seen from above. */
export const MAP_PITCH = { min: 5, max: 90 };
/** From the globe's centre to the floor of its deepest sea. */
export const DEEPEST = EARTH_RADIUS - 12_000;

export function placeCamera(stage: Stage, orbit: Orbit, aspect: number, followed?: Vector): Pose {
  const { kind, centre } = stage;
  const pitch = kind === 'map' || kind === 'globe' ? clamp(orbit.pitch, MAP_PITCH) : orbit.pitch;
  let { up, back } = orbitAxes({ yaw: orbit.yaw, pitch });
  let target = followed ?? vec3n.add(centre, [orbit.x, orbit.y, orbit.z]);
  const fieldOfView = chooseLens(stage, back);
  if (kind === 'globe') {
    const axes = globeAxes(target);
    [up, back] = [fromAxes(axes, up), fromAxes(axes, back)];
    if (vec3n.length(target) < DEEPEST) target = vec3n.scale(axes[1], DEEPEST);
  }
  const distance = homeHeight(stage, aspect) / orbit.zoom / (2 * halfAngleTangent(fieldOfView));
  return { position: vec3n.addScaled(target, back, distance), target, up, fieldOfView };
}

/** How many world units the picture's height spans at zoom 1. */
export function homeHeight({ kind, radii, angles }: Stage, aspect: number): number {
  const { right, up, back } = orbitAxes(angles);
  const slope = halfAngleTangent(kind === 'volume' ? FIELD_OF_VIEW : LONGEST_LENS);
  let half = 0;
  for (let corner = 0; corner < 8; corner++) {
    const place = radii.map((radius, axis) => ((corner >> axis) & 1 ? radius : -radius));
    const aside = Math.max(Math.abs(vec3n.dot(place, up)), Math.abs(vec3n.dot(place, right)) / aspect);
    half = Math.max(half, aside / FILL + slope * vec3n.dot(place, back));
  }
  return 2 * half;
}

function chooseLens({ kind, normal }: Stage, back: Vector): number {
  if (kind === 'volume') return FIELD_OF_VIEW;
  const tilt = Math.acos(Math.min(Math.abs(back[normal]), 1)) / RADIANS;
  return mix(LONGEST_LENS, FIELD_OF_VIEW, smoothstep(0, FULL_TILT, tilt));
}
