import { type Computation, isPause } from '../../../curves/computation.ts';
import type { Vector } from '../../../curves/curve.ts';

const MOST_CUBES = 256;
const DIGIT_BITS = 11;
const DIGIT_MASK = 2 ** DIGIT_BITS - 1;

/**
 * Hilbert's curve as a state machine. A state is how the curve lies in a cube, and an octant has a bit for each axis.
 * At `8 * state + octant` is 8 × the octant's own state, plus its turn among the eight.
 */
const STEPS = tabulateSteps();

/**
 * The indices of points within `radii`, along a space-filling curve. Their box is covered by a row of cubes. Each holds
 * a Hilbert curve that runs from a corner on its left to the next cube's, so a wide shape is taken from left to right.
 */
export function* orderAlongCurve(points: Float32Array, radii: Vector): Computation<Uint32Array> {
  const [width, height, depth] = radii.map((radius) => 2 * radius);
  const cubes = Math.min(Math.max(Math.floor(width / Math.max(height, depth)) || 1, 1), MOST_CUBES);
  const side = Math.max(width / cubes, height, depth) || 1;
  const levels = Math.floor((32 - Math.log2(cubes)) / 3);
  const steps = 2 ** levels;
  const toStep = (distance: number, count: number): number =>
    Math.min(Math.max(Math.floor((distance / side) * steps), 0), count - 1);

  const keys = new Uint32Array(points.length / 3);
  for (let point = 0; point < keys.length; point++) {
    const x = toStep(points[3 * point] + (cubes * side) / 2, cubes * steps);
    const y = toStep(points[3 * point + 1] + height / 2, steps);
    const z = toStep(points[3 * point + 2] + depth / 2, steps);
    keys[point] = curveKey(x, y, z, levels);
    if (isPause(point)) yield;
  }
  return yield* sortByKey(keys);
}

/** The bits of `x` above `levels` pick the cube. */
function curveKey(x: number, y: number, z: number, levels: number): number {
  let key = x >> levels;
  let step = 0;
  for (let bit = levels - 1; bit >= 0; bit--) {
    const octant = ((x >> bit) & 1) | (((y >> bit) & 1) << 1) | (((z >> bit) & 1) << 2);
    step = STEPS[(step & ~7) | octant];
    key = (key << 3) | (step & 7);
  }
  return key;
}

/** A state is 3 × the corner where the curve enters, plus the axis along which its exit lies. */
function tabulateSteps(): Uint8Array {
  // For a curve that enters at corner 0 and leaves along the last axis, turn by turn.
  const octants = [0, 1, 3, 2, 6, 7, 5, 4];
  const entries = [0, 0, 0, 3, 3, 6, 6, 5];
  const exitAxes = [0, 1, 1, 2, 2, 1, 1, 0];
  const steps = new Uint8Array(24 * 8);
  for (let state = 0; state < 24; state++) {
    const entry = Math.floor(state / 3);
    const rotation = (state + 1) % 3;
    const orient = (corner: number): number =>
      entry ^ (((corner << rotation) | (corner >> (3 - rotation))) & 7);
    for (let turn = 0; turn < 8; turn++) {
      const next = 3 * orient(entries[turn]) + ((exitAxes[turn] + rotation) % 3);
      steps[8 * state + orient(octants[turn])] = 8 * next + turn;
    }
  }
  return steps;
}

/** A radix sort, which can pause. It gives the keys' indices, and overwrites the keys. */
function* sortByKey(unsorted: Uint32Array): Computation<Uint32Array> {
  const { length } = unsorted;
  let from = { keys: unsorted, indices: new Uint32Array(length) };
  let to: typeof from = { keys: new Uint32Array(length), indices: new Uint32Array(length) };
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    const { keys, indices } = from;
    const starts = new Uint32Array(DIGIT_MASK + 2);
    for (let at = 0; at < length; at++) {
      starts[((keys[at] >>> shift) & DIGIT_MASK) + 1]++;
      if (isPause(at)) yield;
    }
    for (let digit = 1; digit <= DIGIT_MASK; digit++) starts[digit] += starts[digit - 1];
    for (let at = 0; at < length; at++) {
      const place = starts[(keys[at] >>> shift) & DIGIT_MASK]++;
      to.keys[place] = keys[at];
      to.indices[place] = shift === 0 ? at : indices[at];
      if (isPause(at)) yield;
    }
    [from, to] = [to, from];
  }
  return from.indices;
}
