import { checkCloud } from './cloud.ts';
import { DEFAULT_ORBIT, type Orbit } from './orbit.ts';
import { type Condition, checkValue, paramNamed, quote, type Schema, type Values } from './params.ts';
import type { Picture } from './picture.ts';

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
  /**
   * Where the camera starts for each value of the parameter `view`. The view `free`, which is also that of a
   * scene without one, is wherever the user has taken it.
   */
  readonly views?: Readonly<Record<string, Partial<Orbit>>>;
  /** Named sets of values, for a menu in the panel. */
  readonly presets?: Readonly<Record<string, Partial<Values<S>>>>;
  /** Returns changes to make in place of moving the camera, if any. */
  drag?(params: Values<S>, drag: Drag): Partial<Values<S>> | undefined;
  /** Adds to a set of changes what they imply. */
  amend?(changes: Partial<Values<S>>, params: Values<S>): Partial<Values<S>>;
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
  const checked = Object.entries(scene.amend?.(changes, params) ?? changes).map(([name, value]) => [
    name,
    checkValue(name, paramNamed(scene.params, name), value),
  ]);
  const changed = Object.freeze({ ...params, ...Object.fromEntries(checked) });
  scene.check?.(changed);
  return changed;
}

/** Throws for what shows only when the scene is described, such as a track that is too long. */
export function describePicture(scene: Scene, params: Values): Picture {
  const picture = scene.describe(params);
  if (!picture?.rig) throw new TypeError('describe must return a rig, such as framing([1, 1, 1]).');
  if (picture.cloud) checkCloud(picture.cloud);
  return picture;
}

export function homeOrbit(scene: Scene, { view = 'free' }: Values): Orbit {
  return { ...DEFAULT_ORBIT, ...scene.views?.[String(view)] };
}

/** Whether these changes move the camera to a view's start. */
export function picksView({ views = {} }: Scene, { view }: Partial<Values>): boolean {
  return view !== 'free' && String(view) in views;
}

/** Whether the camera has been turned away from a named view, in a scene that also has a free one. */
export function leavesView(scene: Scene, params: Values, { yaw, pitch }: Orbit): boolean {
  const home = homeOrbit(scene, params);
  return Boolean(scene.views?.free) && picksView(scene, params) && (yaw !== home.yaw || pitch !== home.pitch);
}
