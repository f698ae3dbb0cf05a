import { DEFAULT_SCENE } from '../links/keys.ts';
import { checkValue, choice } from '../model/params.ts';
import type * as builtIn from '../scenes/index.ts';

type Scenes = typeof builtIn;

export type SceneName = keyof Scenes;

const LOADERS: { [Name in SceneName]: () => Promise<Pick<Scenes, Name>> } = {
  swarm: () => import('../scenes/swarm/index.ts'),
  coaster: () => import('../scenes/coaster/index.ts'),
  planet: () => import('../scenes/planet/index.ts'),
  shapes: () => import('../scenes/shapes/index.ts'),
  starfield: () => import('../scenes/starfield/index.ts'),
  toroid: () => import('../scenes/toroid/index.ts'),
  tracks: () => import('../scenes/tracks/index.ts'),
};
const SCENE = choice(Object.keys(LOADERS), { default: DEFAULT_SCENE });

/** Fetches the code of one built-in scene. */
export async function loadScene<Name extends SceneName>(name: Name): Promise<Scenes[Name]> {
  checkValue('scene', SCENE, name);
  return (await LOADERS[name]())[name];
}
