// Whether rows are one line, going by where they lie. This settles what a header leaves open.
import { type Computation, isPause } from '../../curves/computation.ts';

/** A step between sections is a leap if it is this many times the longest step within any section. */
const LEAP = 2;

/** `order` lists the rows. Without it they are as written. */
export function* measureLength(positions: readonly number[], order?: Uint32Array): Computation<number> {
  let length = 0;
  for (let i = 1; 3 * i < positions.length; i++) {
    length += distance(positions, order?.[i - 1] ?? i - 1, order?.[i] ?? i);
    if (isPause(i)) yield;
  }
  return length;
}

/** Whether the sections follow on. Tracks do not: the line leaps from one to the next, or they take turns. */
export function* isContinuous(
  positions: readonly number[],
  sections: readonly unknown[],
  order?: Uint32Array,
): Computation<boolean> {
  const lastRows = new Map<unknown, number>();
  let [within, across, resumed, followed] = [0, 0, 0, 0];
  for (let i = 1; i < sections.length; i++) {
    const [before, row] = [order?.[i - 1] ?? i - 1, order?.[i] ?? i];
    const step = distance(positions, before, row);
    lastRows.set(sections[before], before);
    const last = lastRows.get(sections[row]);
    if (last === before) within = Math.max(within, step);
    else {
      across = Math.max(across, step);
      if (last !== undefined && distance(positions, last, row) < step) resumed++;
      else if (last !== undefined) followed++;
    }
    if (isPause(i)) yield;
  }
  // Sections of one row each have no step to compare with.
  const leaps = within > 0 && across > LEAP * within;
  // A single section that resumes where it left off may only be closing a loop.
  const takesTurns = resumed > Math.max(followed, lastRows.size > 2 ? 1 : 0);
  return !leaps && !takesTurns;
}

/** Whether rows with the same time are different things: each is far nearer to the matching row of the time before than to the previous row. */
export function* areSideBySide(positions: readonly number[], times: readonly number[]): Computation<boolean> {
  let [start, lastStart, written, apart, count] = [0, 0, 0, 0, 0];
  for (let row = 1; row < times.length; row++) {
    if (times[row] !== times[row - 1]) [lastStart, start] = [start, row];
    const like = lastStart + row - start;
    if (like < start) {
      written += distance(positions, row - 1, row);
      apart += distance(positions, like, row);
      count++;
    }
    if (isPause(row)) yield;
  }
  return count >= times.length / 2 && LEAP * apart < written;
}

function distance(positions: readonly number[], a: number, b: number): number {
  const along = (axis: number): number => positions[3 * a + axis] - positions[3 * b + axis];
  return Math.hypot(along(0), along(1), along(2));
}
