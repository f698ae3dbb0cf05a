import { TUNNEL_AXIS, TUNNEL_RADIUS } from '../../../wgsl/scenes/coaster/plan.wgsl?constants';
import { BOB, FISH_REACH, SCHOOLS, WANDER } from '../../../wgsl/scenes/coaster/school.wgsl?constants';
import { type Computation, isPause, type Vector } from '../../index.ts';
import { floorCeiling, type Relief } from './relief.ts';
import type { Site } from './site.ts';
import type { Track } from './track/track.ts';

// In metres.
/** From the centre line, which leaves room for the car and the rider. */
const CLEARANCE = 2;
const CELL = 2;
/** A lane's radius, less the school's own size. */
const LANE_RADIUS = 11;
/** How far a survey reaches from its anchor, which is enough for the lanes of the most fish. */
const SURVEY_REACH = 98;
/** Lanes are tried this many of their own radii from the anchor, in each of `BEARINGS` directions. */
const OFFSETS = [0.3, 0.9, 1.6];
const BEARINGS = 8;
/** A Catmull-Rom spline strays at most this many times as far as its control points. */
const OVERSHOOT = 1.25;
/** One through eight points of a circle falls inside it by less than this share. */
const SAG = 0.01;

/** The track round a school's `anchor`, seen from above. All under a pillar's top counts as solid, as supports are. */
export interface Survey {
  readonly anchor: Vector;
  readonly pillars: readonly Pillar[];
}

interface Pillar {
  readonly x: number;
  readonly z: number;
  top: number;
  radius: number;
}

/** The room that a school takes round its lane, and the lane's own radius. */
interface Room {
  readonly radius: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

export interface Lanes {
  /** The half width and half height of a school. */
  readonly spread: readonly number[];
  /** The x, y and z of each lane's centre, and its radius. */
  readonly circles: readonly number[];
}

/** One survey for each school, evenly along the track. They are counted from the site's centre. */
export function* surveyTrack({ positions, samples, spacing }: Track, site: Site): Computation<Survey[]> {
  const { centre, tunnel } = site;
  const along = (sample: number, axis: number): number => positions[3 * sample + axis] - centre[axis];
  const anchors = Array.from({ length: SCHOOLS }, (_, school): Vector => {
    const sample = Math.floor((samples * (school + 0.3)) / SCHOOLS);
    return [along(sample, 0), along(sample, 1), along(sample, 2)];
  });
  const isSurveyed = (x: number, z: number, anchor: Vector): boolean =>
    Math.abs(x - anchor[0]) < SURVEY_REACH && Math.abs(z - anchor[2]) < SURVEY_REACH;

  const cells = new Map<number, Pillar>();
  const surveys = anchors.map((anchor) => ({ anchor, pillars: [] as Pillar[] }));
  for (let i = 0; i < samples; i++) {
    if (isPause(i)) yield;
    const cellX = Math.round(along(i, 0) / CELL);
    const cellZ = Math.round(along(i, 2) / CELL);
    const [x, z] = [cellX * CELL, cellZ * CELL];
    if (!anchors.some((anchor) => isSurveyed(x, z, anchor))) continue;
    // A track spans fewer than 2^16 cells, so each has its own number.
    const key = cellX * 2 ** 16 + cellZ;
    let pillar = cells.get(key);
    if (!pillar) {
      pillar = { x, z, top: Number.NEGATIVE_INFINITY, radius: 0 };
      cells.set(key, pillar);
      for (const { anchor, pillars } of surveys) if (isSurveyed(x, z, anchor)) pillars.push(pillar);
    }
    const isInTunnel = tunnel.count > 0 && i >= tunnel.first && i <= tunnel.first + tunnel.count;
    const reach = (isInTunnel ? TUNNEL_AXIS + TUNNEL_RADIUS : CLEARANCE) + spacing / 2;
    pillar.top = Math.max(pillar.top, along(i, 1) + reach);
    pillar.radius = Math.max(pillar.radius, reach + CELL * Math.SQRT1_2);
  }
  return surveys;
}

/** Gives each school a level circle of clear water, as near its anchor as can be. There always is one, higher up. */
export function planLanes(surveys: readonly Survey[], relief: Relief, fish: number): Lanes {
  const size = 0.75 * Math.cbrt(fish / SCHOOLS);
  const spread = [1.1 * size, 0.55 * size];
  const radius = LANE_RADIUS + size;
  const room = {
    radius,
    halfWidth: spread[0] + OVERSHOOT * Math.SQRT2 * WANDER + SAG * radius + FISH_REACH,
    halfHeight: spread[1] + OVERSHOOT * BOB + FISH_REACH,
  };
  return { spread, circles: surveys.flatMap((survey) => [...placeLane(survey, relief, room), radius]) };
}

function placeLane({ anchor, pillars }: Survey, relief: Relief, room: Room): Vector {
  let best = { centre: anchor, distance: Number.POSITIVE_INFINITY };
  for (const offset of OFFSETS) {
    for (let bearing = 0; bearing < BEARINGS; bearing++) {
      const angle = (2 * Math.PI * (bearing + offset)) / BEARINGS;
      const x = anchor[0] + offset * room.radius * Math.cos(angle);
      const z = anchor[2] + offset * room.radius * Math.sin(angle);
      const floor = floorCeiling(relief, x, z, room.radius + room.halfWidth);
      const y = Math.max(Math.max(floor, highestUnder(pillars, x, z, room)) + room.halfHeight, anchor[1] + 2);
      const distance = Math.hypot(0.3 * offset * room.radius, y - anchor[1]);
      if (distance < best.distance) best = { centre: [x, y, z], distance };
    }
  }
  return best.centre;
}

/** The top of the highest pillar that a lane round this place would touch. */
function highestUnder(pillars: readonly Pillar[], x: number, z: number, room: Room): number {
  let highest = Number.NEGATIVE_INFINITY;
  for (const pillar of pillars) {
    if (pillar.top <= highest) continue;
    const fromLane = Math.abs(Math.sqrt((pillar.x - x) ** 2 + (pillar.z - z) ** 2) - room.radius);
    if (fromLane < room.halfWidth + pillar.radius) highest = pillar.top;
  }
  return highest;
}
