import { vec3n } from 'wgpu-matrix';
import type { Curve, Vector } from '../../../index.ts';
import { naturalRolls, wrapped } from './natural-roll.ts';
import { slopeLimited, smoothed } from './smooth.ts';
import { GRAVITY } from './speed.ts';

/** In radians a metre. */
const STEEPEST_ROLL = (12 * Math.PI) / 180;
const SMOOTHING_METRES = 3;

export interface Frames {
  readonly ups: readonly Vector[];
  /** What presses the rider into the seat, in g. */
  readonly seatForces: Float64Array;
}

/** A vector square to the track, as its parts along the carried frame's up and side. */
interface Across {
  readonly up: Float64Array;
  readonly side: Float64Array;
}

/** Rotation-minimising frames, rolled to cancel the sideways force, or to follow the curve's own ups. */
export function computeFrames(curve: Curve, speeds: Float64Array): Frames {
  const { tangents, spacing, closed, length } = curve;
  const count = tangents.length;
  // A closed track is unrolled between two more laps, so that nothing sees an end at its join.
  const start = closed ? count : 0;
  const total = closed ? 3 * count : count;
  const tangentAt = (i: number): Vector => tangents[i % count];

  const carried = [squareTo([0, 1, 0], tangents[0])];
  for (let i = 1; i < total; i++) carried.push(transported(carried[i - 1], tangentAt(i - 1), tangentAt(i)));
  const sides = carried.map((up, i) => vec3n.cross(tangentAt(i), up));
  const across = (vectorAt: (i: number) => Vector): Across => {
    const parts = { up: new Float64Array(total), side: new Float64Array(total) };
    for (let i = 0; i < total; i++) {
      const vector = vectorAt(i);
      parts.up[i] = vec3n.dot(vector, carried[i]);
      parts.side[i] = vec3n.dot(vector, sides[i]);
    }
    return parts;
  };

  // A toy track has a toy's reflexes.
  const reach = Math.round(Math.min(SMOOTHING_METRES, length / 40) / spacing);
  const sky = across(() => [0, 1, 0]);
  const rawBend = across((i) => {
    const [before, after] = [Math.max(i - 1, 0), Math.min(i + 1, total - 1)];
    return vec3n.scale(vec3n.subtract(tangentAt(after), tangentAt(before)), 1 / ((after - before) * spacing));
  });
  const bend = { up: smoothed(rawBend.up, reach), side: smoothed(rawBend.side, reach) };
  const felt = (part: keyof Across): Float64Array =>
    bend[part].map((curvature, i) => sky[part][i] + (curvature * speeds[i % count] ** 2) / GRAVITY);
  const force = { up: felt('up'), side: felt('side') };

  const { ups: given } = curve;
  const steepest = Math.max(STEEPEST_ROLL, (4 * Math.PI) / length) * spacing;
  const banking = (): Float64Array => {
    const lie = {
      upright: sky.up.map((up, i) => Math.atan2(sky.side[i], up)),
      rise: smoothed(
        sky.up.map((_, i) => tangentAt(i)[1]),
        Math.round(reach / 2),
      ),
      heading: sky.up.map((_, i) => Math.atan2(tangentAt(i)[2], tangentAt(i)[0])),
      spacing,
    };
    const leaning = naturalRolls(lie).map((natural, i) => {
      const { up, side } = resolveForce(force, i, natural);
      // Below half a g the lean eases off again, so that going light never swings the car round.
      return natural + Math.atan2(side, 0.5 + Math.abs(up - 0.5));
    });
    return smoothed(smoothed(slopeLimited(leaning, steepest), reach), reach);
  };
  const rolls = given ? slopeLimited(followed(across((i) => given[i % count])), 2 * steepest) : banking();

  const upAt = (i: number, roll: number): Vector =>
    vec3n.addScaled(vec3n.scale(carried[i], Math.cos(roll)), sides[i], Math.sin(roll));
  // Whatever still differs at the join is spread over the lap.
  const [first, end] = [upAt(start, rolls[start]), start + count];
  const gap = closed
    ? wrapped(Math.atan2(vec3n.dot(first, sides[end]), vec3n.dot(first, carried[end])) - rolls[end])
    : 0;
  const lap = rolls.slice(start, end).map((roll, i) => roll + (gap * i) / count);
  return {
    ups: Array.from(lap, (roll, i) => upAt(start + i, roll)),
    seatForces: lap.map((roll, i) => resolveForce(force, start + i, roll).up),
  };
}

function followed(ups: Across): Float64Array {
  let roll = 0;
  return ups.up.map((up, i) => {
    if (Math.hypot(up, ups.side[i]) > 1e-6) roll += wrapped(Math.atan2(ups.side[i], up) - roll);
    return roll;
  });
}

function resolveForce({ up, side }: Across, i: number, roll: number): { up: number; side: number } {
  const [cos, sin] = [Math.cos(roll), Math.sin(roll)];
  return { up: up[i] * cos + side[i] * sin, side: side[i] * cos - up[i] * sin };
}

/** Turns `up` by the smallest rotation from one tangent to the next. At a dead reversal it stays. */
function transported(up: Vector, from: Vector, to: Vector): Vector {
  const closeness = 1 + vec3n.dot(from, to);
  return squareTo(
    closeness < 1e-6 ? up : vec3n.addScaled(up, vec3n.add(from, to), -vec3n.dot(up, to) / closeness),
    to,
  );
}

/** The unit vector nearest to `vector` that is square to `tangent`. */
export function squareTo(vector: Vector, tangent: Vector): Vector {
  const rest = vec3n.addScaled(vector, tangent, -vec3n.dot(vector, tangent));
  if (vec3n.length(rest) > 1e-4) return vec3n.normalize(rest, rest);
  return squareTo(Math.abs(tangent[0]) < 0.5 ? [1, 0, 0] : [0, 0, 1], tangent);
}
