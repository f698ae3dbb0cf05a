import type { Inputs, Surface, UniformValues } from '../gpu/backend.ts';
import type { CloudShaders, Shader } from '../gpu/shader.ts';
import { type Condition, checkValue, paramNamed, quote, type Schema, type Values } from './params.ts';

export type Vector = readonly [x: number, y: number, z: number];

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
  readonly uniforms: Inputs;
  readonly tables?: Readonly<Record<string, Table>>;
  /** The radii of an ellipsoid round the origin, which the camera frames. */
  readonly bounds: Vector;
  readonly cloud?: Cloud;
  readonly draws?: readonly Draw[];
  readonly readers: Readonly<Record<string, Reader>>;
  /** Counts for the panel. `markers` also gives the rate in the engine's stats. */
  readonly facts: Readonly<Record<string, number>>;
}

/** A row of the key table, which drives both the shortcuts and the help. */
export interface Shortcut {
  /** As in `KeyboardEvent.key`. */
  readonly keys: readonly string[];
  readonly help: string;
  readonly when?: Condition;
  change(params: Values, key: string): Values;
}

export interface Scene<S extends Schema = Schema> {
  readonly name: string;
  readonly params: S;
  readonly shortcuts: readonly Shortcut[];
  /** Throws for values that are allowed one by one but not together. */
  check?(params: Values<S>): void;
  describe(params: Values<S>): Picture;
}

export function defineScene<S extends Schema>(scene: Scene<S>): Scene<S> {
  return scene;
}

/** `params` with `changes` made, or an error that names the first bad change. */
export function applyChanges<S extends Schema>(
  scene: Scene<S>,
  params: Values<S>,
  changes: unknown,
): Values<S> {
  if (typeof changes !== 'object' || changes === null) {
    throw new TypeError(`Parameters must be given as an object, not ${quote(changes)}.`);
  }
  for (const [name, value] of Object.entries(changes))
    checkValue(name, paramNamed(scene.params, name), value);
  const changed = Object.freeze({ ...params, ...changes });
  scene.check?.(changed);
  return changed;
}
