import type { Engine } from '../engine/engine.ts';
import { JobQueue } from '../model/job-queue.ts';
import { applyChanges } from '../model/scene.ts';
import type { SetParams } from './params.ts';

/** `engine.set`, after the scene has done its slow work in short tasks. Changes keep their order. */
export function preparedSet(engine: Engine): SetParams {
  const jobs = new JobQueue();
  return async (changes, options) => {
    const { scene } = engine;
    const { inForce } = await jobs.run(async () => {
      if (scene !== engine.scene) return {};
      // The scene forgets its work unless that is held until the change is made.
      const prepared = await scene.prepare?.(applyChanges(scene, engine.params, changes));
      return { prepared, inForce: scene === engine.scene && engine.set(changes, options) };
    }, Object.keys(changes).join());
    await inForce;
  };
}
