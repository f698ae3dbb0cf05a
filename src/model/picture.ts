import type { Vector } from '../curves/curve.ts';
import type { Path } from '../curves/path.ts';
import type { Inputs, Surface, UniformValues } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import type { Rig } from './camera.ts';
import type { Cloud } from './cloud.ts';

/** A grid of records, each from one call of a kernel. It is kept until something here changes. */
export interface Table {
  readonly width: number;
  readonly height: number;
  readonly shader?: Shader;
  /** In place of a kernel: the records themselves, which must not change. */
  readonly records?: Float32Array<ArrayBuffer>;
  readonly uniforms?: Readonly<Record<string, UniformValues>>;
  /** The tables that the kernel reads. */
  readonly tables?: Readonly<Record<string, Table>>;
}

/** Stands in for a table that a shader names but will not use. */
export const BLANK: Table = { width: 1, height: 1 };

/** The same in wgsl/lib/table.wgsl. */
const LIST_WIDTH = 1024;

/** The size of a table that holds this many records, row by row. */
export function sizeForList(length: number): Pick<Table, 'width' | 'height'> {
  return { width: LIST_WIDTH, height: Math.max(Math.ceil(length / LIST_WIDTH), 1) };
}

/** A list of records made on the CPU, four numbers each. */
export function listTable(length: number, fill: (records: Float32Array) => void): Table {
  const { width, height } = sizeForList(length);
  const records = new Float32Array(4 * width * height);
  fill(records);
  return { width, height, records };
}

/** The path that a scene follows, its own or the user's, and the world units for each of the path's. */
export interface Route {
  readonly path: Path;
  readonly scale: number;
}

/** Readings along a course, at even steps of `spacing` metres, for the page to show and plot. */
export interface Telemetry {
  readonly spacing: number;
  readonly series: readonly { readonly name: string; readonly unit: string; readonly values: Float64Array }[];
  sampleAt(time: number): number;
}

/** `items` things of `vertices` vertices each, as triangles. */
export interface Draw {
  readonly shader: Shader;
  readonly surface: Surface;
  readonly items: number;
  readonly vertices: number;
  /** Besides the picture's. */
  readonly uniforms?: Inputs;
}

/** One name for `engine.read`. Each record is `parts` results of the shader, of `components` numbers each. */
export interface Reader {
  readonly shader: Shader;
  readonly records: number;
  readonly components: 1 | 2 | 3 | 4;
  readonly parts?: number;
  readonly firstPart?: number;
  readonly isInteger?: boolean;
}

/** What a scene exports as a mesh. */
export interface Mesh extends MeshReaders {
  /** For each vertex a linear colour, and 0 if it is at sea level. */
  readonly colours?: Reader;
  /** For triangles that are wholly at sea level. */
  readonly seaColour?: readonly number[];
  /** Where it stands, with a colour for a mesh that has none of its own. */
  readonly copies: readonly { readonly toWorld: number[]; readonly colour?: readonly number[] }[];
  /** Why it is not one closed solid, if it is not. */
  readonly unprintable?: string;
}

type MeshReaders = Readonly<Record<'positions' | 'normals' | 'indices', Reader>>;

/** All that the engine needs to draw a scene at any time, from anywhere. */
export interface Picture {
  readonly uniforms?: Inputs;
  /** More uniforms, which depend on the time. */
  animate?(time: number): Inputs;
  readonly tables?: Readonly<Record<string, Table>>;
  readonly rig: Rig;
  /** Shaders count positions from here, so that a scene far from zero keeps its precision. */
  readonly origin?: Vector;
  readonly mesh?: Mesh;
  readonly route?: Route;
  readonly telemetry?: Telemetry;
  readonly cloud?: Cloud;
  readonly draws?: readonly Draw[];
  readonly readers?: Readonly<Record<string, Reader>>;
  /** Counts for the panel. `markers`, which is a cloud's count unless given, sets the rate in the stats. */
  readonly facts?: Readonly<Record<string, number>>;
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

export function countFacts({ cloud, facts }: Picture): Readonly<Record<string, number>> {
  return { ...(cloud && { markers: cloud.count }), ...facts };
}
