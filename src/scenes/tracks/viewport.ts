// Between the world and the screen, in float64. A camera's own matrix is too coarse for a street.
import { vec3n } from 'wgpu-matrix';
import { halfAngleTangent, type Pose, type Vector } from '../../index.ts';

/** In pixels from the top left. */
export type Pixel = readonly [number, number];

/** Ground that is this many times the target's distance beyond it is too near the horizon for a pointer to hold. */
export const FARTHEST_HOLD = 4;

/** A pose, on a screen of some size. */
export class Viewport {
  readonly right: Vector;
  readonly up: Vector;
  readonly back: Vector;
  /** From the eye to the target. */
  readonly distance: number;
  /** At the target. */
  readonly unitsPerPixel: number;

  constructor(
    readonly pose: Pose,
    readonly width: number,
    readonly height: number,
  ) {
    const toEye = vec3n.subtract(pose.position, pose.target);
    this.distance = vec3n.length(toEye);
    this.back = vec3n.scale(toEye, 1 / this.distance);
    this.right = vec3n.normalize(vec3n.cross(pose.up, this.back));
    this.up = vec3n.cross(this.back, this.right);
    this.unitsPerPixel = (2 * halfAngleTangent(pose.fieldOfView) * this.distance) / height;
  }

  /** Where a pixel's ray passes the target, counted from it, and the ray's step from the eye to there. */
  ray([x, y]: Pixel): { offset: Vector; step: Vector } {
    const sideways = vec3n.scale(this.right, (x - this.width / 2) * this.unitsPerPixel);
    const offset = vec3n.addScaled(sideways, this.up, (this.height / 2 - y) * this.unitsPerPixel);
    return { offset, step: vec3n.addScaled(offset, this.back, -this.distance) };
  }

  /** A pixel's x and y, each times the third number, which is the depth as a share of the target's. */
  toClip(world: Vector): Vector {
    const offset = vec3n.subtract(world, this.pose.target);
    const depth = 1 - vec3n.dot(offset, this.back) / this.distance;
    return [
      (depth * this.width) / 2 + vec3n.dot(offset, this.right) / this.unitsPerPixel,
      (depth * this.height) / 2 - vec3n.dot(offset, this.up) / this.unitsPerPixel,
      depth,
    ];
  }
}
