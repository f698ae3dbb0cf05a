import { vec3n } from 'wgpu-matrix';
import type { Point } from '../../curves/path.ts';
import { type Camera, viewHeight, viewProjectionAt } from '../../model/camera.ts';
import type { Route } from '../../model/details.ts';
import { clamp } from '../../model/params.ts';

/** In CSS pixels from the picture's top left. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export interface Handle extends Pixel {
  readonly index: number;
}

/** Where points crowd, only one is shown in each square of this many pixels. Zooming in shows the rest. */
const CROWDING = 9;

/** A path as a camera sees it, in a picture of so many CSS pixels. */
export class Projection {
  private readonly matrix: number[];

  constructor(
    private readonly route: Route,
    private readonly camera: Camera,
    private readonly width: number,
    private readonly height: number,
  ) {
    // Counted from the eye, which keeps the precision of map coordinates.
    const target = vec3n.subtract(camera.target, camera.position);
    this.matrix = viewProjectionAt({ ...camera, position: [0, 0, 0], target }, width / height);
  }

  /** Nothing for a point that is behind the camera. */
  toPixel(point: Point): Pixel | undefined {
    const {
      matrix: m,
      route: { scale },
      camera: { position: eye },
    } = this;
    const x = point[0] * scale - eye[0];
    const y = point[1] * scale - eye[1];
    const z = point[2] * scale - eye[2];
    const depth = m[3] * x + m[7] * y + m[11] * z;
    const right = (m[0] * x + m[4] * y + m[8] * z) / depth;
    const up = (m[1] * x + m[5] * y + m[9] * z) / depth;
    return depth > 0 ? { x: ((1 + right) * this.width) / 2, y: ((1 - up) * this.height) / 2 } : undefined;
  }

  /** Nothing for a point that is out of the picture. */
  toHandle(point: Point, index: number): Handle | undefined {
    const pixel = this.toPixel(point);
    const isInside = pixel && pixel.x >= 0 && pixel.y >= 0 && pixel.x <= this.width && pixel.y <= this.height;
    return isInside ? { index, x: pixel.x, y: pixel.y } : undefined;
  }

  /** The line of sight through a pixel, in the path's own units. Its direction is a unit vector. */
  rayThrough({ x, y }: Pixel): { origin: number[]; direction: number[] } {
    const { camera, route, width, height } = this;
    const perPixel = viewHeight(camera) / height;
    const sight = vec3n.subtract(camera.target, camera.position);
    const through = vec3n.addScaled(sight, this.toWorld(x - width / 2, y - height / 2, 0), perPixel);
    return { origin: vec3n.scale(camera.position, 1 / route.scale), direction: vec3n.normalize(through) };
  }

  findHandles(): Handle[] {
    const { points } = this.route.path;
    const columns = Math.floor(this.width / CROWDING) + 1;
    const isTaken = new Uint8Array(columns * (Math.floor(this.height / CROWDING) + 1));
    const handles: Handle[] = [];
    for (let index = 0; index < points.length; index++) {
      const handle = this.toHandle(points[index], index);
      if (!handle) continue;
      const square = Math.floor(handle.y / CROWDING) * columns + Math.floor(handle.x / CROWDING);
      if (!isTaken[square]) handles.push(handle);
      isTaken[square] = 1;
    }
    return handles;
  }

  /** A point moved by so many pixels: to the right, down, and away from the camera. */
  move(point: Point, dx: number, dy: number, away = 0): Point {
    const {
      camera,
      route: { scale },
    } = this;
    const fromEye = vec3n.addScaled(vec3n.negate(camera.position), [...point], scale);
    const depth = Math.abs(vec3n.dot(fromEye, this.toWorld(0, 0, 1)));
    const toTarget = vec3n.distance(camera.target, camera.position);
    const perPixel = (viewHeight(camera) * depth) / toTarget / this.height / scale;
    const offset = this.toWorld(dx, dy, away);
    // Rounded to well under a pixel, which keeps links and files short.
    const digits = clamp(Math.ceil(1 - Math.log10(perPixel)), { min: 0, max: 100 });
    const [x, y, z] = point.map(
      (value, axis) => Number((value + perPixel * offset[axis]).toFixed(digits)) + 0,
    );
    return [x, y, z];
  }

  /** Turns a vector from the picture's axes into the world's. */
  private toWorld(rightward: number, downward: number, away: number): number[] {
    const { position, target, up } = this.camera;
    const sight = vec3n.subtract(target, position);
    const forward = vec3n.scale(sight, 1 / vec3n.length(sight));
    const right = vec3n.normalize(vec3n.cross(forward, up));
    return vec3n.addScaled(vec3n.addScaled(vec3n.scale(right, rightward), up, -downward), forward, away);
  }
}
