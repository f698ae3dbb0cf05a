import type { Inputs, Surface } from '../gpu/backend.ts';
import type { CloudShaders, Shader } from '../gpu/shader.ts';
import { checkValue, paramNamed, quote, type Schema, type Values } from './params.ts';

export type Vector = readonly [x: number, y: number, z: number];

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
}

/** All that the engine needs to draw a scene at any time, from anywhere. */
export interface Picture {
  readonly uniforms: Inputs;
  /** The radii of an ellipsoid round the origin, which the camera frames. */
  readonly bounds: Vector;
  readonly cloud?: Cloud;
  readonly draws?: readonly Draw[];
  readonly readers: Readonly<Record<string, Reader>>;
  /** What the panel's rate counts. */
  readonly markers: number;
}

/** A row of the key table, which drives both the shortcuts and the help. */
export interface Shortcut<S extends Schema = Schema> {
  /** As in `KeyboardEvent.key`. */
  readonly keys: readonly string[];
  readonly help: string;
  change(params: Values<S>, key: string): Partial<Values<S>>;
}

export interface Scene<S extends Schema = Schema> {
  readonly name: string;
  readonly params: S;
  readonly shortcuts: readonly Shortcut<S>[];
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
