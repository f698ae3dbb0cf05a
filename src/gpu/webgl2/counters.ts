import foldShader from '../../../wgsl/render/fold.wgsl?kernel';
import { bandRows } from '../../render/bands.ts';
import type { Counters } from '../backend.ts';
import type { Webgl2Backend } from './backend.ts';

export { foldShader };

/** A float32 counts exactly up to here. */
const EXACT_SUM = 2 ** 24;

/** Firefox on macOS drops a draw without attributes past 10 million vertices. */
const MOST_POINTS = 2 ** 23;

/**
 * Points are blended into floats, which are folded into integers before they could round. Blending one
 * channel is faster than four, so when a marker adds to one counter only, each colour has a plane of its own.
 */
export function createCounters(
  backend: Webgl2Backend,
  width: number,
  height: number,
  sharesMarkers: boolean,
): Counters {
  const planes = sharesMarkers ? 1 : 3;
  const rows = bandRows(width, height, Math.floor(backend.maxTextureSize / planes));
  const format = `${sharesMarkers ? 'rgba' : 'r'}${backend.blendsFloat32 ? 32 : 16}float` as const;
  const blended = backend.memory.target(width, rows * planes, format);
  let totals = backend.createTexture(width, rows, 'rgba32uint');
  let spare = backend.createTexture(width, rows, 'rgba32uint');
  let hasTotals = false;
  let blendedSum = 0;
  let blendedUnit = 1;

  const fold = (): void => {
    if (blendedSum === 0) return;
    const inputs = {
      blended,
      totals,
      fold: { unit: blendedUnit, hasTotals, planeRows: sharesMarkers ? 0 : rows },
    };
    backend.kernel(foldShader, spare, inputs, { first: 0, count: rows });
    [totals, spare] = [spare, totals];
    hasTotals = true;
    blendedSum = 0;
  };

  return {
    rows,
    clear() {
      hasTotals = false;
      blendedSum = 0;
    },
    add(shader, inputs, { first, count, echoes, unit }) {
      const most = Math.floor(Math.min(EXACT_SUM / unit, MOST_POINTS) / echoes);
      for (let done = 0; done < count; done += most) {
        const batch = {
          first: first + done,
          count: Math.min(most, count - done),
          echoes,
          unit,
          run: 1,
        };
        const sum = batch.count * echoes * unit;
        if (blendedSum + sum > EXACT_SUM) fold();
        if (blendedSum === 0) backend.clear(blended);
        backend.draw(shader, 'counters', blended, { ...inputs, batch }, batch.count * echoes);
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
      const words = await backend.read(totals, rows);
      return new Uint32Array(width * rows).map((_, i) => words[4 * i] + words[4 * i + 1] + words[4 * i + 2]);
    },
    dispose() {
      for (const target of [blended, totals, spare]) target.dispose();
    },
  };
}
