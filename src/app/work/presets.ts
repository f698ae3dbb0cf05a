// From the work to a preset, and back.
import type { Path } from '../../curves/path.ts';
import { parsePageColour } from '../../engine/css-colour.ts';
import type { Engine } from '../../engine/engine.ts';
import { checkPreset, type Preset, parsePreset } from '../../io/preset.ts';
import { isSceneName, loadScene, SCENE, sharesPath } from '../../links/catalogue.ts';
import type { Tracks } from '../../model/tracks.ts';
import { showsPath, withPath } from './fitting.ts';
import {
  newUserPath,
  type UserPath,
  type Work,
  withAppearance,
  withComplete,
  withoutSharedPath,
  withPending,
} from './work.ts';
import type { Workspace } from './workspace.ts';

/** Reads a preset's JSON, and fetches its scene. */
export async function loadPreset(text: string, data?: Tracks): Promise<Preset> {
  const json = parsePreset(text, SCENE.options);
  return checkPreset(json, await loadScene(json.scene), parsePageColour, data);
}

/** What is on screen, at this moment. */
export function capturePreset(engine: Engine): Preset {
  const { scene, params, orbit, look, background, speed, playing, time } = engine;
  const moment = playing ? { playsFrom: Number(time.toFixed(3)) } : { pausedAt: time };
  return { scene, params, orbit, look, background, speed, ...moment };
}

/** For an engine that has just been given the preset's scene, parameters and appearance. */
export function restoreView(engine: Engine, { orbit, speed, pausedAt, playsFrom }: Preset): void {
  engine.orbit = orbit;
  engine.speed = speed;
  if (pausedAt !== undefined) engine.pause();
  engine.time = pausedAt ?? playsFrom ?? engine.time;
}

/** What `capturePreset` gives, with all the other scenes. The path is left out, to be stored in a form of its own. */
export function captureAll({ engine, work }: Workspace): Preset {
  const { [engine.scene.name]: _, ...otherScenes } = work.scenes;
  return {
    ...capturePreset(engine),
    params: withoutSharedPath(engine.scene.name, engine.params),
    otherScenes,
  };
}

export function joinPath(preset: Preset, own?: UserPath | null): Preset {
  if (!own) return preset;
  const { path, upAxis } = own;
  return sharesPath(preset.scene)
    ? { ...preset, upAxis, params: { ...preset.params, path } }
    : { ...preset, upAxis, path };
}

export function pathInPreset(
  { scene, params, path: carried, upAxis }: Preset,
  name: string,
): UserPath | undefined {
  const path = (sharesPath(scene) ? (params.path as Path | null) : null) ?? carried;
  return path && newUserPath(name, path, upAxis);
}

/** The user's path stays, unless the preset brings its own, shows a built-in one, or is of the whole state. */
export function withPreset(work: Work, preset: Preset, path?: UserPath): Work {
  const { scene, speed, otherScenes } = preset;
  const dropsPath = work.path !== null && (otherScenes !== undefined || showsPath(scene.name, preset.params));
  let next = path || dropsPath ? withPath(work, path ?? null) : work;
  for (const [name, settings] of Object.entries(otherScenes ?? {}))
    if (isSceneName(name)) next = withPending(next, name, settings);
  return withAppearance({ ...withComplete(next, scene.name, preset), speed }, preset);
}
