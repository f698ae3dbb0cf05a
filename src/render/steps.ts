/**
 * The recording of GPU work. Wherever it had better wait for the GPU, it yields a function that does so. Whoever runs
 * it decides: a frame of Midge's own is `paced`, and one inside another renderer's frame cannot wait.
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
