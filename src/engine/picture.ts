import type { Inputs, Surface, UniformValues } from '../gpu/backend.ts';
import type { CloudShaders, Shader } from '../gpu/shader.ts';
import type { Rig } from './camera.ts';

/** A grid of records, each from one call of a kernel. It is kept until something here changes. */
export interface Table {
  readonly width: number;
  readonly height: number;
  readonly shader?: Shader;
  readonly uniforms?: Readonly<Record<string, UniformValues>>;
  /** The tables that the kernel reads. */
  readonly tables?: Readonly<Record<string, Table>>;
}

/** Stands in for a table that a shader names but will not use. */
export const BLANK: Table = { width: 1, height: 1 };

/** Markers for the compute rasteriser. */
export interface Cloud {
  readonly shader: CloudShaders;
  readonly count: number;
  /** A marker's diameter, in CSS pixels. */
  readonly size: number;
  /** The length of the tails, in seconds. */
  readonly trail: number;
  /** Roughly the area that the markers cover as seen, in world units. It sets the exposure. */
  readonly area: number;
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

/** All that the engine needs to draw a scene at any time, from anywhere. */
export interface Picture {
  readonly uniforms?: Inputs;
  /** More uniforms, which depend on the time. */
  animate?(time: number): Inputs;
  readonly tables?: Readonly<Record<string, Table>>;
  readonly rig: Rig;
  readonly cloud?: Cloud;
  readonly draws?: readonly Draw[];
  readonly readers: Readonly<Record<string, Reader>>;
  /** Counts for the panel. `markers` also gives the rate in the engine's stats. */
  readonly facts: Readonly<Record<string, number>>;
}

/** Readers for the parts of one shader, in order, given each one's name and number of components. */
export function readersOf(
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
export function meshReaders(shader: Shader, vertices: number, triangles: number): Record<string, Reader> {
  return {
    ...readersOf(shader, vertices, { positions: 3, normals: 3 }),
    indices: { shader, records: triangles, components: 3, firstPart: 2, isInteger: true },
  };
}
