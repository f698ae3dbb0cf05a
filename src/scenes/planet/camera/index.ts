import { vec3n } from 'wgpu-matrix';
import {
  type CameraRules,
  type HeldKey,
  ORBIT,
  type Orbit,
  type Pose,
  type Rig,
  type Vector,
} from '../../../index.ts';
import { type Body, describeBody, sunDirection, turnAt } from '../body.ts';
import type { PlanetParams } from '../params.ts';
import { DESCENT_SECONDS, descentRig } from './descent.ts';
import { flightFrom, flyRig, steerFlight } from './fly.ts';
import { freeRig, ridesGround } from './free.ts';
import { steerFree } from './steer-free.ts';

/** A flight starts where the descent is at this time. */
const TAKE_OFF = 42;
const HOME: Orbit = { yaw: ORBIT.yaw.default, pitch: ORBIT.pitch.default, zoom: 1, x: 0, y: 0, z: 0 };

const FLIGHT_KEYS: readonly HeldKey[] = [
  { codes: ['KeyW', 'ArrowUp'], help: 'Forward', kind: 'move', zoom: 3 },
  { codes: ['KeyS', 'ArrowDown'], help: 'Back', kind: 'move', zoom: 1 / 3 },
  { codes: ['KeyA'], help: 'Left', kind: 'move', dx: -300 },
  { codes: ['KeyD'], help: 'Right', kind: 'move', dx: 300 },
  { codes: ['KeyE', 'PageUp'], help: 'Climb', kind: 'move', dy: -250 },
  { codes: ['KeyQ', 'PageDown'], help: 'Sink', kind: 'move', dy: 250 },
  { codes: ['ArrowLeft'], help: 'Steer left', kind: 'turn', dx: -450 },
  { codes: ['ArrowRight'], help: 'Steer right', kind: 'turn', dx: 450 },
];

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
  home,
  returnsOnSet: () => false,
  returnsOnShow: (before, after) => before.view !== after.view,
  onMove: () => undefined,
  onSet(before, after, { orbit, pose, time }) {
    if (before.view === after.view) return undefined;
    if (after.view !== 'fly') return HOME;
    const body = describeBody(after);
    if (before.view === 'descent' || !ridesGround(orbit)) return flightFrom(body, pose);
    // The body goes back to where it stands still, and the camera with it, unless that is into the night.
    const onBody = turnedBy(pose, -turnAt(describeBody(before), time));
    return vec3n.dot(onBody.position, sunDirection(after)) > 0 ? flightFrom(body, onBody) : home(after);
  },
  steer(values, orbit, gesture) {
    if (values.view === 'descent') return orbit;
    return (values.view === 'fly' ? steerFlight : steerFree)(describeBody(values), orbit, gesture);
  },
  heldKeys: ({ view }) => (view === 'fly' ? FLIGHT_KEYS : []),
};

function home(values: PlanetParams): Orbit {
  if (values.view !== 'fly') return HOME;
  const body = describeBody(values);
  return flightFrom(body, descentRig(body, sunDirection(values))(HOME, 1, TAKE_OFF));
}

function turnedBy(pose: Pose, radians: number): Pose {
  const turn = (vector: Vector): Vector => vec3n.rotateY(vector, [0, 0, 0], radians);
  return { ...pose, position: turn(pose.position), target: turn(pose.target), up: turn(pose.up) };
}
