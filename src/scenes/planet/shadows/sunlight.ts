// What horizons depend on, besides the ground. It changes in steps too small to see, so most frames build none again.
import { mat4n, vec3n } from 'wgpu-matrix';
import { FIXED_ONE } from '../../../../wgsl/scenes/planet/fixed.wgsl?constants';
import { FINEST_LEVEL } from '../../../../wgsl/scenes/planet/lattice.wgsl?constants';
import { type Camera, clamp, type Uniforms, type Vector } from '../../../index.ts';
import { bumpSize } from '../../landform.ts';
import { type Body, shownRadius, toBody, turnAt } from '../body.ts';
import { findViewpoint } from '../viewpoint.ts';

/** In seconds. The body turns by under a tenth of a degree in one. */
const TIME_STEP = 1 / 16;
const RELIEF_STEP = 1 / 256;
/** A horizon's slope is taken to be within so many times the bumps'. */
const STEEPEST_BUMPS = 4;
/** The most keeps a walk from starting right under the sun, where it would have no direction. */
const STEEPEST = { min: 1, max: 2.5 };

/** For sunlight.wgsl. The sun is in the picture's axes, and no ground is within `innerRadius`. */
export function sunlightUniform(
  body: Body,
  innerRadius: number,
  toSun: Vector,
  time: number,
  camera: Camera,
): Uniforms[string] {
  const toWorld = mat4n.rotationY(turnAt(body, roundTo(time, TIME_STEP)));
  const relief = roundTo(findViewpoint(body, time, camera).relief, RELIEF_STEP);
  const bumpSlope = bumpSize(body, FINEST_LEVEL) * 2 ** FINEST_LEVEL;
  return {
    toSun: vec3n.normalize(vec3n.divide(toBody(toWorld, toSun), body.stretch)),
    relief,
    seaRadius: Math.round(body.seaLevel * FIXED_ONE),
    datumRadius: Math.round(body.datum * FIXED_ONE),
    innerRadius: shownRadius(body, innerRadius, relief),
    steepest: relief * clamp(STEEPEST_BUMPS * bumpSlope, STEEPEST),
  };
}

function roundTo(value: number, step: number): number {
  return Math.round(value / step) * step;
}
