// The changes that the page's buttons, keys and files make to the work.
import { stoodUp } from '../../curves/edits.ts';
import { checkPath, type Path } from '../../curves/path.ts';
import { DEFAULT_APPEARANCE } from '../../io/appearance.ts';
import type { Preset, UpAxis } from '../../io/preset.ts';
import { takesPath } from '../../links/catalogue.ts';
import { mapValues } from '../../model/map-values.ts';
import { defaultValues } from '../../model/params.ts';
import type { Scene } from '../../model/scene.ts';
import { nextTask } from '../../model/tasks.ts';
import { SPEED, TIME } from '../../model/time.ts';
import { fitted, PATH_SCENE, withPath, withPathInView, withRiddenScale } from './fitting.ts';
import { withPreset } from './presets.ts';
import {
  homeSettings,
  newId,
  newUserPath,
  type UserPath,
  type Work,
  withAppearance,
  withScene,
} from './work.ts';
import type { Target, Workspace } from './workspace.ts';

/** A change that ends in a certain scene. */
export type SceneTarget = Target & { readonly scene: Scene };

export async function switchScene(workspace: Workspace, scene: Scene): Promise<void> {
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
    return { ...arrival, work: fitted(arrival.work, arrival.scene) };
  };
  try {
    await workspace.update(plan);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    await workspace.update(refitted);
  }
}

/** The path is not the scene's own, so it stays. */
export function resetScene(workspace: Workspace): Promise<void> {
  return workspace.update((work) => {
    const { scene, playing } = workspace.engine;
    const reset = withScene(
      withAppearance({ ...work, speed: SPEED.default }, DEFAULT_APPEARANCE),
      scene,
      homeSettings(scene, defaultValues(scene.params)),
    );
    return { work: fitted(reset, scene), moment: { time: TIME.default, playing } };
  });
}

/** Without a `scale`, one is found that makes a ride. */
export function openPath(workspace: Workspace, path: UserPath, scale?: number): Promise<void> {
  return enterScene(workspace, (work) => {
    const scene = takesPath(workspace.engine.scene) ? workspace.engine.scene : PATH_SCENE;
    const inView = withPathInView(work, path, scene);
    return { work: asOpened(work, scale ? withRiddenScale(inView, scale) : inView), scene, cause: 'opening' };
  });
}

/** `path` is the preset's own, if it has one. */
export function openPreset(workspace: Workspace, preset: Preset, path?: UserPath): Promise<void> {
  return workspace.update((work) => {
    const { scene, pausedAt, playsFrom } = preset;
    const moment = { time: pausedAt ?? playsFrom ?? workspace.engine.time, playing: pausedAt === undefined };
    return { work: asOpened(work, withPreset(work, preset, path)), scene, moment, cause: 'opening' };
  });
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
    const turned = stoodUp(route.path, upAxis);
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
    scene,
  );
}

/** Marks all that a file has replaced as coming from it. */
function asOpened(before: Work, after: Work): Work {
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
