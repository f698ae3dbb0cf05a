import { vec3n } from 'wgpu-matrix';
import billows from '../../../../wgsl/scenes/planet/sky/billows.wgsl?kernel';
import { BLOCK_SIDE, MAP_SIDE } from '../../../../wgsl/scenes/planet/sky/clouds.wgsl?constants';
import blockCorners from '../../../../wgsl/scenes/planet/sky/corners.wgsl?BLOCK&kernel';
import mapCorners from '../../../../wgsl/scenes/planet/sky/corners.wgsl?kernel';
import { LEVEL } from '../../../../wgsl/scenes/planet/sky/layer.wgsl?constants';
import layer from '../../../../wgsl/scenes/planet/sky/layer.wgsl?draw';
import weather from '../../../../wgsl/scenes/planet/sky/weather.wgsl?kernel';
import { clamp, type Draw, type Table } from '../../../index.ts';
import { mix, smoothstep } from '../../math.ts';
import type { Body } from '../body.ts';
import type { Part } from '../part.ts';
import { TILE_INDICES, TILE_TRIANGLES, TILE_VERTICES } from '../patches/tile.ts';

/** The weather goes round once, and the billows move by one block. */
const DRIFT_SECONDS = 8192;
const CHURN_SECONDS = 1024;
/** Of the layer, as a share of the summit's and at least. */
const HEIGHT = { share: 0.7, least: 0.03 };
const SHADE = 0.8;
const FAR_ROUGHNESS = 0.55;
/** The weather's values are roughly logistic, with this scale. */
const WEATHER_SPREAD = 0.27;
const COVER_RANGE = { min: 0.001, max: 0.999 };

const BLOCK = { width: BLOCK_SIDE * BLOCK_SIDE, height: BLOCK_SIDE };
const BILLOWS: Table = { ...BLOCK, shader: blockCorners, tables: { values: { ...BLOCK, shader: billows } } };
const LAYER: Draw = {
  shader: layer,
  surface: 'translucent',
  items: (8 * 4 ** LEVEL) / TILE_TRIANGLES,
  vertices: TILE_VERTICES,
  indices: TILE_INDICES,
};

/** `cover` is roughly the share of the sky that they fill. It goes after the ground, which needs its inputs too. */
export function describeClouds(body: Body, summit: number, cover: number): Part {
  const share = clamp(cover, COVER_RANGE);
  const settled = {
    height: Math.max(HEIGHT.share * summit, HEIGHT.least * body.datum),
    threshold: WEATHER_SPREAD * Math.log((1 - share) / share) - 0.15,
    shade: cover > 0 ? SHADE : 0,
  };
  return {
    draws: cover > 0 ? [LAYER] : [],
    tables: { weather: weatherMap(body.seed), billows: BILLOWS },
    animate(time, _speed, { camera }) {
      const angle = 2 * Math.PI * ((time / DRIFT_SECONDS) % 1);
      const churn = (time / CHURN_SECONDS) % 1;
      const roughness = mix(1, FAR_ROUGHNESS, smoothstep(0.2, 2, vec3n.length(camera.position) - body.datum));
      return { clouds: { ...settled, roughness, drift: [Math.cos(angle), Math.sin(angle)], churn } };
    },
  };
}

function weatherMap(seed: number): Table {
  const values = {
    width: MAP_SIDE + 1,
    height: MAP_SIDE + 1,
    shader: weather,
    uniforms: { storms: { seed } },
  };
  return { width: MAP_SIDE, height: MAP_SIDE, shader: mapCorners, tables: { values } };
}
