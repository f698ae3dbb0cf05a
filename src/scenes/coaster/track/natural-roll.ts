import { type Computation, isPause } from '../../../index.ts';
import { wrap } from '../../math.ts';

/** Past 60° of slope, "upright" swings about too fast to steer by. This is the cosine. */
const STEEP = 0.5;
/** The sine of the slope under which a track counts as level. */
const LEVEL = 0.1;
/** A level run is a straight, and not the top of a loop, if it is this long and this share of its stretch. */
const STRAIGHT = { metres: 15, share: 0.35 };

/** The samples from `start` up to `end`. */
interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** How the track lies at each sample. */
export interface Attitudes {
  /** The roll that would be upright. */
  readonly upright: Float64Array;
  /** The sine of the slope. */
  readonly rise: Float64Array;
  /** The track's direction as seen from above, in radians. */
  readonly heading: Float64Array;
  readonly spacing: number;
}

/** Within ±π. */
export function wrapped(angle: number): number {
  return wrap(angle, 2 * Math.PI);
}

/**
 * The roll before any lean. The top of a loop and the top of a hill are the same curve, so which way up the
 * car goes is settled for a whole stretch between two steep parts, by how it came in. Through a steep part
 * it rolls evenly from one stretch's way up to the next's.
 */
export function* naturalRolls(attitudes: Attitudes): Computation<Float64Array> {
  const { upright } = attitudes;
  const rolls = new Float64Array(upright.length);
  const stretches = yield* shallowStretches(attitudes);
  let roll = 0;
  let settled = 0;
  for (const [number, stretch] of stretches.entries()) {
    const { start, end } = stretch;
    const arrivesInverted = number > 0 && Math.cos(roll - upright[start]) < 0;
    const steepSamples = start - settled + (stretches[number + 1]?.start ?? upright.length) - end;
    const rightsAt = arrivesInverted ? yield* rightingPoint(attitudes, stretch, steepSamples) : start;
    const wanted = (i: number): number => upright[i] + (i < rightsAt ? Math.PI : 0);

    if (number === 0) roll = wanted(start);
    const turn = wrapped(wanted(start) - roll);
    for (let i = settled; i < end; i++) {
      if (i < start) rolls[i] = roll + (turn * (i - settled + 1)) / (start - settled + 1);
      else rolls[i] = roll += wrapped(wanted(i) - roll);
      if (isPause(i)) yield;
    }
    settled = end;
  }
  return rolls.fill(roll, settled);
}

/** Where a car that comes in upside down turns upright: at the stretch's end, if it is only a loop's top. */
function* rightingPoint(
  { rise, spacing }: Attitudes,
  { start, end }: Stretch,
  steepSamples: number,
): Computation<number> {
  let firstLevel: number | undefined;
  let levelSamples = 0;
  let hasFallen = false;
  let hasValley = false;
  for (let i = start; i < end; i++) {
    if (Math.abs(rise[i]) < LEVEL) {
      firstLevel ??= i;
      levelSamples++;
    }
    hasFallen ||= rise[i] < -3 * LEVEL;
    hasValley ||= hasFallen && rise[i] > 3 * LEVEL;
    if (isPause(i)) yield;
  }
  const samples = end - start;
  const hasStraight = levelSamples * spacing > STRAIGHT.metres && levelSamples > STRAIGHT.share * samples;
  const isLong = (samples - 4 * steepSamples) * spacing > 2 * STRAIGHT.metres;
  if (!hasStraight && !hasValley && !isLong) return end;
  // After half a loop it rolls out at the top. Out of a dive it rolls before it pulls up.
  return rise[start] > 0 ? (firstLevel ?? start) : start;
}

/** The stretches that are not steep. A steep spiral counts as one too, since its upright holds steady. */
function* shallowStretches({ rise, heading }: Attitudes): Computation<Stretch[]> {
  const flatness = (i: number): number => Math.sqrt(Math.max(1 - rise[i] ** 2, 0));
  const stretches: Stretch[] = [];
  for (let start = 0, end = 1; start < rise.length; start = end++) {
    let turning = 0;
    let least = flatness(start);
    const isSteep = least < STEEP;
    for (; end < rise.length; end++) {
      if (isPause(end)) yield;
      if (flatness(end) < STEEP !== isSteep) break;
      turning += wrapped(heading[end] - heading[end - 1]);
      least = Math.min(least, flatness(end));
    }
    if (isSteep && !(least > LEVEL && Math.abs(turning) > 1.5 * Math.PI)) continue;
    const joins = stretches.at(-1)?.end === start;
    stretches.push({ start: joins ? (stretches.pop() as Stretch).start : start, end });
  }
  return stretches;
}
