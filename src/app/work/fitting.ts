// What each scene needs to show a path.
import type { Values } from '../../model/params.ts';
import type { Scene } from '../../model/scene.ts';
import { rideableScale } from '../../scenes/coaster/scale.ts';
import { coaster, swarm } from '../../scenes/index.ts';
import { homeSettings, type UserPath, type Work, withScene } from './work.ts';

/** Where a path opens if the current scene takes none. */
export const PATH_SCENE: Scene = coaster;

/** Whether a scene with these values follows a path, be it the user's or its own. */
export function showsPath(scene: Scene, params: Values): boolean {
  return scene === coaster || (scene === swarm && params.mode === 'stream');
}

/** Sets what depends on the path's size: the coaster's scale, and the cameras that look at it. */
export function fitted(work: Work, scene: Scene, changes: Values = {}): Work {
  const params = { ...work.scenes[scene.name].params, ...changes };
  if (!showsPath(scene, params)) return work;
  const { scale } = coaster.params;
  if (scene === coaster) params.scale = work.path ? rideableScale(work.path.path) : scale.default;
  return withScene(work, scene, homeSettings(scene, params));
}

/** The work with another path, or none. Scenes are fitted to it, except one that already is. */
export function withPath(work: Work, path: UserPath | null, except?: Scene): Work {
  const others = [coaster, swarm].filter((scene) => scene !== except);
  return others.reduce<Work>((next, scene) => fitted(next, scene), { ...work, path });
}

/** Puts the path in view in each scene. A swarm that is elsewhere and in a mode of the user's choice keeps it. */
export function withPathInView(work: Work, path: UserPath, current: Scene): Work {
  const streams = current === swarm || work.scenes.swarm.params.mode === swarm.params.mode.default;
  const next = fitted({ ...work, path }, coaster, { view: 'overview' });
  return fitted(next, swarm, streams ? { mode: 'stream' } : {});
}

export function riddenScale(work: Work): number {
  return Number(work.scenes.coaster.params.scale);
}

export function withRiddenScale(work: Work, scale: number): Work {
  return withScene(work, coaster, { params: { ...work.scenes.coaster.params, scale } });
}
