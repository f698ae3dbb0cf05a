// The body as it stands in the picture.

import { mat4n, vec3n } from 'wgpu-matrix';
import { FINEST_LEVEL } from '../../../wgsl/scenes/planet/lattice.wgsl?constants';
import { orbitAxes, RADIANS, type Vector } from '../../index.ts';
import { type Landform, stretchOf } from '../landform.ts';
import { rockParams } from '../landform-params.ts';
import { WeakCache } from '../memoize.ts';
import type { PlanetParams } from './params.ts';

const DAY_SECONDS = 256;

export interface Body extends Landform {
  /** The finest that is drawn. */
  readonly level: number;
  /** 0 where there is no sea. */
  readonly seaLevel: number;
  /** The radius where the air begins, and above which heights are pressed together from afar. */
  readonly datum: number;
  readonly farRelief: number;
  /** A factor for each axis. */
  readonly stretch: Vector;
  /** The angle at which it stands still, in radians. Without one it turns with the time. */
  readonly turn?: number;
}

export type Sun = Pick<PlanetParams, 'sunAzimuth' | 'sunElevation'>;

const bodies = new WeakCache<Body>();

/** Equal bodies are the same object while a picture holds one, so what is worked out for a body can be kept by it. */
export function describeBody(values: PlanetParams): Body {
  const { kind, view, level, displacement, seed, seaLevel, farRelief } = values;
  const isEarth = kind === 'earth';
  const ofRock = (name: 'roughness' | 'craters' | 'elongation'): number =>
    isEarth ? rockParams[name].default : values[name];
  const landform = {
    displacement,
    seed,
    roughness: ofRock('roughness'),
    craters: ofRock('craters'),
    elongation: ofRock('elongation'),
  };
  const body = {
    ...landform,
    level: level === 'auto' ? FINEST_LEVEL : level,
    seaLevel: isEarth ? seaLevel : 0,
    datum: isEarth ? Math.max(seaLevel, 1 - displacement / 2) : 1,
    farRelief: isEarth && level === 'auto' ? farRelief : 1,
    stretch: stretchOf(landform),
    turn: { free: undefined, descent: 0, fly: values.turn * RADIANS }[view],
  };
  return bodies.get([JSON.stringify(body)], () => body);
}

/** About the Y axis, in radians. */
export function turnAt({ turn }: Body, time: number): number {
  return turn ?? 2 * Math.PI * ((time / DAY_SECONDS) % 1);
}

/** The radius at which ground of some radius is shown. */
export function shownRadius({ seaLevel, datum }: Body, radius: number, relief: number): number {
  return Math.max(radius, seaLevel) - Math.max(radius - datum, 0) * (1 - relief);
}

/** In the picture's axes. */
export function sunDirection({ sunAzimuth, sunElevation }: Sun): Vector {
  return orbitAxes({ yaw: sunAzimuth, pitch: sunElevation }).back;
}

export function toBody(toWorld: number[], direction: Vector): Vector {
  return vec3n.transformMat4Upper3x3(direction, mat4n.transpose(toWorld));
}
