import { vec3n } from 'wgpu-matrix';
import {
  type CameraRules,
  clamp,
  halfAngleTangent,
  ORBIT,
  type Orbit,
  orbitAxes,
  orbiting,
  type Pose,
  type Rig,
} from '../../index.ts';
import { buildFigure, type Figure } from './figure.ts';
import { layOut } from './layout.ts';
import type { SplineParams } from './params.ts';
import type { Space } from './points.ts';

/** A long lens, through which the sphere stays round off the picture's centre. */
const FIELD_OF_VIEW = 20;
const SLOPE = halfAngleTangent(FIELD_OF_VIEW);
/** Room for the labels. */
const MARGINS: Record<Space, number> = { plane: 1.2, space: 1.02, sphere: 1.05 };
const ANGLES: Record<Space, Pick<Orbit, 'yaw' | 'pitch'>> = {
  plane: { yaw: 0, pitch: 0 },
  space: { yaw: 30, pitch: 30 },
  sphere: { yaw: 8, pitch: 12 },
};

/** It frames the points in the part of the picture that the text and the plots leave free. */
export function rigFor({ space, bounds: { centre, extent, radius }, params }: Figure): Rig {
  const [halfWidth, halfHeight] = extent.map(
    (half) => MARGINS[space] * (space === 'plane' ? Math.max(half, 0.3 * radius) : radius),
  );
  return (given, aspect) => {
    const orbit = space === 'plane' ? { ...given, ...ANGLES.plane } : given;
    const { stage } = layOut(aspect, params.plots);
    // Half the height of the whole picture, at the target.
    const reach = Math.max(halfWidth / (aspect * stage.width), halfHeight / stage.height);
    const { right, up } = orbitAxes(orbit);
    const rightward = (1 - 2 * stage.x - stage.width) * reach * aspect;
    const upward = (2 * stage.y + stage.height - 1) * reach;
    const middle = vec3n.addScaled(vec3n.addScaled(centre, right, rightward), up, upward);
    return { ...orbiting(orbit, reach / SLOPE, middle), fieldOfView: FIELD_OF_VIEW };
  };
}

/** The world units that the picture's height spans at the target. */
export function visibleHeight({ position, target, fieldOfView }: Pose): number {
  return 2 * halfAngleTangent(fieldOfView) * vec3n.distance(position, target);
}

function home(params: SplineParams): Orbit {
  return { ...ANGLES[buildFigure(params).space], zoom: 1, x: 0, y: 0, z: 0 };
}

/** Another example or another space is framed anew. Edited points are not. */
function isAnotherFigure(before: SplineParams, after: SplineParams): boolean {
  const isAnotherExample = after.path === null && (before.path !== null || before.example !== after.example);
  return isAnotherExample || buildFigure(before).space !== buildFigure(after).space;
}

export const cameraRules: CameraRules<SplineParams> = {
  home,
  returnsOnSet: () => false,
  returnsOnShow: isAnotherFigure,
  onSet: (before, after) => (isAnotherFigure(before, after) ? home(after) : undefined),
  onMove: () => undefined,
  /** The plane is always seen from the front, so a drag that would turn it slides it. */
  steer(params, orbit, { kind, dx, dy, width, height, time }) {
    const figure = buildFigure(params);
    if (figure.space !== 'plane' || (kind === 'move' && dx === 0 && dy === 0)) return undefined;
    const perPixel = visibleHeight(rigFor(figure)(orbit, width / height, time)) / height;
    return {
      ...orbit,
      x: clamp(orbit.x - dx * perPixel, ORBIT.x),
      y: clamp(orbit.y + dy * perPixel, ORBIT.y),
    };
  },
};
