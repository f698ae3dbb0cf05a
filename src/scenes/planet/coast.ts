import type { Geometry } from '../../index.ts';
import { SEA } from './globe.ts';

/**
 * Paints the sea one blue. A vertex on the coast then has two colours, so it gets a twin, and the sea's
 * triangles are pointed at that. The fourth number of a colour is 0 at sea level.
 */
export function paintSea(land: Geometry): Geometry {
  const count = land.positions.length / 3;
  const indices = land.indices.slice();
  const isWet = (vertex: number): boolean => land.colours[4 * vertex + 3] === 0;
  const onLand = new Uint8Array(count);
  const seaCorners: number[] = [];
  for (let corner = 0; corner < indices.length; corner += 3) {
    const triangle = indices.subarray(corner, corner + 3);
    if (triangle.every(isWet)) seaCorners.push(corner, corner + 1, corner + 2);
    else for (const vertex of triangle) onLand[vertex] = 1;
  }

  const twins = new Map<number, number>();
  for (const corner of seaCorners) {
    const vertex = indices[corner];
    if (onLand[vertex] && !twins.has(vertex)) twins.set(vertex, count + twins.size);
    indices[corner] = twins.get(vertex) ?? vertex;
  }

  const withRoomForTwins = (values: Float32Array, components: number): Float32Array<ArrayBuffer> => {
    const longer = new Float32Array(values.length + components * twins.size);
    longer.set(values);
    return longer;
  };
  const positions = withRoomForTwins(land.positions, 3);
  const normals = withRoomForTwins(land.normals, 3);
  const colours = withRoomForTwins(land.colours, 4);
  for (let vertex = 0; vertex < count; vertex++) {
    const atSea = onLand[vertex] ? twins.get(vertex) : vertex;
    if (atSea === undefined) continue;
    const point = land.positions.subarray(3 * vertex, 3 * vertex + 3);
    const up = point.map((value) => value / Math.hypot(...point));
    positions.set(point, 3 * atSea);
    normals.set(up, 3 * atSea);
    colours.set(SEA, 4 * atSea);
  }
  return { positions, normals, colours, indices };
}
