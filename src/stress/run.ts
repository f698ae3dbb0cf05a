import type { BackendKind } from '../gpu/backend.ts';
import { DEFAULT_LOOK } from '../model/look.ts';
import { DEFAULT_ORBIT } from '../model/orbit.ts';
import { defaultValues } from '../model/params.ts';
import type { Compositor } from '../render/compositor.ts';
import { createFrame, type Frame } from '../render/frame.ts';
import { swarm } from '../scenes/swarm/index.ts';
import { timeFrames } from './frame-rate.ts';
import { type Score, type Subject, search } from './search.ts';

/** Fixed, so that results compare between machines. */
export const WORKLOAD = { width: 1920, height: 1080, seed: 1, flocks: 7, size: 2 };

export interface StressResult extends Score {
  readonly backend: BackendKind;
  readonly adapter: string;
  readonly targetFps: number;
  readonly holdsTarget: boolean;
  readonly shareOnScreen: number;
}

export interface StressOptions {
  readonly targetFps: number;
  readonly signal: AbortSignal;
  readonly progress: Subject['progress'];
  /** Resolves when the page is in view, with a signal that aborts when it next is not. */
  whenVisible(): Promise<AbortSignal>;
}

/** Rejects if it is cancelled or the device is lost: neither gives a score. */
export async function runStressTest(compositor: Compositor, options: StressOptions): Promise<StressResult> {
  const { backend } = compositor;
  const { targetFps, signal, progress, whenVisible } = options;
  const { width, height } = WORKLOAD;
  // Timed frames go to a texture, so that the compositor's pace stays out of the figures.
  const target = backend.createTexture(width, height, 'rgba8unorm');

  const prepare = async (count: number): Promise<Frame> => {
    const frame = workloadFrame(count);
    await compositor.prepare(frame);
    return frame;
  };

  const measure: Subject['measure'] = async (count) => {
    const frame = await prepare(count);
    for (;;) {
      const hidden = await whenVisible();
      const watch = (): void => {
        signal.throwIfAborted();
        hidden.throwIfAborted();
      };
      const startedAt = performance.now();
      try {
        const frameMs = await timeFrames((index) => {
          watch();
          // The first frame is never timed, so it can go to the screen.
          return compositor.draw(
            { ...frame, time: frame.time + 0.37 * (index % 64) },
            { target: index ? target : undefined, watch },
          );
        });
        watch();
        await backend.check();
        return { frameMs, spentMs: performance.now() - startedAt };
      } catch (error) {
        if (error !== hidden.reason) throw error;
      }
    }
  };

  try {
    const score = await search({ mostMarkers: swarm.params.count.max, measure, progress }, targetFps);
    // Reading the counters back also proves that the device did the work, and is still there.
    const hits = await compositor.countHits(await prepare(score.ratedCount), () => signal.throwIfAborted());
    const shareOnScreen = hits.reduce((sum, count) => sum + count, 0) / score.ratedCount;
    const holdsTarget = score.markersSustained > 0;
    return {
      backend: backend.kind,
      adapter: backend.adapter,
      targetFps,
      holdsTarget,
      shareOnScreen,
      ...score,
    };
  } finally {
    target.dispose();
  }
}

function workloadFrame(count: number): Frame {
  const { width, height, ...params } = WORKLOAD;
  const picture = swarm.describe({
    ...defaultValues(swarm.params),
    ...params,
    mode: 'cloud',
    style: 'glow',
    trail: 0,
    count,
  });
  return createFrame(
    { picture, orbit: DEFAULT_ORBIT, look: DEFAULT_LOOK },
    { width, height, pixelRatio: 1 },
    12,
  );
}
