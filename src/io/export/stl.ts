import { vec3n } from 'wgpu-matrix';
import { exportableMesh } from './mesh.ts';
import type { ExportSource } from './source.ts';

const HEADER_BYTES = 84;
const TRIANGLE_BYTES = 50;

export async function writeStl(source: ExportSource): Promise<Blob> {
  const mesh = exportableMesh(source);
  if (mesh.unprintable) throw new Error(`This cannot be an STL: ${mesh.unprintable}`);
  const [positions, indices] = [await source.read(mesh.positions), await source.read(mesh.indices)];
  const triangles = (indices.length / 3) * mesh.copies.length;
  const bytes = new DataView(new ArrayBuffer(HEADER_BYTES + TRIANGLE_BYTES * triangles));
  bytes.setUint32(80, triangles, true);

  let at = HEADER_BYTES;
  const [a, b, c, ab, ac] = Array.from({ length: 5 }, () => [0, 0, 0]);
  for (const { toWorld } of mesh.copies) {
    for (let i = 0; i < indices.length; i += 3, at += 2) {
      for (const [corner, point] of [a, b, c].entries()) {
        const start = 3 * indices[i + corner];
        vec3n.transformMat4(
          vec3n.set(positions[start], positions[start + 1], positions[start + 2], point),
          toWorld,
          point,
        );
      }
      const normal = vec3n.cross(vec3n.subtract(b, a, ab), vec3n.subtract(c, a, ac), ab);
      // The library's own normalize gives zero for a tiny triangle.
      vec3n.scale(normal, 1 / vec3n.length(normal), normal);
      for (const vector of [normal, a, b, c]) {
        for (let axis = 0; axis < 3; axis++, at += 4) bytes.setFloat32(at, vector[axis], true);
      }
    }
  }
  return new Blob([bytes.buffer], { type: 'model/stl' });
}
