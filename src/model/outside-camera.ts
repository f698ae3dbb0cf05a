import { mat4n, vec3n, vec4n } from 'wgpu-matrix';
import type { Vector } from '../curves/curve.ts';
import type { Camera } from './camera.ts';
import { RADIANS } from './orbit.ts';
import { checkNumbers, checkValue, choice } from './params.ts';

/** For each convention, the z and w of its clip space that give a z from 0 (near) to w (far). */
const DEPTH_RANGES = { 'zero-to-one': [1, 0], 'minus-one-to-one': [0.5, 0.5], 'one-to-zero': [-1, 1] };
const DEPTH = choice(['zero-to-one', 'minus-one-to-one', 'one-to-zero'], { default: 'zero-to-one' });

/** An orthographic camera has no eye, so shaders get one this many picture heights away. */
const ORTHOGRAPHIC_DISTANCE = 100;

/** A camera from another program, with any perspective or orthographic projection. Matrices are column-major. */
export type OutsideCamera = (
  | { readonly view: ArrayLike<number>; readonly projection: ArrayLike<number> }
  | { readonly viewProjection: ArrayLike<number> }
) & {
  /** The depth that the projection gives from the near plane to the far one. WebGL's is `minus-one-to-one`. */
  readonly depth?: typeof DEPTH.default;
};

/** Returns its matrix from the world to clip space, with depth from 0 to 1. */
export function checkOutsideCamera(camera: OutsideCamera): number[] {
  const { view, projection, viewProjection, depth = DEPTH.default } = Object(camera);
  const matrix = viewProjection
    ? checkNumbers('camera.viewProjection', viewProjection, 16)
    : mat4n.multiply(
        checkNumbers('camera.projection', projection, 16),
        checkNumbers('camera.view', view, 16),
      );
  const [ofZ, ofW] = DEPTH_RANGES[checkValue('camera.depth', DEPTH, depth)];
  for (let z = 2; z < 16; z += 4) matrix[z] = ofZ * matrix[z] + ofW * matrix[z + 1];
  if (!mat4n.inverse(matrix).every(Number.isFinite)) {
    throw new RangeError('This camera shows nothing: its matrix cannot be inverted.');
  }
  return matrix;
}

/** Finds the pose behind a matrix. Its target is straight ahead, as far away as `subject`. */
export function cameraFromMatrix(matrix: number[], subject: Vector): Camera {
  const inverse = mat4n.inverse(matrix);
  const unproject = (clip: number[]): Vector => {
    const [x, y, z, w] = vec4n.transformMat4(clip, inverse);
    return [x / w, y / w, z / w];
  };
  const near = unproject([0, 0, 0, 1]);
  const wRow = [matrix[3], matrix[7], matrix[11]];
  const isPerspective = wRow.some((value) => value !== 0);
  const forward = vec3n.normalize(isPerspective ? wRow : vec3n.subtract(unproject([0, 0, 1, 1]), near));
  // An off-centre projection tilts this row toward the line of sight.
  const yRow = [matrix[1], matrix[5], matrix[9]];
  const upward = vec3n.addScaled(yRow, forward, -vec3n.dot(yRow, forward));
  const heightPerW = 2 / vec3n.length(upward);

  let position: Vector;
  let distance: number;
  let height: number;
  if (isPerspective) {
    position = unproject([0, 0, 1, 0]);
    distance = Math.max(vec3n.distance(position, subject), vec3n.distance(position, near));
    height = heightPerW * distance * vec3n.length(wRow);
  } else {
    height = heightPerW * Math.abs(matrix[15]);
    distance = ORTHOGRAPHIC_DISTANCE * height;
    position = vec3n.addScaled(near, forward, -distance);
  }
  return {
    position,
    target: vec3n.addScaled(position, forward, distance),
    up: vec3n.normalize(upward),
    fieldOfView: (2 * Math.atan(height / distance / 2)) / RADIANS,
    viewProjection: Float32Array.from(matrix),
  };
}
