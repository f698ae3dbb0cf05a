import { mat4n } from 'wgpu-matrix';
import type { Vector } from '../../index.ts';
import { boundingRadius, type ToroidParams } from './params.ts';

const QUARTER = Math.PI / 2;
/** How much of the free play between two links is used. Links hang nearly taut. */
const TAUT = 0.75;

/**
 * The offsets along one axis at which a copy, turned a quarter about that axis, links with the toroid. The
 * two can meet only in a square column as thick as the tube, so the hole is measured at the column's edge.
 */
function linkRange(
  { e2, rx, ry, rz, hole }: ToroidParams,
  axis: 0 | 1,
): { near: number; far: number; outer: number } {
  const [along, across] = axis === 0 ? [rx, ry] : [ry, rx];
  const p = 2 / e2;
  const inner = along * Math.max(Math.max(hole - 1, 0) ** p - (rz / across) ** p, 0) ** (1 / p);
  const outer = along * (hole + 1);
  return { near: outer - inner, far: 2 * inner, outer };
}

/** Places toroids round the origin, linked as richly as their shape allows, and never touching. */
export function arrangeSculpture(shape: ToroidParams): number[][] {
  const ranges = [linkRange(shape, 0), linkRange(shape, 1)];
  const between = (near: number, far: number): number => near + TAUT * (far - near);
  const linked = (axis: number, distance: number): number[] => {
    const direction: Vector = axis === 0 ? [1, 0, 0] : [0, 1, 0];
    return mat4n.rotate(mat4n.translation(direction.map((value) => value * distance)), direction, QUARTER);
  };
  // Two links on opposite sides must each stop short of the middle.
  const pairAlong = (axis: number, clearance: number): number[][] =>
    [1, -1].map((side) => linked(axis, side * between(ranges[axis].outer + clearance, ranges[axis].far)));

  if (ranges.every(({ far, outer }) => far > outer + shape.rz)) {
    return [mat4n.identity(), ...pairAlong(0, shape.rz), ...pairAlong(1, shape.rz)];
  }
  const axis = ranges[0].far / ranges[0].outer >= ranges[1].far / ranges[1].outer ? 0 : 1;
  const { near, far, outer } = ranges[axis];
  if (far > outer) return [mat4n.identity(), ...pairAlong(axis, 0)];

  const reach = boundingRadius(shape);
  if (far > near) {
    // Two pairs, one behind the other and across it.
    const distance = between(near, far);
    const pair = [mat4n.identity(), linked(axis, distance)];
    const centring = axis === 0 ? [-distance / 2, 0, 0] : [0, -distance / 2, 0];
    const depth = 1.05 * Math.max(shape.rz, ranges[1 - axis].outer);
    return [0, 1].flatMap((layer) => {
      const place = mat4n.translate(
        mat4n.rotateZ(mat4n.translation([0, 0, layer ? depth : -depth]), layer * QUARTER),
        centring,
      );
      return pair.map((link) => mat4n.multiply(place, link));
    });
  }
  // Too tight to link: a wheel of five, each in a sphere of its own.
  return [0, 1, 2, 3, 4].map((spoke) => {
    const place = mat4n.translate(mat4n.rotationY((spoke * 2 * Math.PI) / 5), [
      reach / Math.sin(Math.PI / 5),
      0,
      0,
    ]);
    return mat4n.rotateX(mat4n.rotateY(place, QUARTER), spoke * 0.63);
  });
}
