import foldShader from '../../../wgsl/render/fold.wgsl?kernel';
import type { CounterLayout, Counters, PipelineSpec, Texture } from '../backend.ts';
import type { Commands } from './commands.ts';
import type { Memory, Target } from './memory.ts';

export const FOLD: PipelineSpec = [foldShader, 'rgba32uint'];

/** A float32 counts exactly up to here. */
const EXACT_SUM = 2 ** 24;
/** Firefox on macOS drops a draw without attributes past 10 million vertices. */
const MOST_POINTS = 2 ** 23;

interface Context {
  readonly memory: Memory;
  readonly commands: Commands;
  readonly blendsFloat32: boolean;
  read(totals: Texture & Target): Promise<Uint32Array>;
}

/** Blending one channel is faster than four, so when a marker adds to one counter, each colour has a plane. */
export function countPlanes(layout: CounterLayout): number {
  return layout === 'single' ? 3 : 1;
}

/** Points are blended into floats, which are folded into integers before they could round. */
export function createCounters(
  context: Context,
  width: number,
  rows: number,
  layout: CounterLayout,
): Counters {
  const { memory, commands } = context;
  const isShared = layout !== 'single';
  const format = `${isShared ? 'rgba' : 'r'}${context.blendsFloat32 ? 32 : 16}float` as const;
  const blended = memory.target(width, rows * countPlanes(layout), format);
  let totals = memory.target(width, rows, 'rgba32uint');
  let spare = memory.target(width, rows, 'rgba32uint');
  let hasTotals = false;
  let blendedSum = 0;
  let blendedUnit = 1;

  const fold = (): void => {
    if (blendedSum === 0 && hasTotals) return;
    // A cloud with no markers still needs totals of zero.
    if (blendedSum === 0) commands.clear(blended);
    const inputs = {
      blended,
      totals,
      fold: { unit: blendedUnit, hasTotals, planeRows: isShared ? 0 : rows },
    };
    commands.draw(...FOLD, spare, inputs, 3);
    [totals, spare] = [spare, totals];
    hasTotals = true;
    blendedSum = 0;
  };

  const makeRoom = (sum: number, unit: number): void => {
    if (blendedSum + sum > EXACT_SUM) fold();
    if (blendedSum === 0) commands.clear(blended);
    blendedSum += sum;
    blendedUnit = unit;
  };

  return {
    clear() {
      hasTotals = false;
      blendedSum = 0;
    },
    add(shader, inputs, { first, count, samples, unit }) {
      // A single counter is given plain floats, which need to be exact only when they are hits of 1.
      const perMarker = samples * (isShared ? Math.max(unit, 1) : 1);
      const most = Math.floor(Math.min(EXACT_SUM / perMarker, MOST_POINTS / samples));
      for (let done = 0; done < count; done += most) {
        const batch = { first: first + done, count: Math.min(most, count - done), samples, run: 1 };
        makeRoom(batch.count * perMarker, unit);
        commands.draw(shader, 'counters', blended, { ...inputs, batch }, batch.count * samples);
      }
    },
    addLines(shader, inputs, count, unit) {
      makeRoom(count, unit);
      commands.draw(shader, 'lines', blended, inputs, 6 * count);
    },
    resolve() {
      fold();
      return totals;
    },
    async read() {
      fold();
      const words = await context.read(totals);
      return new Uint32Array(width * rows).map((_, i) => words[4 * i] + words[4 * i + 1] + words[4 * i + 2]);
    },
    dispose() {
      for (const target of [blended, totals, spare]) target.dispose();
    },
  };
}
