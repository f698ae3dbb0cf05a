// The work: everything that the user has set, as one immutable value. Nothing here touches the engine or the DOM.

import type { Path } from '../../curves/path.ts';
import { type Appearance, DEFAULT_APPEARANCE, isSameAppearance, isSameLook } from '../../io/appearance.ts';
import type { SceneSettings, StoredSettings, UpAxis } from '../../io/preset.ts';
import type { SourceFiles } from '../../io/saved-file/tracks.ts';
import { SCENE, sharesPath } from '../../links/catalogue.ts';
import { mapValues } from '../../model/map-values.ts';
import type { Values } from '../../model/params.ts';
import type { Scene } from '../../model/scene.ts';
import { SPEED } from '../../model/time.ts';
import { withoutRunning } from './code.ts';

/** The user's own path, which the swarm and the coaster share. */
export interface UserPath {
  /** Stays the same when the path is edited. */
  readonly id: string;
  /** Changes with each edit. Undo brings back the earlier version. */
  readonly version: string;
  readonly name: string;
  readonly path: Path;
  readonly upAxis: UpAxis;
  /** The file that it was read from, so that it can be read in another way. */
  readonly source?: SourceFiles;
}

/** Its `params` leave out the shared path. */
export interface SceneWork extends StoredSettings {
  /** Changes when an opened file replaces these settings. Back and Forward swap only settings whose origins differ. */
  readonly origin: string;
  /**
   * Whether it is still to be completed: checked by the scene's code, and given what it lacks. That waits until the
   * scene is shown, so the work can be changed and stored without loading any scene.
   */
  readonly isPending?: boolean;
}

/** The look and the background, which all scenes share. */
export interface AppearanceWork extends Appearance {
  /** See `SceneWork.origin`. */
  readonly origin: string;
}

export interface Settings {
  readonly scenes: Readonly<Record<string, SceneWork>>;
  readonly appearance: AppearanceWork;
  readonly speed: number;
  /** See `SceneWork.origin`. */
  readonly pathOrigin: string;
}

export interface Work extends Settings {
  readonly path: UserPath | null;
}

/** Where the clock stands. It is no part of the work, but a file or a reset sets it. */
export interface ClockState {
  readonly time: number;
  readonly playing: boolean;
}

export function newId(): string {
  return `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

export function newUserPath(name: string, path: Path, upAxis: UpAxis = 'Y'): UserPath {
  return { id: newId(), version: newId(), name, path, upAxis };
}

export function freshWork(origin: string): Work {
  const untouched: SceneWork = { params: {}, origin, isPending: true };
  return {
    scenes: Object.fromEntries(SCENE.options.map((name) => [name, untouched])),
    appearance: { ...DEFAULT_APPEARANCE, origin },
    speed: SPEED.default,
    path: null,
    pathOrigin: origin,
  };
}

export function withoutSharedPath(name: string, params: Values): Values {
  const { path: _, ...rest } = params;
  return sharesPath({ name }) ? rest : params;
}

/** What the engine is given to show a scene, once its settings are complete. */
export function paramsIn(work: Work, scene: Scene): Values {
  const { params } = work.scenes[scene.name];
  return sharesPath(scene) ? { ...params, path: work.path?.path ?? null } : params;
}

export function withScene<Whole extends Settings>(
  work: Whole,
  name: string,
  changes: Partial<SceneWork>,
): Whole {
  return { ...work, scenes: { ...work.scenes, [name]: { ...work.scenes[name], ...changes } } };
}

export function withComplete<Whole extends Settings>(
  work: Whole,
  name: string,
  { params, orbit }: SceneSettings,
): Whole {
  return withScene(work, name, {
    params: withoutSharedPath(name, withoutRunning(params)),
    orbit,
    isPending: false,
  });
}

/** Without an `orbit`, the camera will be where it starts for these parameters. */
export function withPending<Whole extends Settings>(
  work: Whole,
  name: string,
  { params, orbit }: StoredSettings,
): Whole {
  return withScene(work, name, { params: withoutSharedPath(name, params), orbit, isPending: true });
}

export function withAppearance(work: Work, { look, background }: Appearance): Work {
  return { ...work, appearance: { ...work.appearance, look, background } };
}

export function isSameRecord(a: Values = {}, b: Values = {}): boolean {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
}

/** Applies to `onto` the change that leads from `from` to `to`. */
export function carryOver(from: Settings, to: Settings, onto: Settings): Settings {
  const pick = <T>(before: T, after: T, now: T, isSame: (a: T, b: T) => boolean = Object.is): T =>
    isSame(before, after) ? now : after;
  return {
    speed: pick(from.speed, to.speed, onto.speed),
    pathOrigin: pick(from.pathOrigin, to.pathOrigin, onto.pathOrigin),
    appearance: {
      look: pick(from.appearance.look, to.appearance.look, onto.appearance.look, isSameLook),
      background: pick(from.appearance.background, to.appearance.background, onto.appearance.background),
      origin: pick(from.appearance.origin, to.appearance.origin, onto.appearance.origin),
    },
    scenes: mapValues(onto.scenes, (now, name) => {
      const [before, after] = [from.scenes[name], to.scenes[name]];
      if (before === after) return now;
      // What pending settings lack depends on the path, so two that look alike may still differ.
      if (before.isPending || after.isPending) return after;
      return {
        ...now,
        params: pick(before.params, after.params, now.params, isSameRecord),
        orbit: pick(before.orbit, after.orbit, now.orbit, isSameRecord),
        origin: pick(before.origin, after.origin, now.origin),
      };
    }),
  };
}

/** What differs between two settings: nothing, only cameras, or more than that. */
export function compareSettings(a: Settings, b: Settings): 'nothing' | 'camera' | 'more' {
  const pairs = Object.keys(a.scenes)
    .map((name) => [a.scenes[name], b.scenes[name]])
    .filter(([one, other]) => one !== other);
  const isSameButForCameras =
    a.speed === b.speed &&
    a.pathOrigin === b.pathOrigin &&
    a.appearance.origin === b.appearance.origin &&
    isSameAppearance(a.appearance, b.appearance) &&
    !pairs.flat().some(({ isPending }) => isPending) &&
    pairs.every(([one, other]) => one.origin === other.origin && isSameRecord(one.params, other.params));
  if (!isSameButForCameras) return 'more';
  return pairs.every(([one, other]) => isSameRecord(one.orbit, other.orbit)) ? 'nothing' : 'camera';
}
