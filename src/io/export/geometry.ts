// Reads the vertices and triangles of a GLB.
import { formatNumber } from '../../model/params.ts';
import type { Geometry, Mesh, Reader } from '../../model/readers.ts';
import { checkExportCount, facetNormal, forEachTriangle, MOST_TRIANGLES } from './mesh.ts';
import type { ExportSource } from './source.ts';

/** A triangle with vertices of its own takes four times the memory. */
const MOST_SEPARATE_TRIANGLES = MOST_TRIANGLES / 4;

type Floats = Float32Array<ArrayBuffer>;

export type GlbGeometry = Omit<Geometry, 'colours'> & Partial<Geometry>;

export async function readGeometry(source: ExportSource, mesh: Mesh): Promise<GlbGeometry> {
  checkAttributes(mesh);
  const triangles = mesh.indices.records * mesh.copies.length;
  if (!mesh.isFaceted && !mesh.triangleColours) {
    checkExportCount('A mesh', triangles, MOST_TRIANGLES, 'triangles');
    return readShared(source, mesh);
  }
  checkExportCount(
    'A GLB that is faceted or coloured by triangle',
    triangles,
    MOST_SEPARATE_TRIANGLES,
    'triangles',
  );
  const shared = await readShared(source, mesh);
  const corners = shared.indices;
  const separate = {
    indices: corners.map((_, corner) => corner),
    positions: gather(shared.positions, 3, corners),
    normals: gather(shared.normals, 3, corners),
    uvs: shared.uvs && gather(shared.uvs, 2, corners),
    colours: shared.colours && gather(shared.colours, 4, corners),
  };
  if (mesh.triangleColours) {
    const triangleOfCorner = corners.map((_, corner) => Math.floor(corner / 3));
    separate.colours = gather((await source.read(mesh.triangleColours)) as Floats, 4, triangleOfCorner);
  }
  if (mesh.isFaceted) flattenNormals(separate);
  return separate;
}

function checkAttributes({ positions, indices, uvs, triangleColours }: Mesh): void {
  for (const [name, reader, records, components] of [
    ['uvs', uvs, positions.records, 2],
    ['triangleColours', triangleColours, indices.records, 4],
  ] as const) {
    if (!reader || (reader.records === records && reader.components === components)) continue;
    throw new RangeError(
      `The mesh's ${name} must have ${formatNumber(records)} records of ${components} components.`,
    );
  }
}

async function readShared(source: ExportSource, mesh: Mesh): Promise<GlbGeometry> {
  const read = (reader: Reader): Promise<Floats> => source.read(reader) as Promise<Floats>;
  const shape = {
    indices: (await source.read(mesh.indices)) as Geometry['indices'],
    positions: await read(mesh.positions),
    normals: await read(mesh.normals),
    uvs: mesh.uvs && (await read(mesh.uvs)),
  };
  if (!mesh.colours) return shape;
  const geometry = { ...shape, colours: await read(mesh.colours) };
  const refined = { ...shape, ...(mesh.refine?.(geometry) ?? geometry) };
  if (refined.uvs && refined.uvs.length / 2 !== refined.positions.length / 3)
    throw new RangeError('refine must give uvs for the vertices that it adds.');
  return refined;
}

/** The records that `picks` names, in its order. */
function gather(values: Floats, components: number, picks: Uint32Array): Floats {
  const picked = new Float32Array(components * picks.length);
  for (let i = 0; i < picked.length; i++)
    picked[i] = values[components * picks[Math.floor(i / components)] + (i % components)];
  return picked;
}

/** A triangle with no area keeps its normals, since glTF allows only unit ones. */
function flattenNormals({ positions, normals, indices }: GlbGeometry): void {
  forEachTriangle(positions, indices, (corners, triangle) => {
    const normal = facetNormal(corners);
    if (!normal) return;
    for (let corner = 0; corner < 3; corner++) normals.set(normal, 3 * indices[3 * triangle + corner]);
  });
}
