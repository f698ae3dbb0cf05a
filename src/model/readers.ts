import type { Shader } from '../gpu/shader.ts';

/** One name for `read`. Each record is `parts` results of the shader, of `components` numbers each. */
export interface Reader {
  readonly shader: Shader;
  readonly records: number;
  readonly components: 1 | 2 | 3 | 4;
  readonly parts?: number;
  readonly firstPart?: number;
  readonly isInteger?: boolean;
}

type MeshReaders = Readonly<Record<'positions' | 'normals' | 'indices', Reader>>;

/** What a scene exports as a mesh. */
export interface Mesh extends MeshReaders {
  /** Four numbers for each vertex: a linear colour, and one that is left to `refine`. */
  readonly colours?: Reader;
  /** Changes a coloured mesh before it is written, such as to give it a sharp border between two colours. */
  refine?(geometry: Geometry): Geometry;
  /** Where it stands, with a colour for a mesh that has none of its own. */
  readonly copies: readonly { readonly toWorld: number[]; readonly colour?: readonly number[] }[];
  /** Why it is not one closed solid, if it is not. */
  readonly unprintable?: string;
}

/** What the readers of a mesh gave. */
export interface Geometry {
  readonly positions: Float32Array<ArrayBuffer>;
  readonly normals: Float32Array<ArrayBuffer>;
  readonly colours: Float32Array<ArrayBuffer>;
  readonly indices: Uint32Array<ArrayBuffer>;
}

/** Readers for the parts of one shader, in order, given each one's name and number of components. */
export function partReaders(
  shader: Shader,
  records: number,
  parts: Readonly<Record<string, Reader['components']>>,
): Record<string, Reader> {
  const readers = Object.entries(parts).map(([name, components], firstPart) => [
    name,
    { shader, records, components, firstPart },
  ]);
  return Object.fromEntries(readers);
}

/** For a shader whose parts are a vertex's position, its normal, and a triangle's three vertices. */
export function meshReaders(shader: Shader, vertices: number, triangles: number): MeshReaders {
  return {
    positions: { shader, records: vertices, components: 3 },
    normals: { shader, records: vertices, components: 3, firstPart: 1 },
    indices: { shader, records: triangles, components: 3, firstPart: 2, isInteger: true },
  };
}
