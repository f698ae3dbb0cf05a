import type { Backend, Counted, Inputs, PipelineSpec, Resource, Span } from '../gpu/backend.ts';
import { Bloom } from './bloom.ts';
import type { Pacer } from './pacer.ts';
import type { PlacedCloud } from './placed-cloud.ts';
import type { Plan } from './plan.ts';
import type { Progress } from './progress.ts';
import { type BandInProgress, Rasteriser } from './rasteriser.ts';
import { Spots } from './spots.ts';
import { paced, type Steps } from './steps.ts';

export interface GlowOptions {
  readonly progress: Progress;
  /** Draws the solids of a band, and gives their depth. */
  depthOfBand?(band: Span): Steps<Resource | undefined>;
}

/** Counts a picture's clouds, and makes all that the last pass needs to show them. */
export class Glow {
  private readonly rasteriser: Rasteriser;
  /** Undefined if the last pass reads the counters directly. */
  private readonly spots?: Spots;
  private readonly bloom?: Bloom;

  static pipelines(backend: Backend, plan: Plan): PipelineSpec[] {
    if (plan.clouds.length === 0) return [];
    return [
      ...Rasteriser.pipelines(plan),
      ...(plan.route === 'counters' ? [] : Spots.pipelines(backend, plan)),
      ...(plan.style.hasBloom ? Bloom.pipelines(backend, plan) : []),
    ];
  }

  /** Plans with the same key can use the same `Glow`. Undefined if there is no cloud. */
  static key(plan: Plan): string | undefined {
    if (plan.clouds.length === 0) return undefined;
    const { width, height, rows, layouts, hasTrails, lines, tabulatesFamilies, style } = plan;
    const passes = [plan.sumsSpots, plan.route, style.hasBloom];
    return [width, height, rows, hasTrails, !lines, tabulatesFamilies, passes, layouts].join();
  }

  constructor(
    backend: Backend,
    pacer: Pacer,
    private readonly plan: Plan,
  ) {
    this.rasteriser = new Rasteriser(backend, pacer, plan);
    if (plan.route !== 'counters') this.spots = new Spots(backend, pacer, plan);
    if (plan.style.hasBloom) this.bloom = new Bloom(backend, plan);
  }

  /** Gives the last pass's inputs for the markers. */
  *draw(clouds: readonly PlacedCloud[], options: GlowOptions): Steps<Inputs> {
    const { rasteriser, bloom, plan } = this;
    if (plan.route !== 'light') return yield* this.drawAtOnce(clouds[0], options);
    const spots = this.spots as Spots;
    for (const [index, cloud] of clouds.entries()) {
      for (const band of plan.bands) {
        const counted = yield* rasteriser.countLight(cloud, yield* begin(band, options));
        yield* spots.exposeBand(cloud, counted, this.exposureInputs(cloud, counted, band), band);
      }
      yield* spots.finishCloud(cloud, index, clouds.length);
    }
    const inputs = spots.result(clouds[0]);
    return { ...inputs, ...(bloom && { halo: bloom.fromLight(inputs.light) }) };
  }

  /** The number of markers in each pixel, by the same shaders that draw them. */
  async countHits(clouds: readonly PlacedCloud[], options: GlowOptions): Promise<Uint32Array> {
    const { rasteriser, plan } = this;
    const { addHits } = await import('./hits.ts');
    const hits = new Uint32Array(plan.width * plan.height);
    for (const cloud of clouds) {
      for (const band of plan.bands)
        await addHits(rasteriser, cloud, await paced(begin(band, options)), hits);
    }
    return hits;
  }

  dispose(): void {
    for (const part of [this.rasteriser, this.spots, this.bloom]) part?.dispose();
  }

  /** For one cloud in one band, whose halo can be made from its counters. */
  private *drawAtOnce(cloud: PlacedCloud, options: GlowOptions): Steps<Inputs> {
    const { spots, bloom } = this;
    const [band] = this.plan.bands;
    const counted = yield* this.rasteriser.countLight(cloud, yield* begin(band, options));
    const exposure = this.exposureInputs(cloud, counted, band);
    const inputs = {
      ...exposure,
      ...(bloom && { halo: bloom.fromCounters(counted.form, exposure), ...bloom.tileInputs }),
    };
    if (spots) yield* spots.exposeBand(cloud, counted, inputs, band);
    return { ...inputs, ...spots?.result(cloud) };
  }

  /** The inputs of `wgsl/render/exposure.wgsl`. */
  private exposureInputs(
    { exposure, primaries }: PlacedCloud,
    { counters, unit }: Counted,
    band: Span,
  ): Inputs {
    const gain = exposure.gain * unit;
    const [red, green, blue] = primaries.map((colour) => colour.slice(0, 3).map((channel) => channel * gain));
    const size = [this.plan.width, this.plan.rows];
    return { counters, spot: exposure.spot, exposure: { red, green, blue, gain, size, top: band.first } };
  }
}

function* begin(band: Span, { progress, depthOfBand }: GlowOptions): Steps<BandInProgress> {
  return { band, progress, depth: depthOfBand && (yield* depthOfBand(band)) };
}
