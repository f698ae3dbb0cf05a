import type { GLTF } from '@gltf-transform/core';
import { mat4n } from 'wgpu-matrix';
import { type Computation, isPause } from '../../../../curves/computation.ts';
import type { Shape } from '../../../../model/shape.ts';
import { runInSlices } from '../../../../model/tasks.ts';
import { transformPoint } from '../box.ts';
import { type PointCloud, pointCloudShape } from '../point-cloud.ts';
import { surfaceShape } from '../surface.ts';
import type { Part } from '../triangles.ts';
import { Accessors } from './accessors.ts';
import { Buffers } from './buffers.ts';
import { lookUp, openGlb } from './container.ts';
import { type Contents, listContents } from './contents.ts';
import { type Matrix, placeCopies, placeNodes } from './nodes.ts';
import { Painter } from './paint.ts';
import { morph, placeJoints, skin } from './pose.ts';
import { listVertices } from './primitives.ts';
import { decodeTextures, type Texture } from './textures.ts';

/** What all copies of a primitive share. Its paint takes a point's number if it is made of points. */
interface Primitive extends Pick<Part, 'indices' | 'paint'> {
  readonly hasColours: boolean;
  readonly hasHoles: boolean;
}

export async function glbShape(file: Blob, name: string): Promise<Shape> {
  const glb = await openGlb(file);
  const { json } = glb;
  const buffers = await Buffers.open(glb);
  const accessors = new Accessors(json, buffers);
  const nodeMatrices = await runInSlices(placeNodes(json));
  const contents = await runInSlices(listContents(json, accessors));
  const textures = await decodeTextures(json, listTextures(contents), buffers);
  const primitives = await runInSlices(readPrimitives(contents, textures, accessors));
  const parts = await runInSlices(placeParts(json, contents, primitives, nodeMatrices, accessors));

  const hasColours = [...primitives.values()].some((primitive) => primitive.hasColours);
  const hasHoles = [...primitives.values()].some((primitive) => primitive.hasHoles);
  if (contents.kind === 'triangles') return runInSlices(surfaceShape({ parts, hasColours, hasHoles }, name));
  const { positions, colours } = await runInSlices(gatherPoints(parts, contents.count));
  return runInSlices(pointCloudShape({ positions, colours: hasColours ? colours : undefined }, name));
}

function listTextures({ materials }: Contents): Set<number> {
  const uses = [...materials.values()].flatMap(({ baseTexture, emissiveTexture }) => [
    baseTexture,
    emissiveTexture,
  ]);
  return new Set(uses.flatMap((use) => (use ? [use.index] : [])));
}

function* readPrimitives(
  { kind, materials }: Contents,
  textures: ReadonlyMap<number, Texture>,
  accessors: Accessors,
): Computation<Map<GLTF.IMeshPrimitive, Primitive>> {
  const primitives = new Map<GLTF.IMeshPrimitive, Primitive>();
  for (const [primitive, material] of materials) {
    const indices = yield* listVertices(kind, primitive, accessors);
    const painter = yield* Painter.of(primitive, material, textures, accessors);
    const paint: Part['paint'] = (item, u, v, colours, at) => {
      if (kind === 'points') painter.moveTo(indices[item], 0, 0, 0, 0);
      else painter.moveTo(indices[3 * item], indices[3 * item + 1], indices[3 * item + 2], u, v);
      return painter.paint(colours, at);
    };
    const { hasColours, hasHoles } = painter;
    // Beside coloured parts, a white material is meant to be white. A part with none takes the palette.
    const isPainted = hasColours || primitive.material !== undefined;
    primitives.set(primitive, { indices, paint: isPainted ? paint : undefined, hasColours, hasHoles });
    yield;
  }
  return primitives;
}

function* placeParts(
  json: GLTF.IGLTF,
  contents: Contents,
  primitives: ReadonlyMap<GLTF.IMeshPrimitive, Primitive>,
  nodeMatrices: readonly Matrix[],
  accessors: Accessors,
): Computation<Part[]> {
  const parts: Part[] = [];
  for (const [index, ofNode] of contents.nodes) {
    const node = lookUp(json.nodes, index, 'a node');
    const weights = node.weights ?? lookUp(json.meshes, node.mesh, 'a mesh').weights;
    const copies = yield* placeCopies(node, nodeMatrices[index], accessors);
    const joints =
      node.skin === undefined
        ? undefined
        : yield* placeJoints(lookUp(json.skins, node.skin, 'a skin'), nodeMatrices, accessors);
    for (const primitive of ofNode) {
      const { indices, paint } = primitives.get(primitive) as Primitive;
      const positions = yield* morph(primitive, weights, accessors);
      if (joints && primitive.attributes.JOINTS_0 !== undefined) {
        const posed = yield* skin(primitive, positions, joints, accessors);
        parts.push({ positions: posed, indices, matrix: mat4n.identity(), paint });
      } else for (const matrix of copies) parts.push({ positions, indices, matrix, paint });
      yield;
    }
  }
  return parts;
}

function* gatherPoints(parts: readonly Part[], most: number): Computation<Required<PointCloud>> {
  const cloud = { positions: new Float64Array(3 * most), colours: new Uint8Array(4 * most) };
  let [count, turn] = [0, 0];
  for (const { positions, indices, matrix, paint } of parts) {
    for (let point = 0; point < indices.length; point++) {
      if (isPause(turn++)) yield;
      if (paint && !paint(point, 0, 0, cloud.colours, 4 * count)) continue;
      transformPoint(matrix, positions, 3 * indices[point], cloud.positions, 3 * count++);
    }
  }
  return { positions: cloud.positions.subarray(0, 3 * count), colours: cloud.colours };
}
