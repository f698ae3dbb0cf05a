import { vec3n } from 'wgpu-matrix';
import type { Point } from '../../curves/path.ts';
import { type Camera, viewHeight, viewProjectionAt } from '../../model/camera.ts';
import type { Route } from '../../model/details.ts';
import { clamp } from '../../model/params.ts';

export interface Handle {
  readonly index: number;
  /** In CSS pixels from the picture's top left. */
  readonly x: number;
  readonly y: number;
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

  /** Nothing for a point that is out of the picture. */
  project(point: Point, index: number): Handle | undefined {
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
    if (!(depth > 0 && Math.abs(right) <= 1 && Math.abs(up) <= 1)) return undefined;
    return { index, x: ((1 + right) * this.width) / 2, y: ((1 - up) * this.height) / 2 };
  }

  findHandles(): Handle[] {
    const { points } = this.route.path;
    const columns = Math.floor(this.width / CROWDING) + 1;
    const isTaken = new Uint8Array(columns * (Math.floor(this.height / CROWDING) + 1));
    const handles: Handle[] = [];
    for (let index = 0; index < points.length; index++) {
      const handle = this.project(points[index], index);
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
    const sight = vec3n.subtract(camera.target, camera.position);
    const forward = vec3n.scale(sight, 1 / vec3n.length(sight));
    const right = vec3n.normalize(vec3n.cross(forward, camera.up));
    const depth = Math.abs(
      vec3n.dot(vec3n.addScaled(vec3n.negate(camera.position), [...point], scale), forward),
    );
    const perPixel = (viewHeight(camera) * depth) / vec3n.length(sight) / this.height / scale;
    const offset = vec3n.addScaled(vec3n.addScaled(vec3n.scale(right, dx), camera.up, -dy), forward, away);
    // Rounded to well under a pixel, which keeps links and files short.
    const digits = clamp(Math.ceil(1 - Math.log10(perPixel)), { min: 0, max: 100 });
    const [x, y, z] = point.map(
      (value, axis) => Number((value + perPixel * offset[axis]).toFixed(digits)) + 0,
    );
    return [x, y, z];
  }
}

export function drawHandles(
  context: CanvasRenderingContext2D,
  handles: readonly Handle[],
  selected?: Handle,
): void {
  const draw = ({ x, y }: Handle, radius: number): void => {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  };
  Object.assign(context, { lineWidth: 1.5, strokeStyle: '#0a0d1c', fillStyle: '#fff' });
  for (const handle of handles) if (handle.index !== selected?.index) draw(handle, 4.5);
  context.fillStyle = '#ffc94d';
  if (selected) draw(selected, 7);
}
