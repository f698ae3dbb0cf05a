// How deep and dense an earth's air is. It is deep enough for a day sky over the peaks, and from afar only a rim.
import { vec3n } from 'wgpu-matrix';
import { LINGERING } from '../../../../wgsl/scenes/planet/sky/light.wgsl?constants';
import { clamp, type Vector } from '../../../index.ts';
import { mix, smoothstep } from '../../math.ts';
import type { Body } from '../body.ts';
import { footing } from '../terrain.ts';
import type { Viewpoint } from '../viewpoint.ts';

/** For the gas to scatter red, green and blue. */
const GAS_COLOUR = [0.125, 0.38, 1];
/** Depths are optical, and straight up. */
const NEAR = { gasDepth: 0.5, mistDepth: 0.045, glow: 0.5 };
const FAR = { gasDepth: 0.13, mistDepth: 0.003, glow: 0.5 };
/** The share of the planet's curvature that the light in the sky follows, as seen from the ground. */
const NEAR_CURVATURE = 0.18;
/** Scale heights, as shares of the summit's height as it is shown, and their limits. */
const NEAR_HEIGHT = { share: 0.5, min: 0.025 };
const FAR_HEIGHT = { share: 0.45, min: 0.011, max: 0.026 };
/** How many times as bright a picture is made after sunset. */
const DUSK_EXPOSURE = 3.2;
const SUMMIT_SAMPLES = 200;
const SUMMIT_LEVEL = 5;

/** See air.wgsl. */
export type Air = {
  readonly gas: Vector;
  readonly mist: number;
  readonly radius: number;
  readonly scaleHeight: number;
  readonly sunHeightMap: Vector;
  readonly glow: number;
  readonly exposure: number;
  readonly cover: number;
  readonly starlight: number;
};

/** Roughly how far the highest ground is over the datum. */
export function summitHeight(body: Body): number {
  const radii = Array.from({ length: SUMMIT_SAMPLES }, (_, i) => {
    const y = (2 * i + 1) / SUMMIT_SAMPLES - 1;
    const [across, angle] = [Math.sqrt(1 - y * y), i * Math.PI * (3 - Math.sqrt(5))];
    return footing(body, [across * Math.cos(angle), y, across * Math.sin(angle)], SUMMIT_LEVEL).radius;
  });
  return Math.max(...radii, body.datum) - body.datum;
}

/** `sunHeight` is the sine of the sun's elevation at the eye. With none it is noon everywhere. */
export function airSeenFrom(
  body: Body,
  summit: number,
  { eye, relief }: Pick<Viewpoint, 'eye' | 'relief'>,
  sunHeight?: number,
): Air {
  const altitude = Math.max(vec3n.length(eye) - body.datum, 0);
  const nearHeight = Math.max(NEAR_HEIGHT.share * summit, NEAR_HEIGHT.min * body.datum);
  const farHeight = clamp(FAR_HEIGHT.share * summit * relief, FAR_HEIGHT);
  const nearness = 1 / Math.hypot(1, (altitude / (4 * nearHeight)) ** 2);
  const blend = (name: keyof typeof NEAR): number => mix(FAR[name], NEAR[name], nearness);
  const scaleHeight = mix(farHeight, nearHeight, nearness);
  const cover = 1 - smoothstep(2.5 * nearHeight, 6 * nearHeight, altitude);

  const trueHeight = sunHeight ?? 1;
  const dip = Math.sqrt(1 - (body.datum / (body.datum + altitude)) ** 2);
  const feltSunHeight = trueHeight + (1 - LINGERING) * clamp(-trueHeight, { min: 0, max: dip }) * cover;
  const curvature = sunHeight === undefined ? 0 : mix(1, NEAR_CURVATURE, cover);
  return {
    gas: vec3n.scale(GAS_COLOUR, blend('gasDepth') / scaleHeight),
    mist: (4 * blend('mistDepth')) / scaleHeight,
    radius: body.datum,
    scaleHeight,
    sunHeightMap: [curvature, feltSunHeight - curvature * trueHeight],
    glow: blend('glow'),
    exposure: DUSK_EXPOSURE ** (cover * (1 - smoothstep(-0.17, 0.13, feltSunHeight))),
    cover,
    starlight: 1 - cover * smoothstep(-0.25, -0.05, feltSunHeight),
  };
}
