import {
  type Camera,
  Matrix4,
  type OrthographicCamera,
  type PerspectiveCamera,
  WebGLCoordinateSystem,
} from 'three';
import { checkOutsideCamera, type OutsideCamera } from '../../model/outside-camera.ts';

export type LensCamera = PerspectiveCamera | OrthographicCamera;

export function checkCamera(camera: Camera): LensCamera {
  if ('isArrayCamera' in camera) {
    throw new TypeError('A cloud is drawn for one camera at a time, so not for an ArrayCamera or in WebXR.');
  }
  if ('isPerspectiveCamera' in camera || 'isOrthographicCamera' in camera) return camera as LensCamera;
  throw new TypeError('A cloud needs a PerspectiveCamera or an OrthographicCamera.');
}

/** From an object's own coordinates to Midge's clip space. */
export function clipMatrix(camera: LensCamera, toWorld: Matrix4): number[] {
  const view = new Matrix4().multiplyMatrices(camera.matrixWorldInverse, toWorld);
  return checkOutsideCamera({
    view: view.elements,
    projection: camera.projectionMatrix.elements,
    depth: depthRange(camera),
  });
}

function depthRange({ reversedDepth, coordinateSystem }: LensCamera): OutsideCamera['depth'] {
  if (reversedDepth) return 'one-to-zero';
  return coordinateSystem === WebGLCoordinateSystem ? 'minus-one-to-one' : 'zero-to-one';
}

/** The world matrix that makes the square from -1 to 1 just fill the view. */
export function fillView(camera: LensCamera): Matrix4 {
  const { near, far, projectionMatrix, matrixWorldInverse } = camera;
  // Far enough to dwarf the rounding of the camera's position, and near enough not to round onto the far plane.
  const distance = Math.min((near + far) / 2, 'isPerspectiveCamera' in camera ? 1e4 * near : Infinity);
  const row = (index: number): number[] =>
    [0, 4, 8, 12].map((column) => projectionMatrix.elements[column + index]);
  const [x, y, w] = [0, 1, 3].map(row);
  const atCentre = ([, , ofZ, offset]: number[]): number => offset - ofZ * distance;
  return matrixWorldInverse
    .clone()
    .invert()
    .multiply(new Matrix4().makeTranslation(-atCentre(x) / x[0], -atCentre(y) / y[1], -distance))
    .multiply(new Matrix4().makeScale(atCentre(w) / x[0], atCentre(w) / y[1], 1));
}
