import { vec3n } from 'wgpu-matrix';
import { type Computation, type Curve, isPause, type Vector } from '../../../index.ts';
import { type Attitudes, naturalRolls, wrapped } from './natural-roll.ts';
import { limitSlope, smooth } from './smooth.ts';
import { GRAVITY } from './speed.ts';
import { type Across, type Carried, carryFrame } from './transport.ts';
import { storeVector, vectorAt } from './vectors.ts';

/** In radians a metre. */
const STEEPEST_ROLL = (12 * Math.PI) / 180;
const SMOOTHING_METRES = 3;

export interface Frames {
  /** Flat, like the positions. */
  readonly ups: Float64Array;
  /** What presses the rider into the seat, in g. */
  readonly seatForces: Float64Array;
}

/** Rotation-minimising frames, rolled to cancel the sideways force, or to follow the curve's own ups. */
export function* computeFrames(curve: Curve, speeds: Float64Array): Computation<Frames> {
  const { samples, spacing, closed, length } = curve;
  // A closed track is unrolled between two more laps, so that nothing sees an end at its join.
  const carried = yield* carryFrame(curve, closed ? 3 * samples : samples);
  // A very short track is smoothed less, and may roll faster.
  const reach = Math.round(Math.min(SMOOTHING_METRES, length / 40) / spacing);
  const steepest = Math.max(STEEPEST_ROLL, (4 * Math.PI) / length) * spacing;
  const force = yield* feltForce(carried, speeds, reach);

  let rolls: Float64Array;
  if (carried.given) {
    rolls = yield* rollsToFollow(carried.given);
    yield* limitSlope(rolls, 2 * steepest);
  } else {
    rolls = yield* naturalRolls(yield* measureAttitudes(curve, carried.sky, reach));
    yield* addLean(rolls, force);
    yield* limitSlope(rolls, steepest);
    yield* smooth(rolls, reach);
    yield* smooth(rolls, reach);
  }
  return yield* rollLap(curve, carried, rolls, force);
}

/** In g. It takes the place of the curvature, to save memory. */
function* feltForce({ sky, curvature }: Carried, speeds: Float64Array, reach: number): Computation<Across> {
  for (const part of ['up', 'side'] as const) {
    const [values, weight] = [curvature[part], sky[part]];
    yield* smooth(values, reach);
    for (let i = 0; i < values.length; i++) {
      values[i] = weight[i] + (values[i] * speeds[i % speeds.length] ** 2) / GRAVITY;
      if (isPause(i)) yield;
    }
  }
  return curvature;
}

function* rollsToFollow({ up, side }: Across): Computation<Float64Array> {
  const rolls = new Float64Array(up.length);
  let roll = 0;
  for (let i = 0; i < rolls.length; i++) {
    if (up[i] ** 2 + side[i] ** 2 > 1e-12) roll += wrapped(Math.atan2(side[i], up[i]) - roll);
    rolls[i] = roll;
    if (isPause(i)) yield;
  }
  return rolls;
}

function* measureAttitudes(
  { tangents, samples, spacing }: Curve,
  sky: Across,
  reach: number,
): Computation<Attitudes> {
  const total = sky.up.length;
  const upright = new Float64Array(total);
  const rise = new Float64Array(total);
  const heading = new Float64Array(total);
  for (let i = 0; i < total; i++) {
    upright[i] = Math.atan2(sky.side[i], sky.up[i]);
    rise[i] = tangents[3 * (i % samples) + 1];
    heading[i] = i < samples ? Math.atan2(tangents[3 * i + 2], tangents[3 * i]) : heading[i - samples];
    if (isPause(i)) yield;
  }
  yield* smooth(rise, Math.round(reach / 2));
  return { upright, rise, heading, spacing };
}

function* addLean(rolls: Float64Array, force: Across): Computation {
  for (let i = 0; i < rolls.length; i++) {
    const cos = Math.cos(rolls[i]);
    const sin = Math.sin(rolls[i]);
    const intoSeat = force.up[i] * cos + force.side[i] * sin;
    const sideways = force.side[i] * cos - force.up[i] * sin;
    // Below half a g the lean eases off again, so that going light never swings the car round.
    rolls[i] += Math.atan2(sideways, 0.5 + Math.abs(intoSeat - 0.5));
    if (isPause(i)) yield;
  }
}

/** Rolls the carried frames of the lap that is ridden, which on a closed track is the middle one. */
function* rollLap(curve: Curve, carried: Carried, rolls: Float64Array, force: Across): Computation<Frames> {
  const { tangents, samples, closed } = curve;
  const start = closed ? samples : 0;
  const [up, side] = [vec3n.create(), vec3n.create()];
  /** The result lasts until the next call. */
  const rolledUp = (i: number, cos: number, sin: number): Vector => {
    vec3n.cross(vectorAt(tangents, i, side), vectorAt(carried.ups, i, up), side);
    return vec3n.addScaled(vec3n.scale(up, cos, up), side, sin, up);
  };

  // Whatever still differs at the join is spread over the lap.
  let gap = 0;
  if (closed) {
    const first = [...rolledUp(start, Math.cos(rolls[start]), Math.sin(rolls[start]))];
    const end = start + samples;
    const atEnd = Math.atan2(vec3n.dot(first, rolledUp(end, 0, 1)), vec3n.dot(first, rolledUp(end, 1, 0)));
    gap = wrapped(atEnd - rolls[end]);
  }

  const ups = new Float64Array(3 * samples);
  const seatForces = new Float64Array(samples);
  for (let i = 0; i < samples; i++) {
    const roll = rolls[start + i] + (gap * i) / samples;
    const cos = Math.cos(roll);
    const sin = Math.sin(roll);
    storeVector(ups, i, rolledUp(start + i, cos, sin));
    seatForces[i] = force.up[start + i] * cos + force.side[start + i] * sin;
    if (isPause(i)) yield;
  }
  return { ups, seatForces };
}
