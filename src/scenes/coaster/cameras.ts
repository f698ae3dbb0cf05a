import { vec3n } from 'wgpu-matrix';
import {
  FIELD_OF_VIEW,
  halfAngleTangent,
  type Orbit,
  orbitAxes,
  orbiting,
  type Rig,
  type Vector,
} from '../../index.ts';
import { fieldOfViewFor } from '../math.ts';
import { fromAxes } from '../vectors.ts';
import type { Site } from './site.ts';
import { placeAt, progressAt, type Track } from './track/track.ts';
import { squareTo, vectorAt } from './track/vectors.ts';

export const VIEWS = {
  ride: { yaw: 0, pitch: 0 },
  chase: { yaw: 0, pitch: 0 },
  overview: { yaw: -32, pitch: 14 },
};

// In metres.
const EYE_HEIGHT = 1.6;
const GAZE = 10;
const CHASE_BEHIND = 7;
const CHASE_HEIGHT = 2.9;
const MARGIN = 8;

const FILLED_SHARE = 0.93;
const FRAMED_SAMPLES = 2000;

/** The orbit's angles, taken in the car's own axes, so that left stays the rider's left upside down. */
function turnedWithin(orbit: Orbit, forward: Vector, up: Vector): { back: Vector; up: Vector } {
  const right = vec3n.cross(forward, up);
  const carAxes = [right, up, vec3n.negate(forward)];
  const axes = orbitAxes(orbit);
  return { back: fromAxes(carAxes, axes.back), up: fromAxes(carAxes, axes.up) };
}

/** Wide enough across a tall window too. */
function lensFor(slope: number, aspect: number): number {
  return fieldOfViewFor(slope / Math.min(Math.sqrt(aspect), 1));
}

/** The least distance from which the whole track is in the overview's first picture. */
function overviewDistance({ positions, samples }: Track, { centre }: Site, aspect: number): number {
  const { right, up, back } = orbitAxes(VIEWS.overview);
  const slope = FILLED_SHARE * halfAngleTangent(FIELD_OF_VIEW);
  let distance = 0;
  for (let i = 0; i < samples; i += Math.ceil(samples / FRAMED_SAMPLES)) {
    const at = vec3n.subtract(vectorAt(positions, i), centre);
    const outward = Math.max(Math.abs(vec3n.dot(at, up)), Math.abs(vec3n.dot(at, right)) / aspect);
    distance = Math.max(distance, vec3n.dot(at, back) + (outward + MARGIN) / slope);
  }
  return distance;
}

export function createRigs(track: Track, site: Site): Record<keyof typeof VIEWS, Rig> {
  // It goes through thousands of samples, so it is kept from frame to frame.
  let fit: { aspect: number; distance: number } | undefined;
  return {
    ride(orbit, aspect, time) {
      const car = placeAt(track, progressAt(track, time));
      const { back, up } = turnedWithin(orbit, car.tangent, car.up);
      const position = vec3n.addScaled(car.position, car.up, EYE_HEIGHT);
      const fieldOfView = lensFor(0.8 / Math.max(orbit.zoom, 0.6), aspect);
      return { position, target: vec3n.addScaled(position, back, -GAZE), up, fieldOfView };
    },

    /** It follows on the track itself, so it goes round loops and through the tunnel. */
    chase(orbit, aspect, time) {
      const progress = progressAt(track, time);
      const [car, behind] = [
        placeAt(track, progress),
        placeAt(track, progress - CHASE_BEHIND / track.spacing),
      ];
      const target = vec3n.addScaled(car.position, car.up, EYE_HEIGHT);
      const sight = vec3n.subtract(target, vec3n.addScaled(behind.position, behind.up, CHASE_HEIGHT));
      const forward = vec3n.length(sight) > 0.1 ? vec3n.normalize(sight) : car.tangent;
      const { back, up } = turnedWithin(orbit, forward, squareTo(vec3n.add(car.up, behind.up), forward));
      const position = vec3n.addScaled(target, back, Math.max(vec3n.length(sight), 4) / orbit.zoom);
      return { position, target, up, fieldOfView: lensFor(0.62, aspect) };
    },

    overview(orbit, aspect) {
      if (fit?.aspect !== aspect) fit = { aspect, distance: overviewDistance(track, site, aspect) };
      return orbiting(orbit, fit.distance, site.centre);
    },
  };
}
