import addLightShader from '../../wgsl/render/add_light.wgsl?pass';
import { BRIGHTEST_HALF_FLOAT } from '../../wgsl/render/expose.wgsl?constants';
import type { Backend, Inputs, PipelineSpec, Resource, Span, Texture } from '../gpu/backend.ts';
import { Bloom, bloomShader } from './bloom.ts';
import { type Exposure, sharesMarkers } from './exposure.ts';
import type { Pacer } from './pacer.ts';
import type { Plan } from './plan.ts';
import type { Progress } from './progress.ts';
import { type PlacedCloud, Rasteriser } from './rasteriser.ts';

/** For light whose spots are finished already. */
const NO_BLUR: Exposure['spot'] = { reach: 1, falloff: 0, peak: 1 };

export interface GlowOptions {
  readonly progress: Progress;
  /** Draws the solids of a band, and gives their depth. */
  depthOfBand?(band: Span): Promise<Resource | undefined>;
  /** Receives the number of markers in each pixel. */
  readonly hits?: Uint32Array;
}

/** The inputs of `wgsl/render/tone.wgsl`. */
export type Light = Inputs & Pick<Exposure, 'spot'>;

/** Adds up the light of a picture's clouds, and makes its bloom. */
export class Glow {
  private readonly rasteriser: Rasteriser;
  private readonly bloom: Bloom;
  private readonly bands: readonly Span[];
  /** Only for several clouds. The spots of a single one are finished by the last pass, which is cheaper. */
  private readonly sum?: Texture;

  static pipelines(plan: Plan): PipelineSpec[] {
    if (plan.clouds.length === 0) return [];
    const pipelines: PipelineSpec[] = [...Rasteriser.pipelines(plan), [bloomShader, 'rgba16float']];
    if (plan.clouds.length > 1) pipelines.push([addLightShader, 'rgba16float'], [addLightShader, 'additive']);
    return pipelines;
  }

  /** Plans with the same key can use the same `Glow`. Undefined if there is no cloud. */
  static key({ clouds, width, height, rows }: Plan): string | undefined {
    if (clouds.length === 0) return undefined;
    return [
      width,
      height,
      rows,
      clouds.length > 1,
      clouds.some(sharesMarkers),
      clouds.every(sharesMarkers),
    ].join();
  }

  /** The work of one band of one cloud. */
  static work({ cloud, exposure }: PlacedCloud): number {
    return cloud.count * exposure.echoes;
  }

  constructor(
    private readonly backend: Backend,
    private readonly pacer: Pacer,
    plan: Plan,
  ) {
    const { width, height, clouds, bands } = plan;
    this.bands = bands;
    this.rasteriser = new Rasteriser(backend, pacer, plan);
    this.bloom = new Bloom(backend, width, height);
    if (clouds.length > 1) this.sum = backend.createTexture(width, height, 'rgba16float');
  }

  async draw(clouds: readonly PlacedCloud[], { progress, depthOfBand, hits }: GlowOptions): Promise<Light> {
    const { rasteriser, sum } = this;
    for (const [index, cloud] of clouds.entries()) {
      for (const band of this.bands) {
        const depth = await depthOfBand?.(band);
        await rasteriser.drawBand(cloud, band, depth, progress.next(Glow.work(cloud)));
        if (hits) await rasteriser.addHits(cloud, band, hits);
      }
      if (sum) await this.addToSum(sum, cloud.exposure, index === 0, clouds.length);
    }
    const light = sum ?? rasteriser.light;
    return { light, halo: this.bloom.draw(light), spot: sum ? NO_BLUR : clouds[0].exposure.spot };
  }

  /** The markers in each pixel of the clouds that were drawn last, if the counters still hold them all. */
  async lastHits(clouds: readonly PlacedCloud[]): Promise<Uint32Array | undefined> {
    if (clouds.length > 1 || this.bands.length > 1) return undefined;
    const { width, height } = this.rasteriser.light;
    const hits = new Uint32Array(width * height);
    await this.rasteriser.addHits(clouds[0], this.bands[0], hits);
    return hits;
  }

  dispose(): void {
    this.rasteriser.dispose();
    this.bloom.dispose();
    this.sum?.dispose();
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
