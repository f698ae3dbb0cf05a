import { vec3n } from 'wgpu-matrix';
import { COLUMNS, PARTS, ROWS } from '../../../wgsl/scenes/coaster/car.wgsl?constants';
import car from '../../../wgsl/scenes/coaster/car.wgsl?draw';
import { BODY_QUADS } from '../../../wgsl/scenes/coaster/fish.wgsl?constants';
import fish from '../../../wgsl/scenes/coaster/fish.wgsl?draw';
import { RINGS, SECTORS } from '../../../wgsl/scenes/coaster/floor.wgsl?constants';
import floor from '../../../wgsl/scenes/coaster/floor.wgsl?draw';
import { CELLS } from '../../../wgsl/scenes/coaster/plots.wgsl?constants';
import { REEF_COLUMNS, REEF_ROWS } from '../../../wgsl/scenes/coaster/reef.wgsl?constants';
import reef from '../../../wgsl/scenes/coaster/reef.wgsl?draw';
import {
  SUPPORT_ROWS,
  TUNNEL_COLUMNS,
  TUNNEL_ROWS,
} from '../../../wgsl/scenes/coaster/shadows.wgsl?constants';
import shadows from '../../../wgsl/scenes/coaster/shadows.wgsl?draw';
import { RAYS } from '../../../wgsl/scenes/coaster/sun.wgsl?constants';
import sun from '../../../wgsl/scenes/coaster/sun.wgsl?draw';
import { LIP_BANDS, TUNNEL_SIDES, WALL_BANDS } from '../../../wgsl/scenes/coaster/tunnel.wgsl?constants';
import tunnel from '../../../wgsl/scenes/coaster/tunnel.wgsl?draw';
import water from '../../../wgsl/scenes/coaster/water.wgsl?draw';
import type { Draw, Uniforms } from '../../index.ts';
import type { Lanes } from './lanes.ts';
import type { CoasterParams } from './params.ts';
import type { Site } from './site.ts';
import { placeAt, progressAt, type Track } from './track/track.ts';

const SWIM_SECONDS = 5;
const DEPTH_OVER_TRACK = 16;
const SAMPLES_PER_SHADOW_QUAD = 2;
const MOST_SHADOW_QUADS = 40_000;

/** What lies behind the track, and is drawn before it. The counts of vertices are those that each shader describes. */
export function backdropDraws(track: Track, site: Site): Draw[] {
  return [
    { shader: floor, surface: 'opaque', items: RINGS, vertices: SECTORS * 6 },
    { shader: water, surface: 'opaque', items: 1, vertices: 3 },
    shadowDraw(track, site),
    { shader: sun, surface: 'translucent', items: RAYS, vertices: 3 },
  ];
}

function shadowDraw({ samples }: Track, site: Site): Draw {
  const trackQuads = Math.min(Math.ceil(samples / SAMPLES_PER_SHADOW_QUAD), MOST_SHADOW_QUADS);
  const tunnelQuads = site.tunnel.count && TUNNEL_COLUMNS * TUNNEL_ROWS;
  const supportQuads = SUPPORT_ROWS * site.supports.length;
  return {
    shader: shadows,
    surface: 'translucent',
    items: trackQuads + tunnelQuads + supportQuads + CELLS ** 2 + 1,
    vertices: 6,
    uniforms: { shadows: { trackQuads, tunnelQuads, supportQuads } },
  };
}

/** The solids round the track. */
export function sceneryDraws(site: Site, fishCount: number): Draw[] {
  return [
    { shader: car, surface: 'opaque', items: PARTS, vertices: COLUMNS * ROWS * 6 },
    {
      shader: tunnel,
      surface: 'opaque',
      items: site.tunnel.count && 2 * (WALL_BANDS + LIP_BANDS),
      vertices: TUNNEL_SIDES * 6,
    },
    { shader: fish, surface: 'opaque', items: fishCount, vertices: (BODY_QUADS + 2 * 4) * 6 },
    { shader: reef, surface: 'opaque', items: CELLS ** 2, vertices: REEF_COLUMNS * REEF_ROWS * 6 },
  ];
}

/** In metres from the site's centre. */
export function seaUniforms(
  track: Track,
  site: Site,
  lanes: Lanes,
  time: number,
  { seed, view }: CoasterParams,
): Uniforms {
  const { position, tangent, up } = placeAt(track, progressAt(track, time));
  const axes = [vec3n.cross(up, tangent), up, tangent, vec3n.subtract(position, site.centre)];
  const swims = time / SWIM_SECONDS;
  return {
    car: {
      toWorld: axes.flatMap((axis, column) => [...axis, Number(column === 3)]),
    },
    sea: {
      surface: site.extent[1] + DEPTH_OVER_TRACK,
      isOverview: view === 'overview',
      radius: Math.max(vec3n.length(site.extent), 60),
      // A slow circle through the noise never ends and never loses precision.
      drift: [40 * Math.cos(time / 60), 40 * Math.sin(time / 60)],
    },
    shoal: {
      lanes: lanes.circles,
      seed,
      segment: Math.floor(swims),
      t: swims % 1,
      spread: lanes.spread,
    },
  };
}
