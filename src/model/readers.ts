import type { UniformValues } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import type { Tables } from './table.ts';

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
  /** In place of `colours`, four numbers for each triangle. */
  readonly triangleColours?: Reader;
  /** Two numbers for each vertex: its place in a copy's texture, from (0, 0) at the top left to (1, 1). */
  readonly uvs?: Reader;
  /** Gives each triangle of a GLB its own normal. */
  readonly isFaceted?: boolean;
  /** Has a viewer show the colours as they are, with no light. */
  readonly isUnlit?: boolean;
  /** From 0, a mirror, to 1, matt. */
  readonly roughness?: number;
  readonly copies: readonly MeshCopy[];
  /** What an STL holds, if that is not the same triangles. */
  readonly solid?: Omit<MeshReaders, 'normals'>;
  /** Why it is not one closed solid, if it is not. */
  readonly unprintable?: string;
  /** What a GLB holds in place of all this, when it is asked for `levels` or a `textureSize`. */
  readonly lods?: Lods;
}

/** Levels of detail, numbered from the coarsest. */
export interface Lods {
  /** The number of triangles in each level. */
  readonly triangles: readonly number[];
  /** `levels` has the finest first. `textureSize` is a power of two, and the side of the largest map. */
  describe(levels: readonly number[], textureSize: number): readonly MeshLevel[];
}

/** Inputs besides the picture's. They are built only for an export. */
export interface OwnInputs {
  readonly uniforms?: Readonly<Record<string, UniformValues>>;
  readonly tables?: Tables;
}

export interface MeshLevel extends MeshReaders, OwnInputs {
  readonly uvs: Reader;
  /** Four numbers for each vertex, as in glTF. */
  readonly tangents: Reader;
  /** Levels can share a map. */
  readonly maps: {
    /** In sRGB. */
    readonly colour: BakedTexture & OwnInputs;
    /** In tangent space, with green up. */
    readonly normal: BakedTexture & OwnInputs;
    /** Red is the share of ambient light that arrives, and green the roughness. */
    readonly surface: BakedTexture & OwnInputs;
  };
}

interface MeshCopy {
  readonly toWorld: number[];
  /** For a mesh that has no colours of its own. */
  readonly colour?: readonly number[];
  /** Takes the place of any other colour. */
  readonly texture?: BakedTexture;
}

/** The picture that a draw makes, in sRGB, when a GLB is written. Its shader lays the mesh flat by its `uvs`. */
export interface BakedTexture {
  readonly width: number;
  readonly height: number;
  readonly shader: Shader;
  readonly items: number;
  readonly vertices: number;
  /** Uniforms besides the picture's. */
  readonly uniforms?: Readonly<Record<string, UniformValues>>;
}

/** What the readers of a mesh gave. */
export interface Geometry {
  readonly positions: Float32Array<ArrayBuffer>;
  readonly normals: Float32Array<ArrayBuffer>;
  readonly colours: Float32Array<ArrayBuffer>;
  readonly uvs?: Float32Array<ArrayBuffer>;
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
