import type { Studio } from '../../engine/export.ts';
import { formatNumber } from '../../engine/params.ts';
import type { Mesh } from '../../engine/picture.ts';

/** A planet at level 10, which is 420 MB of STL. */
const MOST_TRIANGLES = 2 ** 23;

export function meshOf({ picture, sceneName }: Studio): Mesh {
  const { mesh } = picture;
  if (!mesh)
    throw new Error(
      `The ${sceneName} scene has no mesh to export. The planet, the toroid and the coaster do.`,
    );
  const triangles = mesh.indices.records * mesh.copies.length;
  if (triangles > MOST_TRIANGLES) {
    throw new RangeError(
      `A mesh can be exported with at most ${formatNumber(MOST_TRIANGLES)} triangles, and this has ${formatNumber(triangles)}.`,
    );
  }
  return mesh;
}
