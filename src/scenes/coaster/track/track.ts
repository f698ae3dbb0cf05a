import { vec3n } from 'wgpu-matrix';
import { type Computation, type Curve, type Path, sampleCurve, type Vector } from '../../../index.ts';
import { computeFrames, type Frames } from './frames.ts';
import { LONGEST_TRACK_METRES, largestScaleAt } from './limits.ts';
import { computeSpeeds, computeTimes, type Physics } from './speed.ts';
import { squareTo, vectorAt } from './vectors.ts';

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
export function* buildTrack(path: Path, scale: number, physics: Physics): Computation<Track> {
  const curve = yield* sampleCurve(path, { scale, steps: stepsFor });
  if (scale > largestScaleAt(path))
    throw new RangeError('The track is too far from the origin. Lower the scale, or move the path nearer.');
  const speeds = yield* computeSpeeds(curve, physics);
  const times = yield* computeTimes(curve, speeds);
  return { ...curve, ...(yield* computeFrames(curve, speeds)), speeds, times };
}

function stepsFor(length: number): number {
  if (length > LONGEST_TRACK_METRES) {
    const kilometres = Math.ceil(length / 1000).toLocaleString('en-US');
    throw new RangeError(
      `A track can be at most ${LONGEST_TRACK_METRES / 1000} km long, not ${kilometres} km. Lower the scale.`,
    );
  }
  if (!(length > 1e-9))
    throw new RangeError('The track is too short to ride. Raise the scale, or multiply the coordinates.');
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
export function placeAt(track: Track, progress: number): Place {
  const { positions, tangents, ups, samples, closed, spacing } = track;
  const within = closed
    ? progress - samples * Math.floor(progress / samples)
    : Math.min(Math.max(progress, 0), samples - 1);
  const low = Math.min(Math.floor(within), samples - (closed ? 1 : 2));
  const t = within - low;
  const blend = (vectors: Float64Array): Vector =>
    vec3n.lerp(vectorAt(vectors, low), vectorAt(vectors, low + 1), t);

  const heading = blend(tangents);
  const tangent = vec3n.length(heading) > 1e-3 ? vec3n.normalize(heading) : vectorAt(tangents, low);
  // The chord is bowed out to the curve, or the rider would feel every sample.
  const bowed = vec3n.addScaled(
    blend(positions),
    vec3n.subtract(vectorAt(tangents, low), vectorAt(tangents, low + 1)),
    (spacing * t * (1 - t)) / 2,
  );
  const position = closed ? bowed : vec3n.addScaled(bowed, tangent, (progress - within) * spacing);
  return { position, tangent, up: squareTo(blend(ups), tangent) };
}
