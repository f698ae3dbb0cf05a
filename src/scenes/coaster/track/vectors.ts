import { vec3n } from 'wgpu-matrix';
import type { Vector } from '../../../index.ts';

/** One vector of a flat list, which starts again past its end. Loops pass `into`, to make no garbage. */
export function vectorAt(vectors: Float64Array, index: number, into: Vector = [0, 0, 0]): Vector {
  const first = (3 * index) % vectors.length;
  into[0] = vectors[first];
  into[1] = vectors[first + 1];
  into[2] = vectors[first + 2];
  return into;
}

export function storeVector(vectors: Float64Array, index: number, vector: Vector): void {
  vectors[3 * index] = vector[0];
  vectors[3 * index + 1] = vector[1];
  vectors[3 * index + 2] = vector[2];
}

/** The unit vector nearest to `vector` that is square to `tangent`. */
export function squareTo(vector: Vector, tangent: Vector, into?: Vector): Vector {
  const rest = vec3n.addScaled(vector, tangent, -vec3n.dot(vector, tangent), into);
  if (vec3n.length(rest) > 1e-4) return vec3n.normalize(rest, rest);
  return squareTo(Math.abs(tangent[0]) < 0.5 ? [1, 0, 0] : [0, 0, 1], tangent, into);
}
