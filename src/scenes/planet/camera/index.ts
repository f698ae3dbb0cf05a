import { type CameraRules, ORBIT, type Orbit, type Rig } from '../../../index.ts';
import { type Body, describeBody, sunDirection } from '../body.ts';
import type { PlanetParams } from '../params.ts';
import { DESCENT_SECONDS, descentRig } from './descent.ts';
import { flightFrom, flyRig, steerFlight } from './fly.ts';
import { freeRig } from './free.ts';
import { steerFree } from './steer-free.ts';

/** A flight starts where the descent is at this time. */
const TAKE_OFF = 33;
const HOME: Orbit = { yaw: ORBIT.yaw.default, pitch: ORBIT.pitch.default, zoom: 1, x: 0, y: 0, z: 0 };

export function planetRig(body: Body, values: PlanetParams): Rig {
  if (values.view === 'descent') return descentRig(body, sunDirection(values));
  return values.view === 'fly' ? flyRig(body) : freeRig(body);
}

export function cameraDetails({ view }: PlanetParams): { duration?: number } {
  return view === 'descent' ? { duration: DESCENT_SECONDS } : {};
}

export const cameraRules: CameraRules<PlanetParams> = {
  // With limits of its own, a scene's links have every digit.
  limits: ORBIT,
  home(values) {
    if (values.view !== 'fly') return HOME;
    const body = describeBody(values);
    return flightFrom(body, descentRig(body, sunDirection(values))(HOME, 1, TAKE_OFF));
  },
  returnsOnSet: (changes) => 'view' in changes,
  returnsOnShow: (before, after) => before.view !== after.view,
  onMove: () => undefined,
  steer(values, orbit, gesture) {
    if (values.view === 'descent') return orbit;
    return (values.view === 'fly' ? steerFlight : steerFree)(describeBody(values), orbit, gesture);
  },
};
