import { choice } from '../model/params.ts';
import type { Scene } from '../model/scene.ts';
import * as builtIn from '../scenes/index.ts';
import { DEFAULT_SCENE } from './keys.ts';

export const scenes: Readonly<Record<string, Scene>> = builtIn;

export const SCENE = choice([...new Set([DEFAULT_SCENE, ...Object.keys(scenes)])], {
  default: DEFAULT_SCENE,
});

/** A script can show a scene of its own, which is no part of the user's work. */
export function isBuiltIn(scene: Scene): boolean {
  return scenes[scene.name] === scene;
}

export function takesPath(scene: Scene): boolean {
  return 'path' in scene.params;
}
