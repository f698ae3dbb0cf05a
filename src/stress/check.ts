// Checks what the GPU counts at its full load. The CPU cannot follow a billion markers, so one frame is counted
// twice: with all of them, and without the last few. The difference must be those few, each where the CPU puts it.
// Any other marker that went astray in either count shows in the difference too.
import type { Cloud } from '../model/cloud.ts';
import type { Frame } from '../render/frame.ts';
import { sampleMarkers, styleFor } from '../render/sampling.ts';
import { countMismatches } from './match.ts';
import { flockingMarker, project } from './reference.ts';
import type { Check, Workload } from './report.ts';
import { workloadFrame } from './workload.ts';

/** Four markers from each family. */
export const SAMPLE_SIZE = 16_384;

/** At these times no marker, whatever its index, is outside the picture. So the total must be exact. */
export const CHECKED_TIMES = [14, 19, 20, 21, 26, 35, 36, 37];

export interface FrameCheck {
  readonly sampledMarkers: number;
  readonly wrongMarkers: number;
  readonly shareOnScreen: number;
}

export const NO_CHECKS: Check = { frames: 0, wrongFrames: 0, sampledMarkers: 0, wrongMarkers: 0 };

/** `round` picks the frame. `countHits` gives the markers in each of its pixels. */
export async function checkFrame(
  workload: Workload,
  count: number,
  round: number,
  countHits: (frame: Frame) => Promise<Uint32Array>,
): Promise<FrameCheck> {
  const { width, height, seed, flocks } = workload;
  const time = CHECKED_TIMES[round % CHECKED_TIMES.length];
  const [first, end] = chooseSample(workload, count);
  const whole = workloadFrame(workload, end, time);
  const hits = await countHits(whole);
  const others = first > 0 ? await countHits(workloadFrame(workload, first, time)) : undefined;

  const difference = new Int32Array(hits.length);
  let total = 0;
  for (let pixel = 0; pixel < hits.length; pixel++) {
    difference[pixel] = hits[pixel] - (others?.[pixel] ?? 0);
    total += hits[pixel];
  }
  const places = Array.from({ length: end - first }, (_, i) => {
    const position = flockingMarker(seed, flocks, first + i, time);
    return project(whole.camera.viewProjection, position, width, height) as number[];
  });
  return {
    sampledMarkers: places.length,
    wrongMarkers: Math.max(countMismatches(difference, width, places), Math.abs(total - end)),
    shareOnScreen: total / end,
  };
}

export function addCheck(sum: Check, { sampledMarkers, wrongMarkers }: FrameCheck): Check {
  return {
    frames: sum.frames + 1,
    wrongFrames: sum.wrongFrames + (wrongMarkers > 0 ? 1 : 0),
    sampledMarkers: sum.sampledMarkers + sampledMarkers,
    wrongMarkers: sum.wrongMarkers + wrongMarkers,
  };
}

/** Both counts must use the kernel that was timed. The kernel for smaller clouds may round a marker the other way. */
function chooseSample(workload: Workload, count: number): [first: number, end: number] {
  if (count <= SAMPLE_SIZE) return [0, count];
  const kernelFor = (markers: number): string => {
    const frame = workloadFrame(workload, markers);
    return sampleMarkers(frame.picture.cloud as Cloud, styleFor(frame)).variant;
  };
  const fewer = count - SAMPLE_SIZE;
  return kernelFor(fewer) === kernelFor(count) ? [fewer, count] : [count, count + SAMPLE_SIZE];
}
