import { vec3n } from 'wgpu-matrix';
import { TREE_HEIGHT } from '../../../../wgsl/scenes/planet/earth/climate.wgsl?constants';
import type { Camera, Vector } from '../../../index.ts';
import { viewSides } from '../../camera.ts';
import { unit } from '../../vectors.ts';
import { type Body, shownRadius, toBody } from '../body.ts';
import type { Viewpoint } from '../viewpoint.ts';
import type { Square } from './tree.ts';

/** A camera's matrix is of floats, so its planes are only this true, for each unit from the centre. */
const PLANE_ERROR = 5e-7;
/** Flat triangles lie a little within the sphere that hides things. */
const HORIZON_MARGIN = 1.03;

interface Plane {
  readonly normal: Vector;
  readonly offset: number;
}

/** Whether any of a square's ground can be on screen, and not behind a ball of `innerRadius`. */
export function visibilityTest(
  body: Body,
  viewpoint: Viewpoint,
  camera: Camera,
  innerRadius: number,
): (square: Square) => boolean {
  const { eye, relief } = viewpoint;
  const distance = vec3n.length(eye);
  const planes = sidePlanes(body, viewpoint, camera);
  const ball = shownRadius(body, innerRadius, relief);
  const toEye = unit(eye);

  return ({ up, spread, radii }) => {
    const top = shownRadius(body, radii.max, relief) + (body.seaLevel > 0 ? TREE_HEIGHT : 0);
    if (distance > ball && ball > 0) {
      const horizon = Math.acos(ball / distance) + Math.acos(Math.min(ball / top, 1));
      if (angleOfChord(vec3n.distance(up, toEye)) - angleOfChord(spread) > HORIZON_MARGIN * horizon)
        return false;
    }
    const bottom = shownRadius(body, radii.min, relief) * (1 - (spread * spread) / 2);
    // The ground is within a cylinder that stands on the square.
    return planes.every(({ normal, offset }) => {
      const along = vec3n.dot(normal, up);
      const across = spread * top * Math.sqrt(Math.max(1 - along * along, 0));
      return Math.max(along * top, along * bottom) + across + offset > -PLANE_ERROR * (1 + distance);
    });
  };
}

function angleOfChord(chord: number): number {
  return 2 * Math.asin(Math.min(chord / 2, 1));
}

/** The four sides of the view, facing inward, in the body's axes before it is stretched. */
function sidePlanes({ stretch }: Body, { toWorld }: Viewpoint, camera: Camera): Plane[] {
  return viewSides(camera).map(([x, y, z, w]) => {
    const normal = vec3n.multiply(toBody(toWorld, [x, y, z]), stretch);
    return { normal: unit(normal), offset: w / vec3n.length(normal) };
  });
}
