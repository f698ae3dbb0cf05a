// The subdivision in float64, a vertex at a time. It tells where the ground is without asking the GPU.

import { vec3n } from 'wgpu-matrix';
import { FINEST_LEVEL } from '../../../wgsl/scenes/planet/lattice.wgsl?constants';
import type { NumberRange, Vector } from '../../index.ts';
import { childKey, inCube, scramble } from '../hash.ts';
import { bumpSize, type Landform } from '../landform.ts';
import { unit } from '../vectors.ts';
import { craterFieldOf } from './craters.ts';

/** A tip of the octahedron is this far from the centre, on the finest lattice. */
export const LATTICE_RADIUS = 2 ** FINEST_LEVEL;

/** Before its craters, before the body is stretched, and before the sea is let in. */
export interface Vertex {
  /** On the finest lattice. */
  readonly point: Vector;
  readonly position: Vector;
  readonly radius: number;
}

/** Where a ray from the centre meets a level's surface. */
export interface Footing {
  /** On the finest lattice, between its points. */
  readonly point: Vector;
  readonly radius: number;
}

type Triangle = readonly [Vertex, Vertex, Vertex];

export function tip(direction: Vector): Vertex {
  return { point: vec3n.scale(direction, LATTICE_RADIUS), position: direction, radius: 1 };
}

/** The vertex that `level` puts between two of the level before. */
export function midpoint(landform: Landform, a: Vertex, b: Vertex, level: number): Vertex {
  const point = vec3n.midpoint(a.point, b.point);
  const bump = bumpSize(landform, level) * inCube(vertexKey(point, landform.seed), 0);
  const radius = (a.radius + b.radius) / 2 + bump;
  const sum = vec3n.add(a.position, b.position);
  return { point, position: vec3n.scale(sum, radius / vec3n.length(sum)), radius };
}

/** A vertex as `level` has it, with its craters. Nothing is to be subdivided from it. */
export function cratered(landform: Landform, vertex: Vertex, level: number): Vertex {
  if (landform.craters === 0) return vertex;
  const radius = vertex.radius + craterFieldOf(landform).liftAt(vertex.position, level);
  return { ...vertex, position: vec3n.scale(vertex.position, radius / vertex.radius), radius };
}

/** The radii that the ground can have, at that or any finer level, between some neighbouring vertices of `level`. */
export function radiusRange(landform: Landform, corners: readonly Vertex[], level: number): NumberRange {
  const radii = corners.map(({ radius }) => radius);
  let reach = 0;
  for (let finer = level + 1; finer <= FINEST_LEVEL; finer++) reach += bumpSize(landform, finer);
  const [min, max] = [Math.min(...radii) - reach, Math.max(...radii) + reach];
  if (landform.craters === 0) return { min, max };

  const directions = corners.map(({ position, radius }) => vec3n.scale(position, 1 / radius));
  const up = vec3n.normalize(directions.reduce((sum, direction) => vec3n.add(sum, direction)));
  const spread = Math.max(...directions.map((direction) => vec3n.distance(direction, up)));
  const ball = {
    centre: vec3n.scale(up, (min + max) / 2),
    radius: Math.hypot((max - min) / 2, spread * max),
  };
  const lifts = craterFieldOf(landform).liftRange(ball, spread, level, FINEST_LEVEL);
  return { min: min + lifts.min, max: max + lifts.max };
}

/** The ground in some direction from the centre. Vertices below `seaLevel` are lifted to it first. */
export function footing(landform: Landform, direction: Vector, level = FINEST_LEVEL, seaLevel = 0): Footing {
  const up = unit(direction);
  const triangle = triangleUnder(landform, up, level).map((vertex) => cratered(landform, vertex, level));
  const [a, b, c] = triangle.map(({ position, radius }) =>
    vec3n.scale(position, Math.max(seaLevel / radius, 1)),
  );
  const areas = [side(b, c, up), side(c, a, up), side(a, b, up)];
  const whole = areas[0] + areas[1] + areas[2];
  const blend = (corners: Vector[]): Vector =>
    corners.reduce((sum, corner, i) => vec3n.addScaled(sum, corner, areas[i] / whole), [0, 0, 0]);
  return { point: blend(triangle.map(({ point }) => point)), radius: vec3n.length(blend([a, b, c])) };
}

function triangleUnder(landform: Landform, up: Vector, level: number): Triangle {
  const [x, y, z] = up.map((value) => (value < 0 ? -1 : 1));
  // Counter-clockwise from outside.
  let [a, b, c] = [tip([x, 0, 0]), tip([0, y, 0]), tip([0, 0, z])];
  if (x * y * z < 0) [b, c] = [c, b];
  for (let next = 1; next <= level; next++) {
    const ab = midpoint(landform, a, b, next);
    const bc = midpoint(landform, b, c, next);
    const ca = midpoint(landform, c, a, next);
    if (side(ab.position, ca.position, up) > 0) [b, c] = [ab, ca];
    else if (side(bc.position, ab.position, up) > 0) [a, c] = [ab, bc];
    else if (side(ca.position, bc.position, up) > 0) [a, b] = [ca, bc];
    else [a, b, c] = [bc, ca, ab];
  }
  return [a, b, c];
}

/** Positive if `up` is to the left of an edge, seen from outside. The difference keeps a short edge's digits. */
function side(from: Vector, to: Vector, up: Vector): number {
  return vec3n.dot(vec3n.cross(from, vec3n.subtract(to, from)), up);
}

/** As in midpoint.wgsl, for a point of the finest lattice. */
function vertexKey([x, y, z]: Vector, seed: number): number {
  return childKey(childKey(childKey(scramble(seed), 3), x), 2 * z + Number(y < 0));
}
