import { checkPicture } from './check-picture.ts';
import { DEFAULT_ORBIT, type Orbit } from './orbit.ts';
import {
  type Condition,
  checkValue,
  type NumberRange,
  paramNamed,
  quote,
  type Schema,
  type Values,
} from './params.ts';
import type { Picture } from './picture.ts';
import { type CameraRules, namedViews, type Views } from './views.ts';

/** A row of the key table, which drives both the shortcuts and the help. */
export interface Shortcut {
  /** As in `KeyboardEvent.key`. */
  readonly keys: readonly string[];
  readonly help: string;
  readonly when?: Condition;
  change?(params: Values, key: string): Values;
  look?(orbit: Orbit, key: string): Orbit;
}

/** A movement of the pointer, to the right and up the picture. */
export interface Drag {
  /** A turn is in degrees, and a move in world units. */
  readonly kind: 'turn' | 'move';
  readonly right: number;
  readonly up: number;
  readonly orbit: Orbit;
  readonly withAlt: boolean;
}

export interface Scene<S extends Schema = Schema> {
  readonly name: string;
  readonly params: S;
  readonly shortcuts?: readonly Shortcut[];
  /** How the camera and the parameters follow each other. */
  readonly cameraRules?: CameraRules<Values<S>>;
  /** Short for the usual `cameraRules`: where the camera starts for each value of the parameter `view`. */
  readonly views?: Views;
  /** Named sets of values, for a menu in the panel. */
  readonly presets?: Readonly<Record<string, Partial<Values<S>>>>;
  /** Returns changes to make in place of moving the camera, if any. */
  drag?(params: Values<S>, drag: Drag): Partial<Values<S>> | undefined;
  /** Adds to a set of changes what they imply. `time` is the clock's in a `set`, and otherwise 0. */
  amend?(changes: Partial<Values<S>>, params: Values<S>, time: number): Partial<Values<S>>;
  /** Throws for values that are allowed one by one but not together. */
  check?(params: Values<S>): void;
  /** How far some numbers can go while the rest stay as they are. Sliders and keys stop there. */
  limits?(params: Values<S>): { readonly [Name in keyof S]?: Partial<NumberRange> };
  /**
   * Works out ahead, in short tasks, what `describe` would block the page for. The result is to be held until
   * these values have been set.
   */
  prepare?(params: Values<S>): Promise<unknown>;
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
  time = 0,
): Values<S> {
  if (typeof changes !== 'object' || changes === null) {
    throw new TypeError(`Parameters must be given as an object, not ${quote(changes)}.`);
  }
  const checked = Object.entries(scene.amend?.(changes, params, time) ?? changes).map(([name, value]) => [
    name,
    checkValue(name, paramNamed(scene.params, name), value),
  ]);
  const changed = Object.freeze({ ...params, ...Object.fromEntries(checked) });
  scene.check?.(changed);
  return changed;
}

/** Throws for what shows only when the scene is described, such as a track that is too long or a missing input. */
export function describePicture(scene: Scene, params: Values): Picture {
  const picture = scene.describe(params);
  checkPicture(picture, homeOrbit(scene, params));
  return picture;
}

export function cameraRules(scene: Scene): CameraRules {
  return scene.cameraRules ?? namedViews(scene.views);
}

export function homeOrbit(scene: Scene, params: Values): Orbit {
  return { ...DEFAULT_ORBIT, ...cameraRules(scene).home(params) };
}
