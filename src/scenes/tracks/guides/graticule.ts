// Meridians and parallels at round degrees, as far as the camera sees.

import { vec3n } from 'wgpu-matrix';
import { type Camera, clamp, RADIANS, type Vector } from '../../../index.ts';
import { wrap } from '../../math.ts';
import { globeAxes } from '../region.ts';
import { EARTH_RADIUS, MAP_WIDTH, toData, toWorld } from '../space.ts';
import type { Stage } from '../stage.ts';
import type { Arc, Line, Ruling } from './ruling.ts';
import { findWindow, formatTick, MOST_ACROSS, multiplesWithin, roundStep, withAxis } from './window.ts';

const STRENGTH = 0.11;
/** Along the equator, in metres. */
const DEGREE = MAP_WIDTH / 360;
const MAP_EDGES = { min: -MAP_WIDTH / 2, max: MAP_WIDTH / 2 };

export function ruleMap(stage: Stage, camera: Camera): Ruling<Line> {
  const { reach, spacing } = findWindow(stage, camera);
  const centre = withAxis(camera.target, 1, stage.centre[1]);
  const [x, y, z] = centre;
  const [west, east] = [-reach, reach].map((way) => x + clamp(way, MAP_EDGES));
  const [south, north] = [reach, -reach].map((way) => clamp(z + way, MAP_EDGES));
  const latitudeAt = (southing: number): number => toData('flat', [0, 0, southing])[1];

  const step = roundDegrees(spacing / DEGREE);
  const meridians = multiplesWithin(step, west / DEGREE, east / DEGREE).map(
    (longitude): Line => ({
      start: [longitude * DEGREE, y, south],
      end: [longitude * DEGREE, y, north],
      strength: STRENGTH,
      label: formatDegrees(wrap(longitude, 360), step, 'EW'),
    }),
  );
  // Toward the poles the map stretches, and there is room for more.
  const northStep = roundDegrees((spacing / DEGREE) * Math.max(Math.cos(latitudeAt(z) * RADIANS), 0.2));
  const parallels = multiplesWithin(northStep, latitudeAt(south), latitudeAt(north)).map((latitude): Line => {
    const southing = toWorld('flat', [0, latitude, 0], 0, [0, 0, 0])[2];
    const label = formatDegrees(latitude, northStep, 'NS');
    return { start: [west, y, southing], end: [east, y, southing], strength: STRENGTH, label };
  });
  return { marks: [...meridians, ...parallels], centre, reach };
}

export function ruleGlobe(stage: Stage, camera: Camera): Ruling<Arc> {
  const { reach, spacing } = findWindow(stage, camera);
  const radius = vec3n.length(stage.centre);
  const [longitude, latitude] = toData('globe', camera.target);
  const onGlobe = (east: number, north: number): Vector =>
    toWorld('globe', [east, north, radius - EARTH_RADIUS], 0, [0, 0, 0]);
  // The window's radius in degrees, and how many degrees of longitude that is.
  const angle = (2 * Math.asin(Math.min(reach / (2 * radius), Math.SQRT1_2))) / RADIANS;
  const hasPole = Math.abs(latitude) + angle >= 90;
  const sideways = hasPole
    ? 180
    : Math.asin(Math.sin(angle * RADIANS) / Math.cos(latitude * RADIANS)) / RADIANS;
  const [south, north] = [Math.max(latitude - angle, -90), Math.min(latitude + angle, 90)];

  const eastStep = roundDegrees(
    Math.max(spacing / DEGREE / Math.cos(latitude * RADIANS), (2 * sideways) / (MOST_ACROSS - 1)),
  );
  const [west, east] = hasPole ? [-180, 180 - eastStep] : [longitude - sideways, longitude + sideways];
  const meridians = multiplesWithin(eastStep, west, east).map((meridian): Arc => {
    const middle = onGlobe(meridian, (south + north) / 2);
    const tangent = vec3n.scale(globeAxes(middle)[2], radius);
    const half = ((north - south) / 2) * RADIANS;
    return { middle, tangent, toCentre: vec3n.negate(middle), angle: half, strength: STRENGTH };
  });
  const parallels = multiplesWithin(roundDegrees(spacing / DEGREE), south, north).map((parallel): Arc => {
    const middle = onGlobe(longitude, parallel);
    const [x, , z] = middle;
    return {
      middle,
      tangent: [z, 0, -x],
      toCentre: [-x, 0, -z],
      angle: sideways * RADIANS,
      strength: STRENGTH,
    };
  });
  return { marks: [...meridians, ...parallels], centre: onGlobe(longitude, latitude), reach };
}

/** Each divides a right angle. */
function roundDegrees(least: number): number {
  return least <= 10 ? roundStep(least) : least <= 15 ? 15 : 30;
}

function formatDegrees(degrees: number, step: number, [positive, negative]: string): string {
  const size = Math.abs(degrees);
  const hasSide = size > step / 2 && size < 180 - step / 2;
  return `${formatTick(size, step)}°${hasSide ? (degrees > 0 ? positive : negative) : ''}`;
}
