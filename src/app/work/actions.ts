// The changes that the page's buttons, keys and files make to the work.

import { withUpAxis } from '../../curves/edits.ts';
import { checkPath, type Path } from '../../curves/path.ts';
import { DEFAULT_APPEARANCE } from '../../io/appearance.ts';
import type { Preset, UpAxis } from '../../io/preset.ts';
import { isBuiltIn, type SceneName, sharesPath } from '../../links/catalogue.ts';
import { mapValues } from '../../model/map-values.ts';
import { defaultValues, type Values } from '../../model/params.ts';
import type { Scene } from '../../model/scene.ts';
import { nextTask } from '../../model/tasks.ts';
import { SPEED, TIME } from '../../model/time.ts';
import type { Tracks } from '../../model/tracks.ts';
import { withRunning } from './code.ts';
import { fitted, withPath, withPathInView, withRiddenScale } from './fitting.ts';
import { withPreset } from './presets.ts';
import { tracksIn, withTracks } from './tracks.ts';
import { newId, newUserPath, type UserPath, type Work, withAppearance, withPending } from './work.ts';
import type { Target, Workspace } from './workspace.ts';

/** A change that ends in a certain scene. */
export type SceneTarget = Target & { readonly scene: Scene };

export async function switchScene(workspace: Workspace, name: SceneName): Promise<void> {
  const scene = await workspace.loadUnlessOvertaken(name);
  if (!scene) return;
  try {
    await enterScene(workspace, (work) => ({ work, scene }));
  } catch (cause) {
    if (!(cause instanceof RangeError && workspace.work.path)) throw cause;
    throw new Error(`The ${scene.name} cannot show your path, so clear the path first. ${cause.message}`, {
      cause,
    });
  }
}

/** Edits made in another scene can leave the path too long for this one's scale. It is then fitted anew. */
export async function enterScene(
  workspace: Workspace,
  plan: (work: Work) => SceneTarget | Promise<SceneTarget>,
): Promise<void> {
  const refitted = async (work: Work): Promise<SceneTarget> => {
    const arrival = await plan(work);
    return { ...arrival, work: fitted(arrival.work, arrival.scene.name) };
  };
  try {
    await workspace.update(plan);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    await workspace.update(refitted);
  }
}

/** The user's path stays, and so do the parameters that `keep` picks. */
export function resetScene(workspace: Workspace, keep: (params: Values) => Values): Promise<void> {
  return workspace.update(async (work) => {
    const { scene, playing, params } = workspace.engine;
    const kept = keep(params);
    // Finding the camera's home measures the user's data.
    const prepared = await scene.prepare?.(withRunning(scene, { ...defaultValues(scene.params), ...kept }));
    const shared = withAppearance({ ...work, speed: SPEED.default }, DEFAULT_APPEARANCE);
    const reset = isBuiltIn(scene) ? withPending(shared, scene.name, { params: kept }) : shared;
    return { work: reset, moment: { time: TIME.default, playing }, prepared };
  });
}

/** It opens in the coaster if the scene on screen takes no path. Without a `scale`, one is found that makes a ride. */
export async function openPath(workspace: Workspace, path: UserPath, scale?: number): Promise<void> {
  const shown = workspace.engine.scene;
  const scene = await workspace.loadScene(isBuiltIn(shown) && sharesPath(shown) ? shown.name : 'coaster');
  return enterScene(workspace, (work) => {
    const inView = withPathInView(work, path, scene.name);
    return { work: asOpened(work, scale ? withRiddenScale(inView, scale) : inView), scene, cause: 'opening' };
  });
}

/** `path` is the preset's own, if it has one. */
export async function openPreset(
  workspace: Workspace,
  preset: Preset,
  path?: UserPath,
  signal?: AbortSignal,
): Promise<void> {
  await workspace.loadScene(preset.scene.name as SceneName);
  return workspace.update(async (work) => {
    const { scene, pausedAt, playsFrom } = preset;
    // Long tracks take a while, in which the user can cancel.
    const prepared = await scene.prepare?.(withRunning(scene, preset.params));
    signal?.throwIfAborted();
    const moment = { time: pausedAt ?? playsFrom ?? workspace.engine.time, playing: pausedAt === undefined };
    return {
      work: asOpened(work, withPreset(work, preset, path)),
      scene,
      moment,
      cause: 'opening',
      prepared,
    };
  });
}

/** With `isReread`, they take the place of another reading of the same files, as an edit would. */
export async function openTracks(
  workspace: Workspace,
  data: Tracks,
  up: 'y' | 'z',
  { isReread = false, signal }: { isReread?: boolean; signal?: AbortSignal } = {},
): Promise<void> {
  const scene = await workspace.loadScene('tracks');
  const { params } = withTracks(workspace.work, data, { up }).scenes.tracks;
  // Before its turn, so that other changes need not wait for it.
  const prepared = await scene.prepare?.({ ...defaultValues(scene.params), ...params });
  return workspace.update((work) => {
    signal?.throwIfAborted();
    const next = withTracks(work, data, { up });
    const moment = { time: TIME.default, playing: !matchMedia('(prefers-reduced-motion: reduce)').matches };
    const arrival = { scene, moment, prepared };
    return isReread
      ? { ...arrival, work: next }
      : { ...arrival, work: asOpened(work, next), cause: 'opening' };
  });
}

export function clearTracks(workspace: Workspace): Promise<void> {
  return workspace.update((work) => (tracksIn(work) ? { work: withTracks(work, null) } : undefined));
}

export function clearPath(workspace: Workspace): Promise<void> {
  return workspace.update((work) => (work.path ? { work: withPath(work, null) } : undefined));
}

/** Edits the path on screen. An edit of a built-in one makes it the user's. */
export function editPath(workspace: Workspace, edit: (path: Path) => Path, key?: string): Promise<void> {
  return workspace.update((work) => {
    const { route, scene } = workspace.engine;
    return route && { work: revised(work, scene, { path: checkPath(edit(route.path)) }), holdsCamera: true };
  }, key);
}

export function setUpAxis(workspace: Workspace, upAxis: UpAxis): Promise<void> {
  return workspace.update(async (work) => {
    const { route, scene } = workspace.engine;
    if (!route || upAxis === (work.path?.upAxis ?? 'Y')) return undefined;
    const turned = withUpAxis(route.path, upAxis);
    // Turning a long path and checking it are too much for one task.
    await nextTask();
    return { work: revised(work, scene, { path: checkPath(turned), upAxis }) };
  });
}

function revised(work: Work, scene: Scene, changes: { path: Path; upAxis?: UpAxis }): Work {
  if (work.path) return { ...work, path: { ...work.path, ...changes, version: newId() } };
  return withPath(
    work,
    newUserPath(`The ${scene.name}'s path (edited)`, changes.path, changes.upAxis),
    scene.name,
  );
}

/** Marks all that a file has replaced as coming from it. */
export function asOpened(before: Work, after: Work): Work {
  const origin = newId();
  return {
    ...after,
    pathOrigin: after.path === before.path ? before.pathOrigin : origin,
    appearance: after.appearance === before.appearance ? before.appearance : { ...after.appearance, origin },
    scenes: mapValues(after.scenes, (scene, name) =>
      scene === before.scenes[name] ? scene : { ...scene, origin },
    ),
  };
}
