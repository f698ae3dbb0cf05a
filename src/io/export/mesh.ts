import { formatNumber } from '../../model/params.ts';
import type { Mesh } from '../../model/readers.ts';
import type { ExportSource } from './source.ts';

/** A planet at level 10, which is 420 MB of STL. */
const MOST_TRIANGLES = 2 ** 23;

export function exportableMesh({ picture, sceneName }: ExportSource): Mesh {
  const { mesh } = picture;
  if (!mesh) throw new Error(`The ${sceneName} scene has no mesh to export.`);
  const triangles = mesh.indices.records * mesh.copies.length;
  if (triangles > MOST_TRIANGLES) {
    throw new RangeError(
      `A mesh can be exported with at most ${formatNumber(MOST_TRIANGLES)} triangles, and this has ${formatNumber(triangles)}.`,
    );
  }
  return mesh;
}
