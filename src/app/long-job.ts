import type { Progress } from '../io/progress.ts';
import { JobQueue } from '../model/job-queue.ts';
import { clearMessages, showProgress } from './messages.ts';

/** A job that is done by then shows no card, which would only flash. */
const QUIET_MS = 200;

const queues = { opening: new JobQueue(), saving: new JobQueue(), loading: new JobQueue() };

type Job<Result> = (progress: Required<Progress>) => Promise<Result>;

/**
 * Runs a job with a card that shows its progress and can cancel it. Jobs of one `kind` take turns. One that was
 * cancelled resolves to undefined.
 */
export function runLongJob<Result>(
  kind: keyof typeof queues,
  text: string,
  job: Job<Result>,
): Promise<Result | undefined> {
  return queues[kind].run(() => runWithCard(`job ${kind}`, text, job));
}

async function runWithCard<Result>(
  cause: string,
  text: string,
  job: Job<Result>,
): Promise<Result | undefined> {
  const controller = new AbortController();
  const { signal } = controller;
  let [done, isShown] = [0, false];
  const show = (): void => {
    if (isShown) showProgress(cause, text, done, { Cancel: () => controller.abort() });
  };
  const timer = setTimeout(() => {
    isShown = true;
    show();
  }, QUIET_MS);
  const hide = (): void => {
    clearTimeout(timer);
    if (isShown) clearMessages(cause);
    isShown = false;
  };
  signal.addEventListener('abort', hide);
  const onProgress = (share: number): void => {
    done = share;
    show();
  };
  try {
    return await job({ signal, onProgress });
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    hide();
  }
}
