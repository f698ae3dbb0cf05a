// The scene's camera. As in any scene, an orbit's x, y and z move the target, in world units.

import { type CameraRules, number, ORBIT, type Orbit, type Rig, type Vector } from '../../index.ts';
import { isFollowing } from './following.ts';
import type { Params } from './params.ts';
import { placeCamera } from './pose.ts';
import type { Space } from './space.ts';
import { describeStage } from './stage.ts';
import { LEAST_ZOOM, steer } from './steer.ts';

const REACH = number({ default: 0, min: -1e36, max: 1e36 });
/** Wide enough for any data. Gestures stop sooner, where the view would show nothing. */
const LIMITS = {
  ...ORBIT,
  zoom: number({ default: 1, min: LEAST_ZOOM, max: 1e9 }),
  x: REACH,
  y: REACH,
  z: REACH,
};

/** What moves the data in the world. */
const PLACING = ['data', 'up', 'projection'] as const;

/** `followed` gives the place of a marker, which is then the target. */
export function tracksRig(space: Space, followed?: (time: number) => Vector): Rig {
  const stage = describeStage(space);
  return (orbit, aspect, time) => placeCamera(stage, orbit, aspect, followed?.(time));
}

export function homeView(space: Space): Partial<Orbit> {
  return describeStage(space).angles;
}

export function tracksCameraRules(findSpace: (params: Params) => Space): CameraRules<Params> {
  return {
    limits: LIMITS,
    home: (params) => homeView(findSpace(params)),
    returnsOnSet: (changes) => PLACING.some((name) => name in changes),
    returnsOnShow: (before, after) => PLACING.some((name) => before[name] !== after[name]),
    onMove: () => undefined,
    steer(params, orbit, gesture) {
      return steer(describeStage(findSpace(params)), orbit, gesture, isFollowing(params));
    },
  };
}
