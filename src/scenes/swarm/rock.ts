import lamps from '../../../wgsl/scenes/swarm/lamps.wgsl?ORBIT&kernel';
import lightMap from '../../../wgsl/scenes/swarm/light_map.wgsl?kernel';
import { MAP_SIDE } from '../../../wgsl/scenes/swarm/octahedral.wgsl?constants';
import rock from '../../../wgsl/scenes/swarm/rock.wgsl?draw';
import type { Draw, Tables, Uniforms } from '../../index.ts';
import { stretchOf, triangleCount } from '../landform.ts';
import { materialNumber } from '../landform-params.ts';
import { normalTable, peakTable, vertexTable } from '../landform-tables.ts';
import type { SwarmParams } from './params.ts';

/** So many markers light the asteroid for all the rest. */
const LAMPS = 256;

/** The asteroid that markers orbit. `flight` is the uniforms of their shaders. */
export function describeRock(
  shape: SwarmParams,
  markers: number,
  flight: Uniforms,
): { uniforms: Uniforms; tables: Tables; draw: Draw } {
  const terrain = { level: shape.level, seaLevel: 0 };
  const vertices = vertexTable(shape);
  const peak = peakTable(vertices);
  const lampTable = {
    width: Math.min(markers, LAMPS),
    height: 2,
    shader: lamps,
    uniforms: flight,
    tables: { peak },
  };
  return {
    uniforms: {
      ...flight,
      terrain,
      rock: { stretch: stretchOf(shape), material: materialNumber(shape.material) },
    },
    tables: {
      vertices,
      peak,
      normals: normalTable(vertices, terrain),
      lightMap: { width: MAP_SIDE, height: MAP_SIDE, shader: lightMap, tables: { lamps: lampTable } },
    },
    draw: { shader: rock, surface: 'opaque', items: triangleCount(shape), vertices: 3 },
  };
}
