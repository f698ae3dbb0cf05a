import foldShader from '../../../wgsl/render/fold.wgsl?kernel';
import type { Counters } from '../backend.ts';
import type { Webgl2Backend } from './backend.ts';

export { foldShader };

/** A float32 counts exactly up to here. */
const EXACT_SUM = 2 ** 24;

/** Firefox on macOS drops a draw without attributes past 10 million vertices. */
const MOST_POINTS = 2 ** 23;

/** Points are blended into floats, which are folded into integers before they could round. */
export function createCounters(backend: Webgl2Backend, width: number, height: number): Counters {
  const { memory } = backend;
  const blended = memory.target(width, height, backend.blendsFloat32 ? 'rgba32float' : 'rgba16float');
  let totals = backend.createTexture(width, height, 'rgba32uint');
  let spare = backend.createTexture(width, height, 'rgba32uint');
  let hasTotals = false;
  let blendedSum = 0;
  let blendedUnit = 1;

  const fold = (): void => {
    if (blendedSum === 0) return;
    const inputs = { blended, totals, fold: { unit: blendedUnit, hasTotals } };
    backend.kernel(foldShader, spare, inputs, { first: 0, count: height });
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
      const words = await backend.read(totals, height);
      return new Uint32Array(width * height).map(
        (_, i) => words[4 * i] + words[4 * i + 1] + words[4 * i + 2],
      );
    },
    dispose() {
      for (const target of [blended, totals, spare]) target.dispose();
    },
  };
}
