import { mat4n, vec3n } from 'wgpu-matrix';
import { checkValue } from '../../model/params.ts';
import { checkExportCount, facetNormal, forEachTriangle, MOST_TRIANGLES, requireMesh } from './mesh.ts';
import { type ExportOptions, MILLIMETRES } from './options.ts';
import type { ExportSource } from './source.ts';

const HEADER_BYTES = 84;
const TRIANGLE_BYTES = 50;

export async function writeStl(source: ExportSource, { millimetres }: ExportOptions): Promise<Blob> {
  if (millimetres !== undefined) checkValue('millimetres', MILLIMETRES, millimetres);
  const mesh = requireMesh(source);
  const solid = mesh.solid ?? mesh;
  const triangles = solid.indices.records * mesh.copies.length;
  checkExportCount('A mesh', triangles, MOST_TRIANGLES, 'triangles');
  if (mesh.unprintable) throw new Error(`This cannot be an STL: ${mesh.unprintable}`);
  const [positions, indices] = [await source.read(solid.positions), await source.read(solid.indices)];

  const forEachFacet = (scale: number, visit: (corners: number[][]) => void): void => {
    for (const { toWorld } of mesh.copies) {
      const toFile = mat4n.multiply(mat4n.uniformScaling(scale), toWorld);
      forEachTriangle(positions, indices, (corners) => {
        for (const corner of corners) vec3n.transformMat4(corner, toFile, corner);
        visit(corners);
      });
    }
  };
  const longestSide = (): number => {
    const low = [Infinity, Infinity, Infinity];
    const high = vec3n.negate(low);
    forEachFacet(1, (corners) => {
      for (const corner of corners) {
        vec3n.min(low, corner, low);
        vec3n.max(high, corner, high);
      }
    });
    const side = Math.max(...vec3n.subtract(high, low));
    if (!(side > 0)) throw new RangeError('This mesh has no size, so it cannot be scaled to millimetres.');
    return side;
  };

  const bytes = new DataView(new ArrayBuffer(HEADER_BYTES + TRIANGLE_BYTES * triangles));
  bytes.setUint32(80, triangles, true);
  let at = HEADER_BYTES;
  // An STL has no unit, and slicers read it as millimetres.
  forEachFacet(millimetres === undefined ? 1 : millimetres / longestSide(), (corners) => {
    for (const vector of [facetNormal(corners) ?? [0, 0, 0], ...corners]) {
      for (let axis = 0; axis < 3; axis++, at += 4) bytes.setFloat32(at, vector[axis], true);
    }
    at += 2;
  });
  return new Blob([bytes.buffer], { type: 'model/stl' });
}
