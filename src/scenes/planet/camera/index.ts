import {
  type CameraRules,
  DEFAULT_ORBIT,
  type HeldKey,
  ORBIT,
  type Orbit,
  RADIANS,
  type Rig,
} from '../../../index.ts';
import { wrap } from '../../math.ts';
import { type Body, describeBody, type Sun, turnAt } from '../body.ts';
import type { PlanetParams } from '../params.ts';
import { turnedBy } from './compass.ts';
import { DESCENT_SECONDS, descents } from './descent.ts';
import { flightFrom, flyRig, steerFlight } from './fly.ts';
import { freeRig } from './free.ts';
import { steerFree } from './steer-free.ts';

/** A flight starts where the descent is at this time. */
const TAKE_OFF = 42;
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

/** A flight's first view comes from the descent, which stays known for as long as the flight's rig is in use. */
const takeOffs = new WeakMap<Rig, Rig>();

export function planetRig(body: Body, values: PlanetParams): Rig {
  if (values.view === 'free') return freeRig(body);
  const descent = descents.get(descentFor(values));
  if (values.view === 'descent') return descent;
  const flight = flyRig(body);
  takeOffs.set(flight, descent);
  return flight;
}

export async function prepareCamera(values: PlanetParams): Promise<Rig | undefined> {
  return values.view === 'free' ? undefined : descents.prepare(descentFor(values));
}

/** A flight stops the body as it stands at that time, so that neither the ground nor the light jumps. */
export function amendTurn(
  changes: Partial<PlanetParams>,
  params: PlanetParams,
  time: number,
): Partial<PlanetParams> {
  if (changes.view === undefined || changes.view === params.view) return changes;
  const turn = changes.view === 'fly' ? turnAt(describeBody(params), time) / RADIANS : 0;
  return { turn: Number(wrap(turn, 360).toFixed(4)), ...changes };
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
  onSet(before, after, { pose, time }) {
    if (before.view === after.view) return undefined;
    if (after.view !== 'fly') return DEFAULT_ORBIT;
    return flightFrom(describeBody(after), turnedBy(pose, -turnAt(describeBody(before), time)));
  },
  steer(values, orbit, gesture) {
    if (values.view === 'descent') return orbit;
    return (values.view === 'fly' ? steerFlight : steerFree)(describeBody(values), orbit, gesture);
  },
  heldKeys: ({ view }) => (view === 'fly' ? FLIGHT_KEYS : []),
};

function home(values: PlanetParams): Orbit {
  if (values.view !== 'fly') return DEFAULT_ORBIT;
  const descent = descents.get(descentFor(values));
  return flightFrom(describeBody(values), descent(DEFAULT_ORBIT, 1, TAKE_OFF));
}

function descentFor(values: PlanetParams): [Body, Sun] {
  return [describeBody({ ...values, view: 'descent' }), values];
}
