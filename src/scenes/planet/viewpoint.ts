// Where the body is seen from in a frame.

import { mat4n, vec3n } from 'wgpu-matrix';
import { FIXED_ONE } from '../../../wgsl/scenes/planet/fixed.wgsl?constants';
import { type Camera, clamp, type Sight, type Uniforms, type Vector } from '../../index.ts';
import { radiusBound } from '../landform.ts';
import { saturate } from '../math.ts';
import { oncePerFrame } from '../memoize.ts';
import { type Body, type Sun, sunDirection, toBody, turnAt } from './body.ts';
import { footing } from './terrain.ts';

/** Heights show in full from this near to the highest that the ground can be, and least from this many radii. */
const FULL_RELIEF_GAP = 0.1;
const LEAST_RELIEF_DISTANCE = 2.4;
/** An anchor stays within this, so that no distance from it overflows. */
const ANCHOR_REACH = { min: -2, max: 2 };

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

const finders = new WeakMap<Body, (time: number, sight: Pick<Sight, 'camera'>) => Viewpoint>();

/** It walks down to the ground, so the parts of a frame share one result. */
export function findViewpoint(body: Body, time: number, camera: Camera): Viewpoint {
  const find = finders.get(body) ?? oncePerFrame((at, sight) => computeViewpoint(body, at, sight.camera));
  finders.set(body, find);
  return find(time, { camera });
}

function computeViewpoint(body: Body, time: number, { position }: Camera): Viewpoint {
  const toWorld = mat4n.rotationY(turnAt(body, time));
  const eye = vec3n.divide(toBody(toWorld, position), body.stretch);
  const distance = vec3n.length(eye);
  const { point, radius } = footing(body, distance > 0 ? eye : [0, 1, 0], body.level, body.seaLevel);

  const near = Math.max(radiusBound(body), body.datum) + FULL_RELIEF_GAP;
  const share = saturate((distance - near) / (LEAST_RELIEF_DISTANCE * near - near));
  const relief = 1 - (1 - body.farRelief) * share * (2 - share);
  const thinning = distance > 0 ? vec3n.length(vec3n.multiply(eye, body.stretch)) / distance : 1;
  const clearance = thinning * Math.abs(distance - radius);
  return { toWorld, eye, nadir: point, groundRadius: radius, clearance, relief };
}

/** For viewpoint.wgsl. */
export function viewpointUniform(
  body: Body,
  { toWorld, eye, relief }: Viewpoint,
  sun: Sun,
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
