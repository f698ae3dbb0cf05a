// A marker's way between its samples, on the CPU. `wgsl/scenes/tracks/piece.wgsl` is the same, and explains it.
import { vec3n } from 'wgpu-matrix';
import { OPPOSITE, SAG } from '../../../wgsl/scenes/tracks/piece.wgsl?constants';
import { clamp, type Tracks, type Vector } from '../../index.ts';
import { EARTH_RADIUS, type Layout, shortWay, toWorld } from './space.ts';
import { isFlown, longestStep, type Timing } from './timing.ts';

/** All that decides how markers move. */
export interface Motion {
  readonly data: Tracks;
  readonly timing: Timing;
  readonly layout: Layout;
  readonly maxGap: number;
}

/** A cubic Bézier curve from one sample to the next. Its control points are counted from `start`. */
export interface Piece {
  readonly start: Vector;
  readonly points: readonly Vector[];
}

export interface Whereabouts {
  /** The last that was reached, or the first. One that is not alive waits there. */
  readonly sample: number;
  readonly world: Vector;
  readonly isAlive: boolean;
}

/** `time` is the data's. */
export function locate(motion: Motion, track: number, time: number): Whereabouts {
  const { data, timing, layout, maxGap } = motion;
  const { starts, times, positions } = data;
  const slack = 2 / timing.tickRate / 2 ** timing.shifts[track];
  const last = starts[track + 1] - 1;
  let [sample, high] = [starts[track], last];
  while (sample < high) {
    const middle = (sample + high + 1) >> 1;
    if (times[middle] <= time + slack) sample = middle;
    else high = middle - 1;
  }
  const since = time - times[sample];
  if (since > slack && sample < last && isFlown(times, sample, longestStep(timing, track, maxGap))) {
    const { start, points } = pieceAt(motion, track, sample);
    const world = vec3n.add(start, pointOn(points, since / (times[sample + 1] - times[sample])));
    return { sample, world, isAlive: true };
  }
  return { sample, world: toWorld(layout, positions, 3 * sample, []), isAlive: Math.abs(since) <= slack };
}

/** For a sample that is not its track's last. */
export function pieceAt({ data, timing, layout, maxGap }: Motion, track: number, sample: number): Piece {
  const { starts, times, positions } = data;
  const place = (index: number): Vector => toWorld(layout, positions, 3 * index, []);
  const chordFrom = (index: number): Vector => {
    const chord = vec3n.subtract(place(index + 1), place(index));
    return layout === 'flat' ? [shortWay(chord[0]), chord[1], chord[2]] : chord;
  };
  const chord = chordFrom(sample);
  const tangentWith = (other: number): Vector | undefined => {
    const exists = other >= starts[track] && other + 1 < starts[track + 1];
    if (!exists || !isFlown(times, other, longestStep(timing, track, maxGap))) return undefined;
    return tangentBetween(
      chord,
      times[sample + 1] - times[sample],
      chordFrom(other),
      times[other + 1] - times[other],
    );
  };
  const freeEnd = (opposite: Vector): Vector => vec3n.lerp(opposite, chord, 1.5);
  const arriving = tangentWith(sample + 1);
  const first = tangentWith(sample - 1) ?? freeEnd(arriving ?? chord);
  const last = arriving ?? freeEnd(first);
  const points = [[0, 0, 0], vec3n.scale(first, 1 / 3), vec3n.addScaled(chord, last, -1 / 3), chord];
  const start = place(sample);
  return { start, points: layout === 'globe' ? overGlobe(points, start) : points };
}

export function pointOn([a, b, c, d]: readonly Vector[], t: number): Vector {
  const s = 1 - t;
  return a.map((_, i) => s * s * s * a[i] + 3 * s * t * (s * b[i] + t * c[i]) + t * t * t * d[i]);
}

function tangentBetween(own: Vector, ownTime: number, other: Vector, otherTime: number): Vector {
  return own.map((change, axis) => {
    const scaled = (other[axis] * ownTime) / otherTime;
    const parabola = change + ((scaled - change) * ownTime) / (ownTime + otherTime);
    const most = 3 * Math.min(Math.abs(change), Math.abs(scaled));
    return Math.sign(change) === Math.sign(scaled) ? clamp(parabola, { min: -most, max: most }) : 0;
  });
}

function overGlobe(points: readonly Vector[], start: Vector): Vector[] {
  const radius = vec3n.length(start);
  const climb = vec3n.length(vec3n.add(start, points[3])) - radius;
  const angle = 2 * Math.asin(Math.min(vec3n.length(points[3]) / (2 * EARTH_RADIUS), 1));
  if (angle > OPPOSITE) {
    const aside = vec3n.setLength(vec3n.cross(start, [1, 7, 2]), (4 / 3) * EARTH_RADIUS);
    return [points[0], aside, vec3n.add(points[3], aside), points[3]];
  }
  const square = angle * angle;
  const versine = square / 18 - square ** 2 / 1944;
  const clearance = SAG * EARTH_RADIUS * square ** 2;
  const [early, late] = [1 / 3, 2 / 3].map((t) => {
    const inward = vec3n.scale(points[3], (Math.sign(0.5 - t) * 2 * versine) / (9 - 6 * versine));
    const place = vec3n.add(vec3n.add(start, pointOn(points, t)), inward);
    const length = vec3n.length(place);
    return vec3n.addScaled(inward, place, (radius + t * climb + clearance - length) / Math.max(length, 1));
  });
  const lifted = (point: Vector, near: Vector, far: Vector): Vector =>
    vec3n.addScaled(vec3n.addScaled(point, near, 3), far, -1.5);
  return [points[0], lifted(points[1], early, late), lifted(points[2], late, early), points[3]];
}
