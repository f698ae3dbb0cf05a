// The built-in scenes, by name. The code of each is fetched on first use.
import { checkValue, choice } from '../model/params.ts';
import type { Scene } from '../model/scene.ts';
import type * as builtIn from '../scenes/index.ts';
import { DEFAULT_SCENE } from './keys.ts';

type Scenes = typeof builtIn;

export type SceneName = keyof Scenes;

/** In the order of the page's menu and gallery. */
const LOADERS: { [Name in SceneName]: () => Promise<Pick<Scenes, Name>> } = {
  swarm: () => import('../scenes/swarm/index.ts'),
  tracks: () => import('../scenes/tracks/index.ts'),
  shapes: () => import('../scenes/shapes/index.ts'),
  code: () => import('../scenes/code/index.ts'),
  spline: () => import('../scenes/spline/index.ts'),
  planet: () => import('../scenes/planet/index.ts'),
  starfield: () => import('../scenes/starfield/index.ts'),
  toroid: () => import('../scenes/toroid/index.ts'),
  coaster: () => import('../scenes/coaster/index.ts'),
};

export const SCENE = choice(Object.keys(LOADERS) as SceneName[], { default: DEFAULT_SCENE });

const loaded: Record<string, Scene | undefined> = {};

/** The scenes whose code has been fetched so far. */
export const loadedScenes: Readonly<Partial<Record<SceneName, Scene>>> = loaded;

/** Fetches the code of one built-in scene. */
export async function loadScene<Name extends SceneName>(name: Name): Promise<Scenes[Name]> {
  checkValue('scene', SCENE, name);
  const scene = (await LOADERS[name]())[name];
  loaded[name] = scene as Scene;
  return scene;
}

export async function loadAllScenes(): Promise<Record<SceneName, Scene>> {
  await Promise.all(SCENE.options.map((name) => loadScene(name)));
  return loaded as Record<SceneName, Scene>;
}

export function isSceneName(name: unknown): name is SceneName {
  return SCENE.options.includes(name as SceneName);
}

/** A script can show a scene of its own, which is no part of the user's work. */
export function isBuiltIn(scene: Scene): scene is Scene & { readonly name: SceneName } {
  return loaded[scene.name] === scene;
}

/** The scenes that show the user's one path. To any other, a path is a parameter like the rest. */
export const PATH_SCENES: readonly string[] = ['coaster', 'swarm'];

export function sharesPath({ name }: Pick<Scene, 'name'>): boolean {
  return PATH_SCENES.includes(name);
}
