import { vec3n } from 'wgpu-matrix';
import { FIELD_OF_VIEW, fittingDistance, orbitAxes, type Rig } from '../../index.ts';

const SECONDS_PER_POINT = 3;

/**
 * Each control point's pitch in degrees, and its share of the distance from which the whole sculpture fits.
 * That distance is over three times its radius, so the camera stays well outside. It stays far from straight
 * above too, so up can always be Y.
 */
const TOUR = [
  [14, 1.05],
  [34, 0.95],
  [48, 0.8],
  [26, 0.66],
  [-6, 0.62],
  [-32, 0.78],
  [-40, 1],
  [-12, 1.1],
  [22, 0.9],
  [8, 0.68],
  [-18, 0.7],
  [-8, 0.92],
];

const POINTS = TOUR.map(([pitch, share], i) =>
  vec3n.scale(orbitAxes({ yaw: (360 * i) / TOUR.length, pitch }).back, share),
);

/** A closed cubic B-spline, whose acceleration, unlike a Catmull-Rom spline's, never jumps. */
export function flybyRig(radius: number): Rig {
  return (_, aspect, time) => {
    const at = (time / SECONDS_PER_POINT) % POINTS.length;
    const [t, s] = [at % 1, 1 - (at % 1)];
    const weights = [s ** 3, 4 - 6 * t * t + 3 * t ** 3, 4 - 6 * s * s + 3 * s ** 3, t ** 3];
    const distance = fittingDistance([radius, radius, radius], aspect);
    const position = weights.reduce(
      (sum, weight, i) =>
        vec3n.addScaled(sum, POINTS[(Math.floor(at) + i) % POINTS.length], (distance * weight) / 6),
      [0, 0, 0],
    );
    return { position, target: [0, 0, 0], up: [0, 1, 0], fieldOfView: FIELD_OF_VIEW };
  };
}
