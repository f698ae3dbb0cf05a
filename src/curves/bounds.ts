import { vec3n } from 'wgpu-matrix';

export interface Bounds {
  readonly centre: number[];
  /** Half the size along each axis. */
  readonly extent: number[];
  /** The distance from the centre to the furthest point. */
  readonly radius: number;
}

export function measureBounds(points: readonly (readonly number[])[]): Bounds {
  const [low, high] = [[...points[0]], [...points[0]]];
  for (const point of points as number[][]) {
    vec3n.min(low, point, low);
    vec3n.max(high, point, high);
  }
  const centre = vec3n.lerp(low, high, 0.5);
  const radius = (points as number[][]).reduce(
    (most, point) => Math.max(most, vec3n.distance(point, centre)),
    0,
  );
  return { centre, radius, extent: vec3n.scale(vec3n.subtract(high, low), 0.5) };
}
