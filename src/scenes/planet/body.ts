// The body as it stands in the picture, and how a camera sees it.
import { mat4n, vec3n } from 'wgpu-matrix';
import { FIXED_ONE } from '../../../wgsl/scenes/planet/fixed.wgsl?constants';
import { FINEST_LEVEL } from '../../../wgsl/scenes/planet/lattice.wgsl?constants';
import { type Camera, clamp, RADIANS, type Uniforms, type Vector } from '../../index.ts';
import type { PlanetParams } from './params.ts';
import { type Landform, radiusBound, rockParams, stretchOf } from './shape.ts';
import { footing } from './terrain.ts';

const DAY_SECONDS = 256;
/** Heights show in full from this near to the highest that the ground can be, and least from this many radii. */
const FULL_RELIEF_GAP = 0.1;
const LEAST_RELIEF_DISTANCE = 2.4;
/** An anchor stays within this, so that no distance from it overflows. */
const ANCHOR_REACH = { min: -2, max: 2 };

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
  readonly turns: boolean;
}

/** Places are in the body's axes, before it is stretched. */
export interface Viewpoint {
  /** Turns the body's axes to the picture's. */
  readonly toWorld: number[];
  readonly eye: Vector;
  /** The point of the finest lattice that is beneath the eye. */
  readonly nadir: Vector;
  /** Of the ground or the sea there. */
  readonly groundRadius: number;
  /** The eye's height over that, as it is once the body is stretched. */
  readonly clearance: number;
  /** The share of heights over the datum that is shown. */
  readonly relief: number;
}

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
  return {
    ...landform,
    level: level === 'auto' ? FINEST_LEVEL : level,
    seaLevel: isEarth ? seaLevel : 0,
    datum: isEarth ? Math.max(seaLevel, 1 - displacement / 2) : 1,
    farRelief: isEarth && level === 'auto' ? farRelief : 1,
    stretch: stretchOf(landform),
    turns: view === 'free',
  };
}

/** About the Y axis, in radians. */
export function turnAt({ turns }: Body, time: number): number {
  return turns ? 2 * Math.PI * ((time / DAY_SECONDS) % 1) : 0;
}

/** The radius at which ground of some radius is shown. */
export function shownRadius({ seaLevel, datum }: Body, radius: number, relief: number): number {
  return Math.max(radius, seaLevel) - Math.max(radius - datum, 0) * (1 - relief);
}

export function findViewpoint(body: Body, time: number, { position }: Camera): Viewpoint {
  const toWorld = mat4n.rotationY(turnAt(body, time));
  const eye = vec3n.divide(toBody(toWorld, position), body.stretch);
  const distance = vec3n.length(eye);
  const { point, radius } = footing(body, distance > 0 ? eye : [0, 1, 0], body.level, body.seaLevel);

  const near = Math.max(radiusBound(body), body.datum) + FULL_RELIEF_GAP;
  const share = clamp((distance - near) / (LEAST_RELIEF_DISTANCE * near - near), { min: 0, max: 1 });
  const relief = 1 - (1 - body.farRelief) * share * (2 - share);
  const thinning = distance > 0 ? vec3n.length(vec3n.multiply(eye, body.stretch)) / distance : 1;
  const clearance = thinning * Math.abs(distance - radius);
  return { toWorld, eye, nadir: point, groundRadius: radius, clearance, relief };
}

/** For viewpoint.wgsl. The sun's angles are in degrees, and in the picture's axes. */
export function viewpointUniform(
  body: Body,
  { toWorld, eye, relief }: Viewpoint,
  sun: Pick<PlanetParams, 'sunAzimuth' | 'sunElevation'>,
): Uniforms[string] {
  const anchor = eye.map((value) => Math.round(clamp(value, ANCHOR_REACH) * FIXED_ONE));
  return {
    toWorld,
    eye: vec3n.multiply(eye, body.stretch),
    altitude: vec3n.length(eye) - (body.seaLevel || 1),
    toSun: toBody(toWorld, sunDirection(sun)),
    relief,
    anchor,
    datum: body.datum,
    pastAnchor: vec3n.addScaled(eye, anchor, -1 / FIXED_ONE),
    stretch: body.stretch,
  };
}

/** In the picture's axes. */
export function sunDirection({
  sunAzimuth,
  sunElevation,
}: Pick<PlanetParams, 'sunAzimuth' | 'sunElevation'>): Vector {
  const [azimuth, elevation] = [sunAzimuth * RADIANS, sunElevation * RADIANS];
  return [
    Math.sin(azimuth) * Math.cos(elevation),
    Math.sin(elevation),
    Math.cos(azimuth) * Math.cos(elevation),
  ];
}

export function toBody(toWorld: number[], direction: Vector): Vector {
  return vec3n.transformMat4Upper3x3(direction, mat4n.transpose(toWorld));
}
