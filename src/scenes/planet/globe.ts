// The planet's surface.

import { BY_NORMAL, BY_TRIANGLE, BY_VERTEX, SOLID } from '../../../wgsl/scenes/planet/style.wgsl?constants';
import wholeInAir from '../../../wgsl/scenes/planet/surface.wgsl?AIR&draw';
import patchedInAir from '../../../wgsl/scenes/planet/surface.wgsl?AIR&PATCHES&draw';
import wholeSurface from '../../../wgsl/scenes/planet/surface.wgsl?draw';
import patchedSurface from '../../../wgsl/scenes/planet/surface.wgsl?PATCHES&draw';
import type { Draw, Picture, Uniforms } from '../../index.ts';
import { type LandformMesh, triangleCount } from '../landform.ts';
import { materialNumber } from '../landform-params.ts';
import { normalTable, vertexTable } from '../landform-tables.ts';
import { countTriangles } from '../triangles.ts';
import { describeAsteroid } from './asteroid.ts';
import { type Body, sunDirection } from './body.ts';
import { describeEarth } from './earth.ts';
import type { PlanetParams } from './params.ts';
import { combine, type Part } from './part.ts';
import { type Patches, patchesOf } from './patches/index.ts';
import { castersOf } from './shadows/casters.ts';
import { describeShadows, NO_SHADOWS } from './shadows/index.ts';
import { hasAir } from './sky/index.ts';
import { findViewpoint, viewpointUniform } from './viewpoint.ts';

export const COLOURINGS = ['vertex', 'solid', 'triangle', 'normal'] as const;
const COLOURING_CODES = { vertex: BY_VERTEX, solid: SOLID, triangle: BY_TRIANGLE, normal: BY_NORMAL };

/** Linear. */
export const SEA = [0.004, 0.05, 0.22];

export type Globe = Part & Pick<Picture, 'facts' | 'factsAt'>;

/** `whole` is the mesh that `read` gives, which is also the one drawn unless the level is `auto`. */
export function describeGlobe(body: Body, whole: LandformMesh, values: PlanetParams): Globe {
  const terrain = { level: whole.level, seaLevel: body.seaLevel };
  const vertices = vertexTable(whole);
  const shared: Part = {
    uniforms: { terrain, style: styleUniform(body, values) },
    tables: { vertices, normals: normalTable(vertices, terrain) },
    animate: (time, _speed, { camera }) => ({
      viewpoint: viewpointUniform(body, findViewpoint(body, time, camera), values),
    }),
  };

  if (values.level !== 'auto') {
    const triangles = triangleCount(whole);
    const shader = isHazy(values) ? wholeInAir : wholeSurface;
    const draw: Draw = { shader, surface: 'opaque', items: triangles, vertices: 3 };
    return { ...shared, draws: [draw], facts: { triangles, finestLevel: whole.level } };
  }
  const hasShadows = values.shadows && !isBare(values);
  const patches = patchesOf(body, hasShadows ? castersOf : undefined);
  const shadows = hasShadows ? describeShadows(body, patches, sunDirection(values)) : NO_SHADOWS;
  const ground = describeGround(patches, body, values);
  return {
    ...combine([shared, patches.inputs, shadows, ground]),
    factsAt: (time, sight) => ({
      triangles: countTriangles(ground.draws ?? [], (draw) => draw.itemsAt?.(time, sight)),
      finestLevel: patches.finestLevelAt(time, sight),
    }),
  };
}

/** Whether the bare mesh is shown, without an earth's or an asteroid's own shading. */
export function isBare({ level, colour, shading, wireframe, lighting }: PlanetParams): boolean {
  return level !== 'auto' || colour !== 'vertex' || shading !== 'smooth' || wireframe || !lighting;
}

function isHazy(values: PlanetParams): boolean {
  return hasAir(values) && values.lighting;
}

function describeGround(patches: Patches, body: Body, values: PlanetParams): Part {
  if (isBare(values))
    return { draws: [patches.drawTriangles(isHazy(values) ? patchedInAir : patchedSurface)] };
  return values.kind === 'earth' ? describeEarth(patches, body) : describeAsteroid(patches, body);
}

function styleUniform(
  { seaLevel, displacement, craters, stretch }: Body,
  values: PlanetParams,
): Uniforms[string] {
  return {
    // When the sea drains away the land keeps its range of colours.
    heightScale:
      Math.max(displacement, 0.012 * craters, 0.001) + (seaLevel > 0 ? 2.5 * Math.max(1 - seaLevel, 0) : 0),
    sea: SEA,
    warmth: values.warmth,
    rainfall: values.rainfall,
    stretch,
    material: materialNumber(values.material),
    colouring: COLOURING_CODES[values.colour],
    isFaceted: values.shading === 'faceted',
    isLit: values.lighting,
    isWireframe: values.wireframe,
  };
}
