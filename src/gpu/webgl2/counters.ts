import { EXACT_SUM } from '../../../wgsl/render/fold.wgsl?constants';
import foldShader from '../../../wgsl/render/fold.wgsl?kernel';
import type { Counters, PipelineSpec, Texture } from '../backend.ts';
import type { Commands } from './commands.ts';
import type { Memory, Target } from './memory.ts';

export const FOLD: PipelineSpec = [foldShader, 'rgba32uint'];

/** Firefox on macOS drops a draw without attributes past 10 million vertices. */
const MOST_POINTS = 2 ** 23;

interface Context {
  readonly memory: Memory;
  readonly commands: Commands;
  readonly blendsFloat32: boolean;
  read(totals: Texture & Target): Promise<Uint32Array>;
}

/** Blending one channel is faster than four, so when a marker adds to one counter, each colour has a plane. */
export function countPlanes(isShared: boolean): number {
  return isShared ? 1 : 3;
}

/** Points are blended into floats, which are folded into integers before they could round. */
export function createCounters(context: Context, width: number, rows: number, isShared: boolean): Counters {
  const { memory, commands } = context;
  const format = `${isShared ? 'rgba' : 'r'}${context.blendsFloat32 ? 32 : 16}float` as const;
  const blended = memory.target(width, rows * countPlanes(isShared), format);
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

  return {
    clear() {
      hasTotals = false;
      blendedSum = 0;
    },
    add(shader, inputs, { first, count, echoes, unit }) {
      const most = Math.floor(Math.min(EXACT_SUM / unit, MOST_POINTS) / echoes);
      for (let done = 0; done < count; done += most) {
        const batch = { first: first + done, count: Math.min(most, count - done), echoes, unit, run: 1 };
        const sum = batch.count * echoes * unit;
        if (blendedSum + sum > EXACT_SUM) fold();
        if (blendedSum === 0) commands.clear(blended);
        commands.draw(shader, 'counters', blended, { ...inputs, batch }, batch.count * echoes);
        blendedSum += sum;
        blendedUnit = unit;
      }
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
