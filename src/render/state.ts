// All that a frame depends on besides time and data, and the changes that can be made to it.
import { carriedOver, type Pose } from '../model/camera.ts';
import { type Orbit, spun } from '../model/orbit.ts';
import { defaultValues, quote, type Values } from '../model/params.ts';
import type { Picture } from '../model/picture.ts';
import { applyChanges, cameraRules, describePicture, homeOrbit, type Scene } from '../model/scene.ts';
import type { FrameSettings, Size } from './frame.ts';

/** A scene with checked parameters, and the checked picture that they give. */
export interface Content {
  readonly scene: Scene;
  readonly params: Values;
  readonly picture: Picture;
}

export interface State extends Content, FrameSettings {
  readonly size: Size;
}

/** A change throws if it cannot be made. It is called again, on another state, if an earlier change is refused. */
export type Change = (state: State) => State;

export function describeContent(scene: Scene, changes: unknown, base?: Values, time?: number): Content {
  if (typeof scene?.describe !== 'function') {
    throw new TypeError(`scene must be a scene, such as swarm from midge/scenes, not ${quote(scene)}.`);
  }
  const params = applyChanges(scene, base ?? defaultValues(scene.params), changes, time);
  return { scene, params, picture: describePicture(scene, params) };
}

/** The real picture, for content whose picture `isProvisional`. */
export async function preparePicture({ scene, params }: Content): Promise<Picture> {
  await scene.prepare?.(params);
  return describePicture(scene, params);
}

/** With `holdsCamera`, the camera stays where it is at that time, and does not frame the scene anew. */
export function setParams(changes: Values, time = 0, holdsCamera = false): Change {
  return (state) => {
    const { scene, size, params, look } = state;
    const content = describeContent(scene, changes, params, time);
    const rules = cameraRules(scene);
    let { orbit } = state;
    const poseIn = ({ picture }: Content): Pose =>
      picture.rig(spun(orbit, look.spin, time), size.width / size.height, time);
    const taken = rules.onSet?.(params, content.params, { orbit, pose: poseIn(state), time });
    if (taken) orbit = spun(taken, -look.spin, time);
    else if (rules.returnsOnSet(changes)) orbit = homeOrbit(scene, content.params);
    else if (holdsCamera) orbit = carriedOver(orbit, poseIn(state), poseIn(content), rules.limits);
    return { ...state, ...content, orbit };
  };
}

export function showContent(content: Content): Change {
  const { scene, params } = content;
  return (state) => {
    const goesHome = scene !== state.scene || cameraRules(scene).returnsOnShow(state.params, params);
    return { ...state, ...content, orbit: goesHome ? homeOrbit(scene, params) : state.orbit };
  };
}

export function moveCamera(orbit: Orbit): Change {
  return (state) => {
    const { scene, params } = state;
    const changes = cameraRules(scene).onMove(params, orbit);
    return { ...state, ...(changes && describeContent(scene, changes, params)), orbit };
  };
}
