import { vec3n, vec4n } from 'wgpu-matrix';
import type { Point } from '../../curves/path.ts';
import { type Camera, cameraAt, viewHeight } from '../../model/camera.ts';

export interface Handle {
  readonly index: number;
  /** In CSS pixels from the top left. */
  readonly x: number;
  readonly y: number;
  readonly depth: number;
}

/** Where points crowd, only one is shown in each square of this many pixels. Zooming in shows the rest. */
const CROWDING = 9;

export function projectHandles(
  points: readonly Point[],
  scale: number,
  camera: Camera,
  width: number,
  height: number,
  selected?: number,
): Handle[] {
  // Counted from the eye, which keeps the precision of map coordinates.
  const { viewProjection } = cameraAt(
    { ...camera, position: [0, 0, 0], target: vec3n.subtract(camera.target, camera.position) },
    width / height,
  );
  const [eyeX, eyeY, eyeZ] = camera.position;
  const shown = new Map<number, Handle>();
  for (const [index, point] of points.entries()) {
    const fromEye = [point[0] * scale - eyeX, point[1] * scale - eyeY, point[2] * scale - eyeZ, 1];
    const [clipX, clipY, clipZ, depth] = vec4n.transformMat4(fromEye, viewProjection, fromEye);
    if (clipZ < 0 || Math.abs(clipX) > depth || Math.abs(clipY) > depth) continue;
    const [x, y] = [((1 + clipX / depth) * width) / 2, ((1 - clipY / depth) * height) / 2];
    const square = Math.floor(y / CROWDING) * width + Math.floor(x / CROWDING);
    if (index === selected || !shown.has(square)) shown.set(square, { index, x, y, depth });
  }
  return [...shown.values()];
}

/** The world offset that moves a point at this depth by these pixels across the picture. */
export function offsetFor(camera: Camera, depth: number, height: number, dx: number, dy: number): number[] {
  const sight = vec3n.subtract(camera.target, camera.position);
  const right = vec3n.normalize(vec3n.cross(vec3n.scale(sight, 1 / vec3n.length(sight)), camera.up));
  const perPixel = (viewHeight(camera) * depth) / vec3n.length(sight) / height;
  return vec3n.addScaled(vec3n.scale(right, dx * perPixel), camera.up, -dy * perPixel);
}

export function drawHandles(
  context: CanvasRenderingContext2D,
  handles: readonly Handle[],
  selected?: number,
): void {
  context.lineWidth = 1.5;
  context.strokeStyle = '#0a0d1c';
  for (const { index, x, y } of handles) {
    context.fillStyle = index === selected ? '#ffc94d' : '#fff';
    context.beginPath();
    context.arc(x, y, index === selected ? 7 : 4.5, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }
}
