/**
 * The recording of GPU work. Wherever it should wait for the GPU, it yields a function that waits. Midge's own frames
 * call those functions (`paced`). A frame inside another renderer's frame cannot wait, and skips them (`atOnce`).
 */
export type Steps<Result = void> = Generator<() => unknown, Result, void>;

export async function paced<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await step.value();
  }
}

/** The work is still cut into short submissions, but they are all queued now. */
export function atOnce(steps: Steps): void {
  while (!steps.next().done);
}
