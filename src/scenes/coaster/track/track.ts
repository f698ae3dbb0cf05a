import { vec3n } from 'wgpu-matrix';
import { type Curve, type Path, sampleCurve, type Vector } from '../../../index.ts';
import { computeFrames, type Frames, squareTo } from './frames.ts';
import { computeSpeeds, type Physics } from './speed.ts';

export const LONGEST_TRACK_METRES = 120_000;
const WIDEST_SPACING = 0.45;
const FEWEST_STEPS = 256;

export interface Track extends Omit<Curve, 'ups'>, Frames {
  readonly speeds: Float64Array;
  /** When the car passes each sample. The last is the time for a lap. */
  readonly times: Float64Array;
}

export interface Place {
  readonly position: Vector;
  readonly tangent: Vector;
  readonly up: Vector;
}

/** Works out the whole ride, so that where the car is follows from the time alone. */
export function buildTrack(path: Path, scale: number, physics: Physics): Track {
  const curve = sampleCurve(path, { scale, steps: stepsFor });
  const speeds = computeSpeeds(curve, physics);
  const times = new Float64Array(speeds.length + Number(curve.closed));
  for (let i = 1; i < times.length; i++) {
    times[i] = times[i - 1] + (2 * curve.spacing) / (speeds[i - 1] + speeds[i % speeds.length]);
  }
  return { ...curve, ...computeFrames(curve, speeds), speeds, times };
}

function stepsFor(length: number): number {
  if (length > LONGEST_TRACK_METRES) {
    const kilometres = Math.ceil(length / 1000).toLocaleString('en-US');
    throw new RangeError(
      `A track can be at most ${LONGEST_TRACK_METRES / 1000} km long, not ${kilometres} km. Lower the scale.`,
    );
  }
  if (!(length > 1e-9)) throw new RangeError('The track is too short to ride. Raise the scale.');
  return Math.max(Math.ceil(length / WIDEST_SPACING), FEWEST_STEPS);
}

/** How far along the track the car is, in samples. Each lap starts again from 0. */
export function progressAt({ times, speeds }: Track, time: number): number {
  const inLap = time % times[times.length - 1];
  let [low, high] = [0, times.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (times[middle] <= inLap) low = middle;
    else high = middle;
  }
  // Acceleration is constant from one sample to the next.
  const share = (inLap - times[low]) / (times[high] - times[low]);
  const [from, to] = [speeds[low], speeds[high % speeds.length]];
  return low + (share * (2 * from + share * (to - from))) / (from + to);
}

/** The frame at any number of samples along. An open track runs straight on past its ends. */
export function placeAt({ positions, tangents, ups, closed, spacing }: Track, progress: number): Place {
  const count = positions.length;
  const within = closed
    ? progress - count * Math.floor(progress / count)
    : Math.min(Math.max(progress, 0), count - 1);
  const low = Math.min(Math.floor(within), count - (closed ? 1 : 2));
  const [high, t] = [(low + 1) % count, within - low];
  const blend = (vectors: readonly Vector[]): Vector => vec3n.lerp(vectors[low], vectors[high], t);

  const heading = blend(tangents);
  const tangent = vec3n.length(heading) > 1e-3 ? vec3n.normalize(heading) : tangents[low];
  // The chord is bowed out to the curve, or the rider would feel every sample.
  const bowed = vec3n.addScaled(
    blend(positions),
    vec3n.subtract(tangents[low], tangents[high]),
    (spacing * t * (1 - t)) / 2,
  );
  const position = closed ? bowed : vec3n.addScaled(bowed, tangent, (progress - within) * spacing);
  return { position, tangent, up: squareTo(blend(ups), tangent) };
}
