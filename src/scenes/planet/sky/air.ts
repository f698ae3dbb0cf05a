// How deep and dense an earth's air is. It is deep enough for a day sky over the peaks, and from afar only a rim.
import { vec3n } from 'wgpu-matrix';
import { LINGERING } from '../../../../wgsl/scenes/planet/sky/light.wgsl?constants';
import { clamp, type Vector } from '../../../index.ts';
import type { Body } from '../body.ts';
import { footing } from '../terrain.ts';

/** For the gas to scatter red, green and blue. */
const GAS_COLOUR = [0.125, 0.35, 1];
/** Depths are optical, and straight up. */
const NEAR = { gasDepth: 0.5, mistDepth: 0.045, glow: 0.5 };
const FAR = { gasDepth: 0.13, mistDepth: 0.003, glow: 0.5 };
/** The share of the planet's curvature that the light in the sky follows, as seen from the ground. */
const NEAR_CURVATURE = 0.25;
/** Scale heights, as shares of the summit's height and at least. */
const NEAR_HEIGHT = { share: 0.5, least: 0.025 };
const FAR_HEIGHT = { share: 0.3, least: 0.009 };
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

/** With no `toSun` it is noon everywhere. */
export function airSeenFrom(body: Body, summit: number, eye: Vector, toSun?: Vector): Air {
  const distance = Math.max(vec3n.length(eye), 1e-9);
  const altitude = Math.max(distance - body.datum, 0);
  const nearHeight = Math.max(NEAR_HEIGHT.share * summit, NEAR_HEIGHT.least * body.datum);
  const farHeight = Math.max(FAR_HEIGHT.share * summit * body.farRelief, FAR_HEIGHT.least * body.datum);
  const nearness = 1 / Math.hypot(1, (altitude / (4 * nearHeight)) ** 2);
  const blend = (name: keyof typeof NEAR): number => mix(FAR[name], NEAR[name], nearness);
  const scaleHeight = mix(Math.min(farHeight, FAR_HEIGHT.least * 2), nearHeight, nearness);
  const cover = 1 - smoothstep(2.5 * nearHeight, 5 * nearHeight, altitude);

  const sunHeight = toSun ? vec3n.dot(eye, toSun) / distance : 1;
  const dip = Math.sqrt(1 - (body.datum / (body.datum + altitude)) ** 2);
  const feltSunHeight = sunHeight + (1 - LINGERING) * clamp(-sunHeight, { min: 0, max: dip }) * cover;
  const curvature = toSun ? mix(1, NEAR_CURVATURE, cover) : 0;
  return {
    gas: vec3n.scale(GAS_COLOUR, blend('gasDepth') / scaleHeight),
    mist: (4 * blend('mistDepth')) / scaleHeight,
    radius: body.datum,
    scaleHeight,
    sunHeightMap: [curvature, feltSunHeight - curvature * sunHeight],
    glow: blend('glow'),
    exposure: DUSK_EXPOSURE ** (cover * (1 - smoothstep(-0.2, 0.25, feltSunHeight))),
    cover,
    starlight: 1 - cover * smoothstep(-0.25, -0.05, feltSunHeight),
  };
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), { min: 0, max: 1 });
  return share * share * (3 - 2 * share);
}
