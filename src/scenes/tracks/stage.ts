// How the data is best looked at: as a volume, a plane, a map or a globe.
import { vec3n } from 'wgpu-matrix';
import { clamp, type Vector } from '../../index.ts';
import { fromAxes } from '../vectors.ts';
import { globeAxes } from './region.ts';
import { EARTH_RADIUS, type Space } from './space.ts';

export interface Stage {
  readonly kind: 'volume' | 'plane' | 'map' | 'globe';
  /** Where the camera looks at first. */
  readonly centre: Vector;
  /** Half the data's size. On the globe they are along east, up and south. */
  readonly radii: Vector;
  /** Across all the data, with any strays, which the radii leave out. */
  readonly span: number;
  /** The world axis across a plane or a map. A volume's floor lies across it too. */
  readonly normal: number;
  /** Where the camera starts. */
  readonly angles: { readonly yaw: number; readonly pitch: number };
}

/** A set is flat if it is no thicker than this share of its narrower side. */
const FLAT = 0.05;
/** In metres. Less ground than this would show nothing to tell the place by. */
const SMALLEST_MAP_RADIUS = 10;
const FROM_ABOVE = { yaw: 0, pitch: 90 };
const FROM_A_CORNER = { yaw: 25, pitch: 25 };

export function describeStage(space: Space): Stage {
  return { ...frameSpace(space.bulk ?? space), span: vec3n.distance(space.low, space.high) };
}

function frameSpace(space: Space): Omit<Stage, 'span'> {
  const { layout, low, high } = space;
  if (layout === 'globe') return frameGlobe(space);
  const centre = vec3n.midpoint(low, high);
  const radii = vec3n.subtract(high, centre);
  if (layout === 'flat') {
    centre[1] = groundHeight(low[1], high[1]);
    return { kind: 'map', centre, radii: mapRadii(radii[0], radii[2]), normal: 1, angles: FROM_ABOVE };
  }

  // The data's z comes first, so that a point or a line along x lies in the plane of x and y.
  const normal = (layout === 'z' ? [1, 2, 0] : [2, 1, 0]).find(
    (axis) => radii[axis] <= FLAT * Math.min(radii[(axis + 1) % 3], radii[(axis + 2) % 3]),
  );
  // A pixel must span many steps of a float64.
  const least = 1e-11 * vec3n.length(centre);
  const longest = Math.max(...radii);
  const shown = longest > least ? radii : radii.map(() => Math.max(least, longest || 1));
  if (normal === undefined) return { kind: 'volume', centre, radii: shown, normal: 1, angles: FROM_A_CORNER };
  const faceOn = [{ yaw: layout === 'z' ? 90 : -90, pitch: 0 }, FROM_ABOVE, { yaw: 0, pitch: 0 }];
  return { kind: 'plane', centre, radii: shown as Vector, normal, angles: faceOn[normal] };
}

function frameGlobe({ region }: Space): Omit<Stage, 'span'> {
  const { direction, low, high, heights } = region as NonNullable<Space['region']>;
  const ground = EARTH_RADIUS + groundHeight(...heights);
  const common = { kind: 'globe', normal: 1, angles: FROM_ABOVE } as const;
  // Data that reaches far round the globe is shown with all of it.
  if (low[1] < 0.7 * EARTH_RADIUS) {
    const radius = Math.max(EARTH_RADIUS, -low[0], high[0], -low[2], high[2]);
    return { ...common, centre: vec3n.scale(direction, ground), radii: [radius, 0, radius] };
  }
  const middle = vec3n.midpoint(low, high);
  const up = Math.sqrt(Math.max(ground ** 2 - middle[0] ** 2 - middle[2] ** 2, 0));
  const centre = fromAxes(globeAxes(direction), [middle[0], up, middle[2]]);
  return { ...common, centre, radii: mapRadii(high[0] - middle[0], high[2] - middle[2]) };
}

/** Sea level, unless all of the data is above it or below. */
function groundHeight(min: number, max: number): number {
  return clamp(0, { min, max });
}

function mapRadii(eastward: number, southward: number): Vector {
  return [Math.max(eastward, SMALLEST_MAP_RADIUS), 0, Math.max(southward, SMALLEST_MAP_RADIUS)];
}
