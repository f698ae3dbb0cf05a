// The planet for games: coarse levels, with maps that are baked from a fine one.
import colourMap from '../../../wgsl/scenes/planet/baked/map.wgsl?COLOUR&draw';
import normalMap from '../../../wgsl/scenes/planet/baked/map.wgsl?NORMAL&draw';
import surfaceMap from '../../../wgsl/scenes/planet/baked/map.wgsl?SURFACE&draw';
import paintKernel from '../../../wgsl/scenes/planet/baked/paint.wgsl?kernel';
import read from '../../../wgsl/scenes/planet/baked/read.wgsl?reader';
import tangentKernel from '../../../wgsl/scenes/planet/baked/tangents.wgsl?kernel';
import {
  type Mesh,
  type MeshLevel,
  meshReaders,
  type Shader,
  type Table,
  type Uniforms,
} from '../../index.ts';
import { triangleCount } from '../landform.ts';
import { normalTable, vertexTable } from '../landform-tables.ts';
import type { Body } from './body.ts';

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** Maps are baked from this level, or from a finer one if they have the texels for it. */
const LEAST_FINE_LEVEL = 9;
/** The gutter of chart.wgsl is then one texel. */
const LEAST_MAP_SIZE = 64;

interface LevelInputs {
  readonly uniforms: Uniforms;
  readonly tables: Readonly<Record<string, Table>>;
}

/** `uniforms` are the globe's. */
export function describeLods(body: Body, uniforms: Uniforms = {}): Mesh['lods'] {
  const inputsAt = (level: number): LevelInputs => {
    const terrain = { ...uniforms.terrain, level, seaLevel: body.seaLevel };
    const vertices = vertexTable({ ...body, level });
    return {
      uniforms: { ...uniforms, terrain },
      tables: { vertices, normals: normalTable(vertices, terrain) },
    };
  };
  const triangles = LEVELS.map((level) => triangleCount({ ...body, level }));
  return {
    triangles,
    describe(levels, textureSize) {
      const fine = inputsAt(Math.max(Math.log2(textureSize) - 1, LEAST_FINE_LEVEL));
      const sources = { paint: derive(paintKernel, fine), fineNormals: fine.tables.normals };
      const ofFine = { ...fine, tables: { ...fine.tables, ...sources } };
      const colour = describeMap(colourMap, textureSize, ofFine);
      const surface = describeMap(surfaceMap, textureSize / 2, ofFine);
      return levels.map((level): MeshLevel => {
        const coarse = inputsAt(level);
        const tables = { ...coarse.tables, tangents: derive(tangentKernel, coarse) };
        // A normal map is relative to a level's own normals, so each has one. A coarser level is seen from further away.
        const normal = describeMap(normalMap, textureSize >> (levels[0] - level), {
          ...coarse,
          tables: { ...tables, ...sources },
        });
        const records = tables.tangents.width * tables.tangents.height;
        return {
          ...meshReaders(read, records, triangles[level]),
          uvs: { shader: read, records, components: 2, firstPart: 3 },
          tangents: { shader: read, records, components: 4, firstPart: 4 },
          uniforms: coarse.uniforms,
          tables,
          maps: { colour, normal, surface },
        };
      });
    },
  };
}

/** A kernel's record for each vertex of a level. */
function derive(shader: Shader, inputs: LevelInputs): Table {
  const { width, height } = inputs.tables.vertices;
  return { width, height, shader, ...inputs };
}

function describeMap(shader: Shader, size: number, inputs: LevelInputs): MeshLevel['maps']['colour'] {
  const side = Math.max(size, LEAST_MAP_SIZE);
  return { width: side, height: side, shader, items: side, vertices: 6, ...inputs };
}
