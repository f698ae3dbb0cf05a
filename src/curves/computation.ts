/** A long job, which yields wherever it can be paused. The same code runs straight through or in slices. */
export type Computation<Result = void> = Generator<void, Result, void>;

/** So many turns of the heaviest loop take a few milliseconds. */
const TURNS_PER_PAUSE = 8192;

/** Whether a loop should yield in this turn. */
export function isPause(turn: number): boolean {
  return (turn + 1) % TURNS_PER_PAUSE === 0;
}
