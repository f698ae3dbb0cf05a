import type { GLTF } from '@gltf-transform/core';
import { type Computation, isPause } from '../../../../curves/computation.ts';
import type { Accessors } from './accessors.ts';
import { checkList, damaged, dracoError, findExtension } from './container.ts';

const [POINTS, TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN] = [0, 4, 5, 6];

export type Kind = 'triangles' | 'points';

/** The mesh's primitives that have vertices. */
export function listPrimitives(mesh: GLTF.IMesh): GLTF.IMeshPrimitive[] {
  return checkList(mesh.primitives, "mesh's primitives").filter(
    (primitive) => primitive?.attributes?.POSITION !== undefined,
  );
}

/** How many triangles or points a primitive has. Nothing is unpacked for this. */
export function countItems(kind: Kind, primitive: GLTF.IMeshPrimitive, accessors: Accessors): number {
  const { mode = TRIANGLES, indices, attributes } = primitive;
  const isDraco = findExtension(primitive, 'KHR_draco_mesh_compression') !== undefined;
  if (isDraco && accessors.get(attributes.POSITION).bufferView === undefined) throw dracoError();
  const corners = accessors.count(indices ?? attributes.POSITION);
  if (kind === 'points') return mode === POINTS ? corners : 0;
  if (mode === TRIANGLES) return Math.floor(corners / 3);
  return mode === TRIANGLE_STRIP || mode === TRIANGLE_FAN ? Math.max(corners - 2, 0) : 0;
}

/** A vertex for each point, or three for each triangle. */
export function* listVertices(
  kind: Kind,
  primitive: GLTF.IMeshPrimitive,
  accessors: Accessors,
): Computation<Uint32Array> {
  const { mode, indices, attributes } = primitive;
  const given = indices === undefined ? undefined : yield* accessors.indices(indices);
  const vertexCount = accessors.count(attributes.POSITION);
  const vertices = new Uint32Array(countItems(kind, primitive, accessors) * (kind === 'points' ? 1 : 3));
  for (let at = 0; at < vertices.length; at++) {
    const corner = at % 3;
    const inStrip = (at - corner) / 3 + corner;
    let place = at;
    if (mode === TRIANGLE_STRIP) place = inStrip;
    else if (mode === TRIANGLE_FAN) place = corner === 0 ? 0 : inStrip;
    vertices[at] = given ? given[place] : place;
    if (vertices[at] >= vertexCount) throw damaged('a primitive refers to a vertex that it does not have');
    if (isPause(at)) yield;
  }
  return vertices;
}
