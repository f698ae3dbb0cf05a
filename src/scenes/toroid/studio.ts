// What the shaders need to light the toroids: the distance field of one, where each is, and the floor under them.
import { mat4n, vec3n } from 'wgpu-matrix';
import distances from '../../../wgsl/scenes/toroid/distances.wgsl?kernel';
import field from '../../../wgsl/scenes/toroid/field.wgsl?kernel';
import { QUADS } from '../../../wgsl/scenes/toroid/floor.wgsl?constants';
import floor from '../../../wgsl/scenes/toroid/floor.wgsl?draw';
import { LAYERS, SIDE } from '../../../wgsl/scenes/toroid/grid.wgsl?constants';
import perPixel from '../../../wgsl/scenes/toroid/surface.wgsl?draw';
import perVertex from '../../../wgsl/scenes/toroid/surface.wgsl?PER_VERTEX&draw';
import type { Draw, Shader, Table, Uniforms } from '../../index.ts';
import type { ToroidParams } from './params.ts';
import type { Placement } from './placement.ts';

/** The fields of `Links` in links.wgsl, since a uniform cannot hold an array of matrices. */
const LINK_NAMES = ['first', 'second', 'third', 'fourth', 'fifth'];

/** The mean colours of the solid textures, which is how one link sees another. */
const TEXTURE_COLOURS = { none: undefined, marble: [0.72, 0.71, 0.68], wood: [0.39, 0.19, 0.065] };

export const FLOOR: Draw = { shader: floor, surface: 'translucent', items: QUADS ** 2, vertices: 6 };

/**
 * Small triangles shade each pixel several times over, so their rays are cheaper at the vertices. A coarse mesh
 * has too few vertices to carry a shadow, and a very fine one has more of them than there are pixels.
 */
export function surfaceShader(segments: number): Shader {
  return segments >= 48 && segments <= 384 ? perVertex : perPixel;
}

export function describeField(profiles: Table, segments: number): Table {
  const stacks = segments % 4 === 0 ? 1 : 2;
  const size = { width: SIDE, height: SIDE * LAYERS * stacks };
  const measured = { ...size, shader: distances, uniforms: profiles.uniforms, tables: { profiles } };
  return { ...size, shader: field, tables: { distances: measured } };
}

export function describeLinks(values: ToroidParams, placements: readonly Placement[]): Uniforms[string] {
  const links = placements.map(({ toWorld, colour }) => {
    const toTubeSpace = mat4n.inverse(mat4n.scale(toWorld, [values.rx, values.ry, values.rz]));
    return [...mat4n.transpose(toTubeSpace).slice(0, 12), ...(TEXTURE_COLOURS[values.texture] ?? colour), 0];
  });
  const named = LINK_NAMES.map((name, i) => [name, links[i] ?? links[0]]);
  return { ...Object.fromEntries(named), count: links.length };
}

/** The toroids stand on the floor, which follows them wherever they are turned or moved. */
export function describeStage(
  values: ToroidParams,
  placements: readonly Placement[],
  radius: number,
): Uniforms[string] {
  const centre = placements
    .map(({ toWorld }) => vec3n.getTranslation(toWorld))
    .reduce((sum, place) => vec3n.addScaled(sum, place, 1 / placements.length), [0, 0, 0]);
  const lowest = Math.min(...placements.map(({ toWorld }) => lowestPoint(values, toWorld)));
  return { centre, radius, ground: lowest };
}

function lowestPoint({ e1, e2, rx, ry, rz, hole }: ToroidParams, toWorld: number[]): number {
  const ring = support(rx * toWorld[1], ry * toWorld[5], e2);
  return toWorld[13] - hole * ring - support(ring, rz * toWorld[9], e1);
}

/** The greatest a·x + b·y on a superellipse: the dual norm, or a tip's value if the curve is pinched. */
function support(a: number, b: number, exponent: number): number {
  const most = Math.max(Math.abs(a), Math.abs(b));
  if (exponent >= 2 || most === 0) return most;
  const dual = 2 / (2 - exponent);
  return most * (Math.abs(a / most) ** dual + Math.abs(b / most) ** dual) ** (1 / dual);
}
