import { runPhases } from '../../src/stress/phases.ts';
import { WORKLOAD } from '../../src/stress/workload.ts';

export const WINDOWS_CHROME =
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36';

/**
 * The stress test on a GPU in virtual time. `frameMs(count, seconds)` is its pace, and `wrongMarkers(seconds)` what
 * it gets wrong. Either may throw. Each item of `progress` also has the `seconds` at which it came.
 */
export async function simulate(frameMs, { wrongMarkers = () => 0, ...settings } = {}) {
  let seconds = 0;
  const spend = (spentMs) => {
    settings.signal?.throwIfAborted();
    seconds += spentMs / 1000;
    return spentMs;
  };
  const subject = {
    async measure(count, windowMs = 500) {
      const ms = frameMs(count, seconds);
      return { frameMs: ms, spentMs: spend(Math.max(150, ms) + Math.max(windowMs, 3 * ms) + ms) };
    },
    async check(count) {
      const spentMs = spend(200 + 4 * frameMs(count, seconds));
      return { sampledMarkers: 16_384, wrongMarkers: wrongMarkers(seconds), shareOnScreen: 1, spentMs };
    },
  };
  const progress = [];
  const onProgress = ({ done, phase, secondsLeft }) => progress.push({ done, phase, secondsLeft, seconds });
  const result = await runPhases(subject, { targetFps: 60, soak: 0, onProgress, ...settings });
  return { result, progress, seconds };
}

/** The whole report of such a test. */
export async function simulateReport(frameMs, options = {}) {
  const {
    label = '',
    adapter = 'nvidia hopper',
    backend = 'webgpu',
    browser = WINDOWS_CHROME,
    ...rest
  } = options;
  const { result } = await simulate(frameMs, rest);
  const date = '2026-03-04T05:06:07.000Z';
  return {
    midge: '0.2.0',
    label,
    date,
    browser,
    workload: WORKLOAD,
    results: [{ backend, adapter, ...result }],
  };
}

/** A GPU that holds this many markers at 60 frames a second. */
export const holding =
  (limit, emptyMs = 1) =>
  (count) =>
    emptyMs + ((1000 / 60 - emptyMs) * count) / limit;
