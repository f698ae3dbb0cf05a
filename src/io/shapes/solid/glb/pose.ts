// Vertices as a viewer shows them before any animation plays.
import type { GLTF } from '@gltf-transform/core';
import { mat4n } from 'wgpu-matrix';
import { type Computation, isPause } from '../../../../curves/computation.ts';
import { transformPoint } from '../box.ts';
import type { Accessors } from './accessors.ts';
import { checkList, lookUp } from './container.ts';
import type { Matrix } from './nodes.ts';

type Positions = Float32Array | Float64Array;

export function* morph(
  { attributes, targets }: GLTF.IMeshPrimitive,
  weights: readonly number[] | undefined,
  accessors: Accessors,
): Computation<Positions> {
  const base = yield* accessors.floats(attributes.POSITION, 'VEC3');
  let positions: Positions = base;
  accessors.buffers.reserve(checkList(weights, 'morph weights').length);
  for (const [index, weight] of (weights ?? []).entries()) {
    const target = targets?.[index]?.POSITION;
    if (!weight || target === undefined) continue;
    const offsets = yield* accessors.floats(target, 'VEC3', base.length / 3);
    accessors.buffers.reserve(base.length);
    if (positions === base) positions = new Float64Array(base);
    for (let at = 0; at < base.length; at++) {
      positions[at] += weight * offsets[at];
      if (isPause(at)) yield;
    }
  }
  return positions;
}

/** For each joint, the matrix from the mesh's coordinates to the world. */
export function* placeJoints(
  { joints, inverseBindMatrices }: GLTF.ISkin,
  nodeMatrices: readonly Matrix[],
  accessors: Accessors,
): Computation<Matrix[]> {
  const matrices = checkList(joints, "skin's joints").map((joint) => lookUp(nodeMatrices, joint, 'a node'));
  accessors.buffers.reserve(16 * matrices.length);
  if (inverseBindMatrices === undefined) return matrices;
  const inverses = yield* accessors.floats(inverseBindMatrices, 'MAT4', matrices.length);
  return matrices.map((matrix, joint) =>
    mat4n.multiply(matrix, inverses.subarray(16 * joint, 16 * joint + 16)),
  );
}

/** Gives positions in the world, since a skinned mesh follows its joints and not its own node. */
export function* skin(
  { attributes }: GLTF.IMeshPrimitive,
  positions: Positions,
  jointMatrices: readonly Matrix[],
  accessors: Accessors,
): Computation<Float64Array> {
  const count = positions.length / 3;
  const sets: { joints: Float32Array; weights: Float32Array }[] = [];
  while (attributes[`JOINTS_${sets.length}`] !== undefined) {
    accessors.buffers.reserve(2 * positions.length);
    sets.push({
      joints: yield* accessors.floats(attributes[`JOINTS_${sets.length}`], 'VEC4', count),
      weights: yield* accessors.floats(attributes[`WEIGHTS_${sets.length}`], 'VEC4', count),
    });
  }

  const posed = new Float64Array(positions.length);
  const moved = new Float64Array(3);
  for (let vertex = 0; vertex < count; vertex++) {
    let total = 0;
    for (const { joints, weights } of sets) {
      for (let at = 4 * vertex; at < 4 * vertex + 4; at++) {
        if (weights[at] === 0) continue;
        transformPoint(lookUp(jointMatrices, joints[at], 'a joint'), positions, 3 * vertex, moved, 0);
        for (let axis = 0; axis < 3; axis++) posed[3 * vertex + axis] += weights[at] * moved[axis];
        total += weights[at];
      }
    }
    // Viewers give a vertex that has no weights to the first joint.
    if (total === 0)
      transformPoint(lookUp(jointMatrices, 0, 'a joint'), positions, 3 * vertex, posed, 3 * vertex);
    else for (let axis = 0; axis < 3; axis++) posed[3 * vertex + axis] /= total;
    if (isPause(vertex)) yield;
  }
  return posed;
}
