export interface Bounds {
  readonly centre: number[];
  /** Half the size along each axis. */
  readonly extent: number[];
  /** The distance from the centre to the furthest point. */
  readonly radius: number;
}

/** `points` is flat. */
export function measureBounds(points: Float64Array): Bounds {
  const ranges = [0, 1, 2].map((axis) => rangeAlong(points, axis));
  const extent = ranges.map(({ low, high }) => (high - low) / 2);
  const centre = ranges.map(({ low }, axis) => low + extent[axis]);
  return { centre, extent, radius: radiusAbout(points, centre) };
}

function rangeAlong(points: Float64Array, axis: number): { low: number; high: number } {
  let low = points[axis];
  let high = low;
  for (let i = axis; i < points.length; i += 3) {
    low = Math.min(low, points[i]);
    high = Math.max(high, points[i]);
  }
  return { low, high };
}

function radiusAbout(points: Float64Array, [x, y, z]: number[]): number {
  let most = 0;
  for (let i = 0; i < points.length; i += 3)
    most = Math.max(most, (points[i] - x) ** 2 + (points[i + 1] - y) ** 2 + (points[i + 2] - z) ** 2);
  return Math.sqrt(most);
}
