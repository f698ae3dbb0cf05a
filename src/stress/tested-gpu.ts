import type { Compositor } from '../render/compositor.ts';
import { checkFrame, type FrameCheck } from './check.ts';
import { timeFrames } from './frame-rate.ts';
import type { Workload } from './report.ts';
import { whileVisible } from './visibility.ts';
import { workloadFrame } from './workload.ts';

/** Timed frames go round this many moments of the flight, so many seconds apart. */
const MOMENTS = 64;
const MOMENT_SECONDS = 0.37;

/** How long something took, without any time in a hidden tab. */
interface Spent {
  readonly spentMs: number;
}

/** The GPU under test. Each call rejects if the test is cancelled or the device is lost. */
export interface TestedGpu {
  /** Draws one count for a while. */
  measure(count: number, windowMs?: number): Promise<{ frameMs: number } & Spent>;
  /** Checks one frame of that count. Each round has another. */
  check(count: number, round: number): Promise<FrameCheck & Spent>;
}

interface TestedGpuOptions {
  readonly signal?: AbortSignal;
  readonly hasPreview?: boolean;
}

/** What it allocates is freed with the compositor's back end. */
export function createTestedGpu(
  compositor: Compositor,
  workload: Workload,
  { signal, hasPreview }: TestedGpuOptions = {},
): TestedGpu {
  const { backend } = compositor;
  // Timed frames go to a texture, so that the screen's pace stays out of the figures.
  const target = backend.createTexture(workload.width, workload.height, 'rgba8unorm');
  let previews = 0;

  const timed = <T>(work: (watch: () => void) => Promise<T>): Promise<T & Spent> =>
    whileVisible(signal, async (watch) => {
      const startedAt = performance.now();
      const outcome = await work(watch);
      // A lost device looks very fast, and counts nothing.
      await backend.check();
      watch();
      return { ...outcome, spentMs: performance.now() - startedAt };
    });

  return {
    measure: (count, windowMs) =>
      timed(async (watch) => {
        const frame = workloadFrame(workload, count);
        await compositor.prepare(frame);
        const queueFrame = (index: number): Promise<{ finished: Promise<void> }> => {
          watch();
          // The first frame is never timed, so it can go to the screen, and move on from trial to trial.
          const isShown = hasPreview && index === 0;
          const time = frame.time + MOMENT_SECONDS * ((isShown ? previews++ : index) % MOMENTS);
          return compositor.draw({ ...frame, time }, { target: isShown ? undefined : target, watch });
        };
        return { frameMs: await timeFrames(queueFrame, undefined, windowMs) };
      }),

    check: (count, round) =>
      timed((watch) =>
        checkFrame(workload, count, round, async (frame) => {
          watch();
          await compositor.prepare(frame);
          // The count follows a whole frame with no pause, so the GPU is as busy as when it is timed.
          await compositor.draw(frame, { target, watch });
          return compositor.countHits(frame, watch);
        }),
      ),
  };
}
