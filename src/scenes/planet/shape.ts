import { RIM } from '../../../wgsl/scenes/planet/craters/bowl.wgsl?constants';
import cratered from '../../../wgsl/scenes/planet/finish.wgsl?CRATERS&kernel';
import stretched from '../../../wgsl/scenes/planet/finish.wgsl?kernel';
import dryNormals from '../../../wgsl/scenes/planet/normals.wgsl?kernel';
import floodedNormals from '../../../wgsl/scenes/planet/normals.wgsl?SEA&kernel';
import octahedron from '../../../wgsl/scenes/planet/octahedron.wgsl?kernel';
import { BLOCK as PEAK_BLOCK } from '../../../wgsl/scenes/planet/peak.wgsl?constants';
import peak from '../../../wgsl/scenes/planet/peak.wgsl?kernel';
import subdivide from '../../../wgsl/scenes/planet/subdivide.wgsl?kernel';
import { choice, integer, number, type Shortcut, type Table, type Vector } from '../../index.ts';
import { steppers } from '../shortcuts.ts';

/** The colouring fractal fades more slowly than the bumps, which gives ragged borders. */
const MOTTLE_FADE = 0.72;
/** `roughness` scales each level's bumps against the last one's up to here. Later ones just halve. */
const LAST_ROUGHENED_LEVEL = 4;
/** Over the largest crater of each size, which could all lie in each other: the sum of the roots of their radii. */
const NESTED_CRATERS = 2.41;
const MOST_SLUMP = 0.17;

/** What the ground depends on, at any level. */
export interface Landform {
  readonly displacement: number;
  readonly roughness: number;
  readonly craters: number;
  readonly elongation: number;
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
  label: 'Bumps',
  unit: 'radii',
  hint: 'The displacement: the largest bump at level 1. It halves at each level',
});

const share = (value: number, label: string, hint: string): ReturnType<typeof number> =>
  number({ default: value, min: 0, max: 1, label, hint });

/** What only an asteroid has. */
export const rockParams = {
  craters: share(0, 'Craters', 'How many there are, of every size'),
  elongation: share(0, 'Elongation', 'From round to 2.5 times as long as it is thick'),
  roughness: share(0.5, 'Roughness', 'Small bumps against large ones, from smooth to jagged'),
  material: choice(['stone', 'basalt', 'carbon', 'ice', 'iron', 'rust', 'sand'], {
    default: 'stone',
    label: 'Material',
  }),
};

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
  ...steppers('d', 'displacement', 0.01, 'Bumps'),
];

/** For materials.wgsl. */
export function materialNumber(material: typeof rockParams.material.default): number {
  return rockParams.material.options.indexOf(material);
}

/** The level of the one mesh that stands for the whole body. */
export function wholeLevel(chosen: number | 'auto'): number {
  return chosen === 'auto' ? level.default : chosen;
}

/** The most that a level moves a radius. At any roughness, all levels add up to twice the displacement. */
export function bumpSize({ displacement, roughness }: Landform, level: number): number {
  const ratio = 2.5 ** (roughness - 0.5) / 2;
  const roughened = Math.min(level, LAST_ROUGHENED_LEVEL);
  const sum = 1 + ratio + ratio ** 2 + 2 * ratio ** 3;
  return (displacement * (2 / sum) * ratio ** (roughened - 1)) / 2 ** (level - roughened);
}

/** The most that a level adds to the colouring fractal. */
export function mottleSize(level: number): number {
  return 0.5 * MOTTLE_FADE ** (level - 1);
}

/** A factor for each axis. The long one stays as it is, so the body only gets thinner. */
export function stretchOf({ elongation }: Landform): Vector {
  return [1, 1 / (1 + 1.5 * elongation), 1 / (1 + 1.1 * elongation)];
}

/** For craters/bowl.wgsl. Craters are shallower where the bumps leave them little room. */
export function cratersUniform(landform: Landform): {
  stretch: Vector;
  density: number;
  slump: number;
  seed: number;
} {
  const { craters, displacement, seed } = landform;
  const slump = Math.min(MOST_SLUMP, craters, (0.98 - 2 * displacement) / NESTED_CRATERS);
  return {
    stretch: stretchOf(landform).map((factor) => Math.round(1024 * factor)),
    density: craters,
    slump,
    seed,
  };
}

export function triangleCount(shape: Shape): number {
  return 8 * 4 ** shape.level;
}

/** No vertex is further from the centre. */
export function radiusBound(shape: Landform): number {
  return 1 + 2 * shape.displacement + RIM * NESTED_CRATERS * cratersUniform(shape).slump;
}

/** The vertices of a level, with their craters and stretched, on the grid of lattice.wgsl. */
export function vertexTable(shape: Shape): Table {
  const subdivided = subdividedTable(shape);
  if (shape.craters === 0 && shape.elongation === 0) return subdivided;
  return {
    ...subdivided,
    shader: shape.craters > 0 ? cratered : stretched,
    uniforms: { finish: { stretch: stretchOf(shape), level: shape.level }, craters: cratersUniform(shape) },
    tables: { subdivided },
  };
}

function subdividedTable(shape: Shape): Table {
  const { level, seed } = shape;
  const side = 2 ** (level + 1) + 1;
  if (level === 0) return { width: side, height: side, shader: octahedron };
  const subdivision = { level, seed, bump: bumpSize(shape, level), mottle: mottleSize(level) };
  const parents = subdividedTable({ ...shape, level: level - 1 });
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
