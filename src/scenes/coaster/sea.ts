import { vec3n } from 'wgpu-matrix';
import { COLUMNS, PARTS, ROWS } from '../../../wgsl/scenes/coaster/car.wgsl?constants';
import car from '../../../wgsl/scenes/coaster/car.wgsl?draw';
import { BODY_QUADS, SCHOOLS } from '../../../wgsl/scenes/coaster/fish.wgsl?constants';
import fish from '../../../wgsl/scenes/coaster/fish.wgsl?draw';
import { CELLS } from '../../../wgsl/scenes/coaster/reef.wgsl?constants';
import reef from '../../../wgsl/scenes/coaster/reef.wgsl?draw';
import { DISC } from '../../../wgsl/scenes/coaster/sun.wgsl?constants';
import sun from '../../../wgsl/scenes/coaster/sun.wgsl?draw';
import { PLANKS } from '../../../wgsl/scenes/coaster/tunnel.wgsl?constants';
import tunnel from '../../../wgsl/scenes/coaster/tunnel.wgsl?draw';
import water from '../../../wgsl/scenes/coaster/water.wgsl?draw';
import type { Draw, Uniforms } from '../../index.ts';
import type { Site } from './site.ts';
import { placeAt, progressAt, type Track } from './track/track.ts';

const SWIM_SECONDS = 5;
const DEPTH_OVER_TRACK = 16;

/** All that surrounds the track. The counts of vertices are those that each shader describes. */
export function seaDraws(site: Site, fishCount: number): Draw[] {
  return [
    { shader: car, surface: 'opaque', items: PARTS, vertices: COLUMNS * ROWS * 6 },
    {
      shader: tunnel,
      surface: 'opaque',
      items: site.tunnel.count && 2 * site.tunnel.count + 2,
      vertices: PLANKS * 6,
    },
    { shader: fish, surface: 'opaque', items: fishCount, vertices: (BODY_QUADS + 2 * 4) * 6 },
    { shader: reef, surface: 'opaque', items: CELLS ** 2, vertices: 8 * 4 * 6 },
    { shader: water, surface: 'opaque', items: 1, vertices: 3 },
    { shader: sun, surface: 'translucent', items: DISC + 1, vertices: 6 },
  ];
}

/** In metres from the site's centre. */
export function seaUniforms(
  track: Track,
  site: Site,
  time: number,
  options: { fish: number; seed: number },
): Uniforms {
  const { position, tangent, up } = placeAt(track, progressAt(track, time));
  const axes = [vec3n.cross(up, tangent), up, tangent, vec3n.subtract(position, site.centre)];
  const radius = Math.max(vec3n.length(site.extent), 60);
  const swims = time / SWIM_SECONDS;
  return {
    car: {
      toWorld: axes.flatMap((axis, column) => [...axis, Number(column === 3)]),
    },
    sea: {
      floor: site.floor - site.centre[1],
      surface: site.extent[1] + DEPTH_OVER_TRACK,
      radius,
      sun: [1.25 * radius, site.extent[1] + 0.22 * radius, -0.75 * radius],
      // A slow circle through the noise never ends and never loses precision.
      drift: [40 * Math.cos(time / 60), 40 * Math.sin(time / 60)],
    },
    shoal: {
      seed: options.seed,
      segment: Math.floor(swims),
      t: swims % 1,
      spread: 0.75 * Math.cbrt(options.fish / SCHOOLS),
    },
  };
}
