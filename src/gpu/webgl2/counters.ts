import cappedFold from '../../../wgsl/render/fold.wgsl?CAPPED&kernel';
import { INEXACT } from '../../../wgsl/render/fold.wgsl?constants';
import plainFold from '../../../wgsl/render/fold.wgsl?kernel';
import { TURN_BITS } from '../../../wgsl/render/order.wgsl?constants';
import type {
  Counted,
  CounterForm,
  CounterLayout,
  Counters,
  Inputs,
  MarkerBatch,
  PipelineSpec,
  Texture,
} from '../backend.ts';
import type { Shader } from '../shader.ts';
import type { Commands } from './commands.ts';
import type { Destination, Memory, Target } from './memory.ts';
import { BLANK, IN_ORDER, markFullPixels, shuffle } from './sample-cap.ts';

/** Floats count exactly up to here. */
const EXACT_FLOAT32 = 2 ** 24;
const EXACT_HALF_FLOAT = 2 ** 11;
/** The most points that `wgsl/render/order.wgsl` can shuffle, and as many as leave a dense pixel its hue. */
const CHUNK_POINTS = 2 ** (2 * TURN_BITS);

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

export function floatForm(layout: CounterLayout): CounterForm {
  return layout === 'single' ? 'planes' : 'floats';
}

/** The pipelines that the counters need for folding, besides the cloud's own. */
export function counterPipelines(blendsFloat32: boolean): PipelineSpec[] {
  const fold: PipelineSpec = [plainFold, 'rgba32uint'];
  return blendsFloat32 ? [fold] : [fold, [cappedFold, 'rgba32uint'], BLANK];
}

/** Points are blended into floats. If those could round, they are first folded into integers. */
export class BlendedCounters implements Counters {
  readonly keepsFractions: boolean;
  private readonly blended: Target;
  /** Where only half floats blend: the depth and stencil of `sample-cap.ts`. */
  private readonly filledAt?: Target;
  private totals: Texture & Target;
  private spare: Texture & Target;
  private hasTotals = false;
  private exactRun?: number;
  /** How much has been blended since the last fold, as a share of what the floats can take. */
  private load = 0;
  private unit = 1;

  constructor(
    private readonly context: Context,
    width: number,
    private readonly rows: number,
    private readonly layout: CounterLayout,
  ) {
    const { memory, blendsFloat32 } = context;
    const format = `${layout === 'single' ? 'r' : 'rgba'}${blendsFloat32 ? 32 : 16}float` as const;
    this.keepsFractions = blendsFloat32;
    this.blended = memory.target(width, rows * countPlanes(layout), format);
    if (!blendsFloat32) this.filledAt = memory.addDepthAndStencil(this.blended);
    this.totals = memory.target(width, rows, 'rgba32uint');
    this.spare = memory.target(width, rows, 'rgba32uint');
  }

  clear(exactRun?: number): void {
    Object.assign(this, { exactRun, hasTotals: false, load: 0 });
  }

  /** A cloud is cut into the same chunks, each drawn in the same order, however its batches are cut. */
  add(shader: Shader, inputs: Inputs, { first, count, total, samples, unit }: MarkerBatch): void {
    const chunkMarkers = this.chunkMarkers(samples, unit);
    for (let next = first; next < first + count; ) {
      const start = next - (next % chunkMarkers);
      const markers = Math.min(chunkMarkers, total - start);
      const points = markers * samples;
      if (next === start) this.makeRoom(points / this.capacity(unit), unit);

      const end = Math.min(start + markers, first + count);
      const batch = {
        first: start,
        count: markers,
        samples,
        firstTurn: (next - start) * samples,
        steps: this.steps(points),
      };
      this.context.commands.draw(
        shader,
        'counters',
        this.destination,
        { ...inputs, batch },
        (end - next) * samples,
      );
      next = end;
    }
  }

  addLines(shader: Shader, inputs: Inputs, count: number, unit: number): void {
    this.makeRoom(count / EXACT_FLOAT32, unit);
    const lines = { count, steps: this.steps(count) };
    this.context.commands.draw(shader, 'lines', this.destination, { ...inputs, lines }, 6 * count);
  }

  resolve(): Counted {
    const { blended, layout, unit } = this;
    if (this.load > 0 && !this.hasTotals && !this.filledAt)
      return { counters: blended, form: floatForm(layout), unit };
    this.fold();
    return { counters: this.totals, form: 'integers', unit: 1 };
  }

  async read(): Promise<Uint32Array | undefined> {
    this.fold();
    const words = await this.context.read(this.totals);
    if (words.includes(INEXACT)) return undefined;
    return new Uint32Array(words.length / 4).map(
      (_, i) => words[4 * i] + words[4 * i + 1] + words[4 * i + 2],
    );
  }

  dispose(): void {
    for (const target of [this.blended, this.filledAt, this.totals, this.spare]) target?.dispose();
  }

  private get isCapped(): boolean {
    return this.filledAt !== undefined && this.exactRun === undefined;
  }

  private get destination(): Destination {
    return { ...this.blended, isCapped: this.isCapped };
  }

  private steps(count: number): number[] {
    return this.isCapped ? shuffle(count) : IN_ORDER;
  }

  /** How many points float32 can take. In the `single` layout each hit adds 1, so the limit is that of exact floats. */
  private capacity(unit: number): number {
    if (this.layout === 'single') return EXACT_FLOAT32;
    return this.exactRun ? EXACT_FLOAT32 / Math.max(unit, 1) : CHUNK_POINTS;
  }

  private chunkMarkers(samples: number, unit: number): number {
    const points = (this.filledAt && this.exactRun) ?? this.capacity(unit);
    return Math.floor(Math.min(points, CHUNK_POINTS) / samples);
  }

  /** Folds first if the floats cannot take this much more. Half floats take one chunk at a time. */
  private makeRoom(load: number, unit: number): void {
    if (this.load > 0 && (this.filledAt || this.load + load > 1)) this.fold();
    if (this.load === 0) this.context.commands.clear(this.blended);
    this.load += load;
    this.unit = unit;
  }

  private fold(): void {
    const { blended, filledAt, totals, spare, hasTotals, isCapped, unit } = this;
    const { commands } = this.context;
    if (this.load === 0 && hasTotals) return;
    // A cloud with no markers still needs totals of zero.
    if (this.load === 0) commands.clear(blended);
    if (isCapped) markFullPixels(commands, this.destination);
    const fold = {
      unit,
      hasTotals,
      planeRows: this.layout === 'single' ? this.rows : 0,
      exactBelow: filledAt && !isCapped ? EXACT_HALF_FLOAT : 2 ** 64,
    };
    const inputs = { blended, totals, fold, ...(filledAt && { filledAt }) };
    commands.draw(isCapped ? cappedFold : plainFold, 'rgba32uint', spare, inputs, 3);
    Object.assign(this, { totals: spare, spare: totals, hasTotals: true, load: 0 });
  }
}
