import { errorMessage } from '../../gpu/errors.ts';
import { checkOrbit } from '../../model/orbit.ts';
import { defaultValues, type Values } from '../../model/params.ts';
import { applyChanges, homeOrbit, type Scene } from '../../model/scene.ts';
import { type Work, withComplete } from './work.ts';

/**
 * The work with this scene's settings checked and filled in. They may come from another release or from a file, so a
 * value that the scene refuses is reported and goes back to its default, and the rest are kept.
 */
export async function completed(work: Work, scene: Scene, report: (problem: Error) => void): Promise<Work> {
  const stored = work.scenes[scene.name];
  if (!stored.isPending) return work;
  const tolerate = <T>(read: () => T): T | undefined => {
    try {
      return read();
    } catch (cause) {
      report(new Error(`A stored setting is back at its default. ${errorMessage(cause)}`, { cause }));
      return undefined;
    }
  };

  // The user's tracks and shapes are set apart, since a scene takes new data as a reason to reset other values.
  const { data, targets, ...given } = { ...(await fitToPath(work, scene)), ...stored.params };
  let checked = defaultValues(scene.params);
  try {
    checked = applyChanges(scene, checked, given);
  } catch {
    for (const [name, value] of Object.entries(given))
      checked = tolerate(() => applyChanges(scene, checked, { [name]: value })) ?? checked;
  }
  const params = { ...checked, ...(data ? { data } : {}), ...(targets ? { targets } : {}) };
  const { orbit } = stored;
  const checkedOrbit = orbit && tolerate(() => checkOrbit(orbit, scene.cameraRules?.limits));
  return withComplete(work, scene.name, { params, orbit: checkedOrbit ?? homeOrbit(scene, params) });
}

async function fitToPath({ path, scenes }: Work, scene: Scene): Promise<Values> {
  if (scene.name !== 'coaster' || !path || 'scale' in scenes.coaster.params) return {};
  const { rideableScale } = await import('../../scenes/coaster/scale.ts');
  return { scale: rideableScale(path.path) };
}
