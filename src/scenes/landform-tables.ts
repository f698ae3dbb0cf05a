// The kernels that build a landform's mesh.

import cratered from '../../wgsl/scenes/planet/finish.wgsl?CRATERS&kernel';
import stretched from '../../wgsl/scenes/planet/finish.wgsl?kernel';
import dryNormals from '../../wgsl/scenes/planet/normals.wgsl?kernel';
import floodedNormals from '../../wgsl/scenes/planet/normals.wgsl?SEA&kernel';
import octahedron from '../../wgsl/scenes/planet/octahedron.wgsl?kernel';
import { BLOCK as PEAK_BLOCK } from '../../wgsl/scenes/planet/peak.wgsl?constants';
import peak from '../../wgsl/scenes/planet/peak.wgsl?kernel';
import subdivide from '../../wgsl/scenes/planet/subdivide.wgsl?kernel';
import type { Table } from '../index.ts';
import { bumpSize, cratersUniform, type LandformMesh, mottleSize, stretchOf } from './landform.ts';

/** The vertices of a level, with their craters and stretched, on the grid of lattice.wgsl. */
export function vertexTable(mesh: LandformMesh): Table {
  const subdivided = subdividedTable(mesh);
  if (mesh.craters === 0 && mesh.elongation === 0) return subdivided;
  return {
    ...subdivided,
    shader: mesh.craters > 0 ? cratered : stretched,
    uniforms: { finish: { stretch: stretchOf(mesh), level: mesh.level }, craters: cratersUniform(mesh) },
    tables: { subdivided },
  };
}

function subdividedTable(mesh: LandformMesh): Table {
  const { level, seed } = mesh;
  const side = 2 ** (level + 1) + 1;
  if (level === 0) return { width: side, height: side, shader: octahedron };
  const subdivision = { level, seed, bump: bumpSize(mesh, level), mottle: mottleSize(level) };
  const parents = subdividedTable({ ...mesh, level: level - 1 });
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
