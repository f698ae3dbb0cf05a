import type { Computation } from '../curves/computation.ts';

const SLICE_MS = 10;
/** Work with no more pauses than this is small. It is counted, not timed, so it is small on any machine. */
const FEW_PAUSES = 6;

/** Runs work straight through. */
export function runWhole<Result>(work: Computation<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs work in short tasks, between which the page can draw and take input. Small work stays in this task. */
export async function runInSlices<Result>(work: Computation<Result>): Promise<Result> {
  let sliceStart = performance.now();
  for (let pauses = 1; ; pauses++) {
    const step = work.next();
    if (step.done) return step.value;
    if (pauses > FEW_PAUSES && performance.now() - sliceStart > SLICE_MS) {
      await nextTask();
      sliceStart = performance.now();
    }
  }
}

/** Unlike a timer, a message is not slowed down in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
