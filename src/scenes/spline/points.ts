// Puts a path's points in the plane, in space or on the sphere.
import { vec3n } from 'wgpu-matrix';
import { type Bounds, measureBounds, type Path, type Point } from '../../index.ts';

export type Space = 'plane' | 'space' | 'sphere';

/** In radians, how far from the sphere's front the outermost point of a flat path goes. */
const WRAP_ANGLE = 1.1;
/** Points that are closer together than this share of their distance from zero are framed as one. */
const FINEST_SHARE = 1e-12;

export function chooseSpace(space: Space | 'auto', { points }: Path): Space {
  if (space !== 'auto') return space;
  return isFlat(points) ? 'plane' : 'space';
}

export function placePoints({ points, closed }: Path, space: Space): Path {
  if (space === 'sphere') return { closed, points: onSphere(points) };
  return { closed, points: space === 'plane' ? points.map(([x, y]) => [x, y, 0]) : points };
}

/** What the camera frames. Its radius is never zero. */
export function boundsIn(space: Space, points: readonly (readonly number[])[]): Bounds {
  if (space === 'sphere') return { centre: [0, 0, 0], extent: [1, 1, 1], radius: 1 };
  const bounds = measureBounds(Float64Array.from(points.flat()));
  const reach = Math.max(vec3n.length(bounds.centre), 1);
  return bounds.radius > FINEST_SHARE * reach ? bounds : { ...bounds, radius: reach };
}

function isFlat(points: readonly Point[]): boolean {
  return points.every((point) => point[2] === 0);
}

/** The directions of a flat path would all lie on the sphere's outline, so it is wrapped round the front instead. */
function onSphere(points: readonly Point[]): Point[] {
  const isOnSphere = points.every((point) => Math.abs(Math.hypot(...point) - 1) < 0.01);
  if (isOnSphere || !isFlat(points)) return points.map(direction);
  const { centre, radius } = boundsIn('plane', points);
  return points.map((point) => {
    const [x, y] = [point[0] - centre[0], point[1] - centre[1]];
    const [angle, bearing] = [(WRAP_ANGLE * Math.hypot(x, y)) / radius, Math.atan2(y, x)];
    return direction([
      Math.sin(angle) * Math.cos(bearing),
      Math.sin(angle) * Math.sin(bearing),
      Math.cos(angle),
    ]);
  });
}

/** The centre itself has no direction, and is given the front's. */
export function direction([x, y, z]: Point): Point {
  const length = Math.hypot(x, y, z);
  return length > 0 ? [x / length, y / length, z / length] : [0, 0, 1];
}
