// Guesses the columns of a table whose headers name no axes. Usually the user must still confirm the guess.
import type { Batch, Table } from '../table/table.ts';
import type { Slots } from './plan.ts';

/** `free` are the columns of numbers that no slot has yet. */
export function guessUnnamed(
  table: Table,
  taken: Slots,
  free: readonly number[],
): { slots: Slots; isSure: boolean } {
  const { names, head } = table;
  const hasHeader = names.some(Boolean);
  const axes = ([x, y, z]: readonly number[]): Slots => (y === undefined ? {} : { x, y, z });
  const isRestKnown = free.length === names.length || (taken.id !== undefined && taken.time !== undefined);
  if (hasHeader || (isRestKnown && free.length <= 3))
    return { slots: axes(free), isSure: !hasHeader && free.length >= 2 };

  const [first, second] = free;
  const isWhole = (column: number): boolean => head.numbers(column).every(Number.isInteger);
  if (taken.time !== undefined) {
    const hasId = taken.id === undefined && free.length > 2 && isWhole(first);
    return { slots: hasId ? { id: first, ...axes(free.slice(1)) } : axes(free), isSure: false };
  }
  // KITTI's poses are the three rows of a matrix.
  if (
    free.length === 12 &&
    names.length === 12 &&
    [0, 4, 8].every((at) => isUnit(head, free.slice(at, at + 3)))
  )
    return { slots: axes([3, 7, 11]), isSure: true };
  // TUM's are a time, a position and a quaternion.
  if (free.length === 8 && names.length === 8 && isUnit(head, free.slice(4)))
    return { slots: { time: first, ...axes(free.slice(1)) }, isSure: true };
  if (taken.id === undefined && free.length >= 4 && isWhole(first) && isWhole(second)) {
    const position = free.slice(2, 4);
    const [id, time] =
      meanStep(head, first, position) <= meanStep(head, second, position) ? [first, second] : [second, first];
    return { slots: { id, time, ...axes(free.slice(2)) }, isSure: false };
  }
  const text = [...names.keys()].find((column) => !free.includes(column));
  const id = taken.id === undefined ? text : taken.id;
  return {
    slots: free.length > 2 ? { id, time: first, ...axes(free.slice(1)) } : { id, ...axes(free) },
    isSure: false,
  };
}

/** Whether these columns are a vector of length 1 in every row. */
function isUnit(head: Batch, columns: readonly number[]): boolean {
  const parts = columns.map((column) => head.numbers(column));
  return parts[0].every((_, row) => Math.abs(Math.hypot(...parts.map((part) => part[row])) - 1) < 0.01);
}

/** How far things would move from row to row, if this column were their id. */
function meanStep(head: Batch, id: number, position: readonly number[]): number {
  const [x, y] = position.map((column) => head.numbers(column));
  const lastRows = new Map<number, number>();
  let [sum, count] = [0, 0];
  for (const [row, key] of head.numbers(id).entries()) {
    const last = lastRows.get(key);
    if (last !== undefined) [sum, count] = [sum + Math.hypot(x[row] - x[last], y[row] - y[last]), count + 1];
    lastRows.set(key, row);
  }
  return count > 0 ? sum / count : Infinity;
}
