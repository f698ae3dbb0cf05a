// What a change of the path means for the scenes that show it.
import { PATH_SCENES } from '../../links/catalogue.ts';
import type { Values } from '../../model/params.ts';
import { type UserPath, type Work, withPending, withScene } from './work.ts';

/** The swarm's mode, until the user picks another. */
export const USUAL_MODE = 'cloud';

/** Whether a scene with these values follows a path, be it the user's or its own. */
export function showsPath(sceneName: string, params: Values): boolean {
  return sceneName === 'coaster' || (sceneName === 'swarm' && params.mode === 'stream');
}

/** Drops what depends on the path's size, to be worked out again: the scene's camera, and the coaster's scale. */
export function fitted(work: Work, sceneName: string, changes: Values = {}): Work {
  const params = { ...work.scenes[sceneName].params, ...changes };
  if (!showsPath(sceneName, params)) return work;
  if (sceneName === 'coaster') delete params.scale;
  return withPending(work, sceneName, { params });
}

/** The work with another path, or none. Scenes are fitted to it, except one that already is. */
export function withPath(work: Work, path: UserPath | null, except?: string): Work {
  const others = PATH_SCENES.filter((name) => name !== except);
  return others.reduce<Work>((next, name) => fitted(next, name), { ...work, path });
}

/** Puts the path in view in each scene. A swarm that is not on screen keeps a mode that the user has picked. */
export function withPathInView(work: Work, path: UserPath, shownScene: string): Work {
  const { mode = USUAL_MODE } = work.scenes.swarm.params;
  const streams = shownScene === 'swarm' || mode === USUAL_MODE;
  const next = fitted(withPath(work, path), 'coaster', { view: 'overview' });
  return fitted(next, 'swarm', streams ? { mode: 'stream' } : {});
}

/** There is none until the coaster has shown the path. */
export function riddenScale(work: Work): number | undefined {
  return work.scenes.coaster.params.scale as number | undefined;
}

export function withRiddenScale(work: Work, scale: number): Work {
  return withScene(work, 'coaster', { params: { ...work.scenes.coaster.params, scale } });
}
