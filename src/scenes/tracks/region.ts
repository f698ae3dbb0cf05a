// The part of the globe that has data, and the directions on it.

import { vec3n } from 'wgpu-matrix';
import { type Computation, isPause, type Vector } from '../../index.ts';
import { latitudeAt, longitudeAt } from '../vectors.ts';

export interface Region {
  /** From the globe's centre toward the data, as a unit vector. */
  readonly direction: Vector;
  /** The box round all samples, along the `globeAxes` of that direction. */
  readonly low: Vector;
  readonly high: Vector;
  /** The least height and the greatest, in metres. */
  readonly heights: readonly [number, number];
}

/** Where X, Y and Z of the flat map point at some place on the globe: east, up and south. */
export type Axes = readonly [Vector, Vector, Vector];

/** This many samples say well enough where the data is. */
const POLLED_SAMPLES = 4096;

export function globeAxes(place: Vector): Axes {
  const [longitude, latitude] = [longitudeAt(place), latitudeAt(place)];
  const [sinLongitude, cosLongitude] = [Math.sin(longitude), Math.cos(longitude)];
  const [sinLatitude, cosLatitude] = [Math.sin(latitude), Math.cos(latitude)];
  return [
    [cosLongitude, 0, -sinLongitude],
    [cosLatitude * sinLongitude, sinLatitude, cosLatitude * cosLongitude],
    [sinLatitude * sinLongitude, -cosLatitude, sinLatitude * cosLongitude],
  ];
}

/** `place` gives a sample's position in the world. */
export function* measureRegion(
  positions: ArrayLike<number>,
  place: (sample: number) => Vector,
): Computation<Region> {
  const samples = positions.length / 3;
  let sum: Vector = [0, 0, 0];
  for (let sample = 0; sample < samples; sample += Math.ceil(samples / POLLED_SAMPLES))
    sum = vec3n.add(sum, place(sample));
  const axes = globeAxes(sum);
  const low: Vector = [Infinity, Infinity, Infinity];
  const high: Vector = [-Infinity, -Infinity, -Infinity];
  let [lowest, highest] = [Infinity, -Infinity];
  for (let sample = 0; sample < samples; sample++) {
    const world = place(sample);
    for (let axis = 0; axis < 3; axis++) {
      const along = vec3n.dot(world, axes[axis]);
      if (along < low[axis]) low[axis] = along;
      if (along > high[axis]) high[axis] = along;
    }
    lowest = Math.min(lowest, positions[3 * sample + 2]);
    highest = Math.max(highest, positions[3 * sample + 2]);
    if (isPause(sample)) yield;
  }
  return { direction: axes[1], low, high, heights: [lowest, highest] };
}
