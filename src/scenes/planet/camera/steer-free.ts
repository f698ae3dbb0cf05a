// What a gesture does in the view `free`. Up close, the ground stays under the pointer.
import { vec3n } from 'wgpu-matrix';
import {
  clamp,
  type Gesture,
  halfAngleTangent,
  ORBIT,
  type Orbit,
  orbitAxes,
  RADIANS,
  turned,
} from '../../../index.ts';
import { type Body, turnAt } from '../body.ts';
import { facingNorth } from './compass.ts';
import { dipAt, heightScale, ridesGround } from './free.ts';
import { CLEAR_ZOOM, fieldOfViewAt, homeDistance, surfaceRadius } from './ground.ts';

/** A gesture's zoom divides the height by this power of itself. The ground is 13 e-folds down. */
const ZOOM_POWER = 1.5;
/** Ground that is further off than this many heights is held as if it were not. */
const FURTHEST_HOLD = 4;
/** Closer to a pole, a drag would whirl the picture. */
const LEAST_PARALLEL = 0.2;

/** With nothing, the usual turning, panning and zooming apply. */
export function steerFree(body: Body, orbit: Orbit, gesture: Gesture): Orbit | undefined {
  const { kind, dx, dy, pointers, width, height, time } = gesture;
  const isPan = kind === 'move' && gesture.zoom === 1;
  if (!ridesGround(orbit) && (isPan || orbit.zoom * gesture.zoom <= 1)) return undefined;

  const turn = turnAt(body, time) / RADIANS;
  const onBody = ridesGround(orbit) ? orbit : turned(orbit, -turn, 0);
  const ground = surfaceRadius(body, facingNorth(onBody.yaw, onBody.pitch).up);
  const home = homeDistance(body, width / height);
  const { heightAt, distanceAt } = heightScale(body, width / height, ground);
  const before = heightAt(home / orbit.zoom);
  const wanted = gesture.zoom === 1 ? orbit.zoom : home / distanceAt(before / gesture.zoom ** ZOOM_POWER);
  const zoom = clamp(wanted, ORBIT.zoom);

  /** The arcs east and north from under the camera to what a pixel shows, if the ground were level. */
  const arcsTo = (eyeHeight: number, x: number, y: number): number[] => {
    const perPixel = (2 * halfAngleTangent(fieldOfViewAt(body, ground + eyeHeight, width / height))) / height;
    const dip = dipAt(eyeHeight) * RADIANS;
    const fall = Math.max(Math.sin(dip) + y * perPixel * Math.cos(dip), 1 / FURTHEST_HOLD);
    const run = [x * perPixel, Math.cos(dip) - y * perPixel * Math.sin(dip)];
    return run.map((length) => (length * eyeHeight) / fall / ground);
  };
  const held = ridesGround(orbit) ? pointers : [];
  const [x, y] = [width, height].map((side, axis) =>
    held.reduce((mean, pointer) => mean + (pointer[axis] - side / 2) / held.length, 0),
  );
  const from = arcsTo(before, x - dx, y);
  const to = arcsTo(heightAt(home / zoom), x, y);
  // Over the horizon a pixel holds nothing, so a drag along the picture goes at least as fast as it does straight down.
  const northward = Math.max(arcsTo(before, x, y - 1)[1] - arcsTo(before, x, y)[1], arcsTo(before, 1, y)[0]);

  // Zooming in trades a pan for a turn, so that what was in the middle stays there.
  const keptPan =
    zoom > orbit.zoom ? Math.max(CLEAR_ZOOM - zoom, 0) / Math.max(CLEAR_ZOOM - orbit.zoom, 1e-9) : 1;
  const pan = [orbit.x, orbit.y, orbit.z];
  const traded = vec3n.scale(pan, ridesGround(orbit) ? 0 : 1 - keptPan);
  const { right, up } = orbitAxes(orbit);
  const east = from[0] - to[0] + vec3n.dot(traded, right) / ground;
  const north = from[1] - to[1] + dy * northward + vec3n.dot(traded, up) / ground;

  const [panX, panY, panZ] = vec3n.subtract(pan, traded);
  const parallel = Math.max(Math.cos(orbit.pitch * RADIANS), LEAST_PARALLEL);
  const moved = { ...orbit, zoom, x: panX, y: panY, z: panZ };
  const boarding = Number(ridesGround(orbit)) - Number(ridesGround(moved));
  return turned(moved, east / parallel / RADIANS + boarding * turn, north / RADIANS);
}
