import { DEFAULT_SCENE } from '../links/keys.ts';
import { checkValue, choice } from '../model/params.ts';
import type * as builtIn from '../scenes/index.ts';

type Scenes = typeof builtIn;

const LOADERS = new Map(
  Object.entries(import.meta.glob<Partial<Scenes>>('../scenes/*/index.ts')).map(([path, load]) => [
    path.split('/')[2],
    load,
  ]),
);
const SCENE = choice([...LOADERS.keys()], { default: DEFAULT_SCENE });

export type SceneName = keyof Scenes;

/** Fetches the code of one built-in scene. */
export async function loadScene<Name extends SceneName>(name: Name): Promise<Scenes[Name]> {
  const module = await LOADERS.get(checkValue('scene', SCENE, name))?.();
  return module?.[name] as Scenes[Name];
}
