// Finds the waterline, to the last metres.

import { vec3n } from 'wgpu-matrix';
import type { Computation, Vector } from '../../../index.ts';
import { unit } from '../../vectors.ts';
import type { Body } from '../body.ts';
import { circleRound } from './compass.ts';
import { lowestHeight, surfaceRadius } from './ground.ts';

/** Much steeper, and a shore is one bare wall. Much flatter, and nothing near stands out. */
const BEST_SLOPE = 0.16;
/** A circle of this many steps has a radius of about two of them. */
const NEARBY_STEPS = 12;

interface Probe {
  readonly place: Vector;
  /** Of the ground, over the sea. */
  readonly height: number;
}

/** Two places with a waterline between them. */
export interface Shore {
  readonly wet: Probe;
  readonly dry: Probe;
}

export function shoresAlong(body: Body, loop: readonly Vector[]): Shore[] {
  const probes = loop.map((place) => probe(body, place));
  return probes.flatMap((one, i) => {
    const other = probes[(i + 1) % loop.length];
    const [wet, dry] = one.height < other.height ? [one, other] : [other, one];
    return wet.height <= 0 && dry.height > 0 ? [{ wet, dry }] : [];
  });
}

/** A place just on land. Every level adds to the ground's slope, so at each scale this moves to the gentlest stretch nearby. */
export function* waterline(body: Body, start: Shore): Computation<Vector> {
  let shore = start;
  while (widthOf(shore) > lowestHeight(body) / 2) {
    shore = halved(body, halved(body, shore));
    const nearby = shoresAlong(body, circleRound(shore.dry.place, 2 * widthOf(shore), NEARBY_STEPS));
    shore = nearby.reduce((best, other) => (slopeFault(other) < slopeFault(best) ? other : best), shore);
    yield;
  }
  return shore.dry.place;
}

function slopeFault(shore: Shore): number {
  return Math.abs((shore.dry.height - shore.wet.height) / widthOf(shore) - BEST_SLOPE);
}

function widthOf({ wet, dry }: Shore): number {
  return vec3n.distance(wet.place, dry.place);
}

function halved(body: Body, { wet, dry }: Shore): Shore {
  const middle = probe(body, unit(vec3n.add(wet.place, dry.place)));
  return middle.height > 0 ? { wet, dry: middle } : { wet: middle, dry };
}

/** Where there is nothing but level ground at the sea's height, rounding must not make islands. */
function probe(body: Body, place: Vector): Probe {
  return { place, height: surfaceRadius({ ...body, seaLevel: 0 }, place) - body.seaLevel - 1e-12 };
}
