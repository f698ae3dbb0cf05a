import addLightShader from '../../wgsl/render/add_light.wgsl?pass';
import { BRIGHTEST_HALF_FLOAT } from '../../wgsl/render/expose.wgsl?constants';
import type { Backend, Inputs, PipelineSpec, Resource, Span, Texture } from '../gpu/backend.ts';
import { Bloom, bloomShader } from './bloom.ts';
import type { Exposure } from './exposure.ts';
import type { Pacer } from './pacer.ts';
import { forHits, type PlacedCloud } from './placed-cloud.ts';
import type { Plan } from './plan.ts';
import type { Progress } from './progress.ts';
import { Rasteriser } from './rasteriser.ts';

/** For light whose spots are finished already. */
const NO_BLUR: Exposure['spot'] = { reach: 1, falloff: 0, peak: 1 };

export interface GlowOptions {
  readonly progress: Progress;
  /** Draws the solids of a band, and gives their depth. */
  depthOfBand?(band: Span): Promise<Resource | undefined>;
}

/** The inputs of `wgsl/render/tone.wgsl`. */
export type Light = Inputs & Pick<Exposure, 'spot'>;

/** Adds up the light or the ink of a picture's clouds, and makes its bloom. */
export class Glow {
  private readonly rasteriser: Rasteriser;
  private readonly bloom?: Bloom;
  private readonly bands: readonly Span[];
  /** Finished spots, if the plan sums them. Otherwise the last pass finishes them, which is cheaper. */
  private readonly sum?: Texture;

  static pipelines(plan: Plan): PipelineSpec[] {
    if (plan.clouds.length === 0) return [];
    const pipelines = Rasteriser.pipelines(plan);
    if (plan.style.hasBloom) pipelines.push([bloomShader, 'rgba16float']);
    if (plan.sumsSpots) pipelines.push([addLightShader, 'rgba16float']);
    if (plan.clouds.length > 1) pipelines.push([addLightShader, 'additive']);
    return pipelines;
  }

  /** Plans with the same key can use the same `Glow`. Undefined if there is no cloud. */
  static key({
    clouds,
    width,
    height,
    rows,
    sumsSpots,
    layouts,
    hasTrails,
    style,
  }: Plan): string | undefined {
    if (clouds.length === 0) return undefined;
    return [width, height, rows, sumsSpots, hasTrails, style.hasBloom, layouts].join();
  }

  constructor(
    private readonly backend: Backend,
    private readonly pacer: Pacer,
    plan: Plan,
  ) {
    const { width, height, bands } = plan;
    this.bands = bands;
    this.rasteriser = new Rasteriser(backend, pacer, plan);
    if (plan.style.hasBloom) this.bloom = new Bloom(backend, width, height);
    if (plan.sumsSpots) this.sum = backend.createTexture(width, height, 'rgba16float');
  }

  async draw(clouds: readonly PlacedCloud[], { progress, depthOfBand }: GlowOptions): Promise<Light> {
    const { rasteriser, sum, bloom } = this;
    for (const [index, cloud] of clouds.entries()) {
      for (const band of this.bands) {
        await rasteriser.countBand(cloud, band, await depthOfBand?.(band), progress);
        await rasteriser.exposeBand(cloud, band);
      }
      if (sum) await this.addToSum(sum, cloud.exposure, index === 0, clouds.length);
    }
    const light = sum ?? rasteriser.light;
    return {
      light,
      ...(bloom && { halo: bloom.draw(light) }),
      spot: sum ? NO_BLUR : clouds[0].exposure.spot,
    };
  }

  /** The number of markers in each pixel, by the same shaders that draw them. */
  async countHits(
    clouds: readonly PlacedCloud[],
    { progress, depthOfBand }: GlowOptions,
  ): Promise<Uint32Array> {
    const { rasteriser } = this;
    const hits = new Uint32Array(rasteriser.light.width * rasteriser.light.height);
    for (const cloud of clouds.map(forHits)) {
      for (const band of this.bands) {
        await rasteriser.countBand(cloud, band, await depthOfBand?.(band), progress);
        await rasteriser.addHits(cloud, band, hits);
      }
    }
    return hits;
  }

  dispose(): void {
    for (const part of [this.rasteriser, this.bloom, this.sum]) part?.dispose();
  }

  private addToSum(sum: Texture, { spot }: Exposure, isFirst: boolean, clouds: number): Promise<void> {
    const inputs = {
      light: this.rasteriser.light,
      spot,
      share: { brightest: BRIGHTEST_HALF_FLOAT / clouds },
    };
    return this.pacer.run({
      key: addLightShader.id,
      items: sum.height,
      workPerItem: sum.width * spot.reach,
      record: (rows) => this.backend[isFirst ? 'pass' : 'add'](addLightShader, sum, inputs, rows),
    });
  }
}
