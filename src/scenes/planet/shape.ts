import dryNormals from '../../../wgsl/scenes/planet/normals.wgsl?kernel';
import floodedNormals from '../../../wgsl/scenes/planet/normals.wgsl?SEA&kernel';
import octahedron from '../../../wgsl/scenes/planet/octahedron.wgsl?kernel';
import { BLOCK as PEAK_BLOCK } from '../../../wgsl/scenes/planet/peak.wgsl?constants';
import peak from '../../../wgsl/scenes/planet/peak.wgsl?kernel';
import subdivide from '../../../wgsl/scenes/planet/subdivide.wgsl?kernel';
import { integer, number, type Shortcut, type Table } from '../../index.ts';
import { steppers } from '../shortcuts.ts';

/** The colouring fractal fades more slowly than the bumps, which gives ragged borders. */
const MOTTLE_FADE = 0.72;

/** What the ground depends on, at any level. */
export interface Landform {
  readonly displacement: number;
  readonly seed: number;
}

export interface Shape extends Landform {
  readonly level: number;
}

export const level = integer({
  default: 8,
  min: 0,
  max: 11,
  label: 'Detail level',
  hint: 'Each level splits every triangle in four',
});

/** All levels together move a radius by up to twice this, and a radius must stay above zero. */
export const displacement = number({
  default: 0.12,
  min: 0,
  max: 0.45,
  label: 'Roughness',
  unit: 'radii',
  hint: 'The displacement: the largest bump at level 1. It halves at each level',
});

const [levelUp, levelDown] = steppers('t', 'level', 1, 'Detail').map(
  (shortcut): Shortcut => ({
    ...shortcut,
    change: (params, key) =>
      shortcut.change?.({ level: wholeLevel(params.level as number | 'auto') }, key) ?? {},
  }),
);

export const shapeShortcuts: Shortcut[] = [
  levelUp,
  levelDown,
  ...steppers('d', 'displacement', 0.01, 'Roughness'),
];

/** The level of the one mesh that stands for the whole body. */
export function wholeLevel(chosen: number | 'auto'): number {
  return chosen === 'auto' ? level.default : chosen;
}

/** The most that a level moves a radius. */
export function bumpSize({ displacement }: Landform, level: number): number {
  return displacement / 2 ** (level - 1);
}

/** The same for the colouring fractal. */
export function mottleSize(level: number): number {
  return 0.5 * MOTTLE_FADE ** (level - 1);
}

export function triangleCount(shape: Shape): number {
  return 8 * 4 ** shape.level;
}

/** No vertex is further from the centre. */
export function radiusBound(shape: Landform): number {
  return 1 + 2 * shape.displacement;
}

/** The vertices of a level, on the grid of lattice.wgsl. */
export function vertexTable(shape: Shape): Table {
  const { level, seed } = shape;
  const side = 2 ** (level + 1) + 1;
  if (level === 0) return { width: side, height: side, shader: octahedron };
  const subdivision = { level, seed, bump: bumpSize(shape, level), mottle: mottleSize(level) };
  const parents = vertexTable({ ...shape, level: level - 1 });
  return { width: side, height: side, shader: subdivide, uniforms: { subdivision }, tables: { parents } };
}

export function normalTable(vertices: Table, terrain: { level: number; seaLevel: number }): Table {
  const shader = terrain.seaLevel > 0 ? floodedNormals : dryNormals;
  return { ...vertices, shader, uniforms: { terrain }, tables: { vertices } };
}

/** One record: the point furthest from the centre. */
export function peakTable(points: Table): Table {
  const side = Math.ceil(points.width / PEAK_BLOCK);
  const highest = { width: side, height: side, shader: peak, tables: { points } };
  return side > 1 ? peakTable(highest) : highest;
}
