// The subdivision in float64, written from docs/planet.md. It goes by each vertex's parents, where the shaders and the
// scene walk down through triangles.
import { mat4n } from 'wgpu-matrix';
import { cube } from '../../src/stress/reference.ts';
import { cross, plus, scaled, unit } from './reference.js';

const FINEST = 24;
const fold = (bits, by) => bits ^ (bits >>> by);
const scramble = (key) => fold(Math.imul(fold(Math.imul(fold(key, 16), 0x21f0aaad), 15), 0x735a2d97), 15);
const childKey = (key, child) => scramble(key ^ (Math.imul(child, 0x9e3779b1) + 0x7f4a7c15));

/** The point of the finest lattice that a cell of a level's grid stands for. */
export function pointOfCell(cell, level) {
  const n = 2 ** level;
  const [u, v] = cell.map((value) => value - n);
  const y = n - Math.abs(u) - Math.abs(v);
  const [x, z] = [u, v].map((value) => (y < 0 ? value + Math.sign(value) * y : value));
  return [x, y, z].map((value) => value * 2 ** (FINEST - level) + 0);
}

/** The first level that has a point, and the two points that it is put between. */
export function birthOf(point) {
  let step = 1;
  while (step < 2 ** FINEST && point.every((value) => value % (2 * step) === 0)) step *= 2;
  // Two coordinates are odd. One grows as the other shrinks.
  const [first, second] = [0, 1, 2].filter((axis) => point[axis] % (2 * step) !== 0);
  const along = point.map((value, axis) => step * Math.sign(value) * ((axis === first) - (axis === second)));
  return { level: FINEST - Math.log2(step), parents: [plus(point, along), plus(point, along, -1)] };
}

/** Gives the position of any point. `known` may give that of some, which the rest then follow from. */
export function referenceGround({ seed, displacement }, known = () => undefined) {
  const found = new Map();
  const compute = (point) => {
    const { level, parents } = birthOf(point);
    if (level === 0) return unit(point);
    const [a, b] = parents.map(positionOf);
    const key = childKey(childKey(childKey(scramble(seed), 3), point[0]), 2 * point[2] + (point[1] < 0));
    const bump = (displacement / 2 ** (level - 1)) * cube(key)[0];
    return scaled(unit(plus(a, b)), (Math.hypot(...a) + Math.hypot(...b)) / 2 + bump);
  };
  const positionOf = (point) => {
    if (!found.has(String(point))) found.set(String(point), known(point) ?? compute(point));
    return found.get(String(point));
  };
  return positionOf;
}

/** An outside camera at `height` over a place on the ground. It looks down by `dip` degrees. */
export function cameraOver(
  ground,
  height,
  { dip = 20, heading = 0, fieldOfView = 55, aspect = 16 / 9 } = {},
) {
  const up = unit(ground);
  const east = unit(cross([0.1, 1, 0.2], up));
  const forward = plus(scaled(east, Math.cos(heading)), cross(up, east), Math.sin(heading));
  const [cos, sin] = [Math.cos((dip * Math.PI) / 180), Math.sin((dip * Math.PI) / 180)];
  const eye = plus(ground, up, height);
  const turn = mat4n.lookAt(
    [0, 0, 0],
    plus(scaled(forward, cos), up, -sin),
    plus(scaled(up, cos), forward, sin),
  );
  return {
    eye,
    view: mat4n.translate(turn, scaled(eye, -1)),
    projection: mat4n.perspective(
      (fieldOfView * Math.PI) / 180,
      aspect,
      height / 10,
      Number.POSITIVE_INFINITY,
    ),
  };
}
