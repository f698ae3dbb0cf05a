import exposeShader from '../../wgsl/render/expose.wgsl?pass';
import type { Backend, Counters, PipelineSpec, Resource, Span, Texture } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import type { Cloud } from '../model/cloud.ts';
import { type Exposure, sharesMarkers } from './exposure.ts';
import type { Pacer, Watcher } from './pacer.ts';
import type { PlacedLayer } from './placed-layer.ts';
import type { Plan } from './plan.ts';

/** One cloud in one frame. */
export interface PlacedCloud {
  readonly cloud: Cloud;
  readonly placed: PlacedLayer;
  readonly exposure: Exposure;
}

/**
 * Counts a cloud's markers into pixels, and turns the counts into light, one band at a time. The blur along a
 * row happens inside a band, and the blur down a column after all are done, so bands need no margins.
 */
export class Rasteriser {
  /** Spread along rows only. */
  readonly light: Texture;
  private readonly rows: number;
  /** By whether they are for markers that add to all three. */
  private readonly counters = new Map<boolean, Counters>();

  static pipelines({ clouds, depthUse }: Plan): PipelineSpec[] {
    const counting = clouds.map(
      (cloud): PipelineSpec => [chooseShader(cloud, depthUse === 'read'), 'counters'],
    );
    return [...counting, [exposeShader, 'rgba16float']];
  }

  constructor(
    private readonly backend: Backend,
    private readonly pacer: Pacer,
    { clouds, width, height, rows }: Plan,
  ) {
    this.rows = rows;
    for (const isShared of new Set(clouds.map(sharesMarkers)))
      this.counters.set(isShared, backend.createCounters(width, rows, isShared));
    this.light = backend.createTexture(width, height, 'rgba16float');
  }

  /** Markers behind `depth` are left out. */
  async drawBand(
    subject: PlacedCloud,
    band: Span,
    depth: Resource | undefined,
    watch: Watcher,
  ): Promise<void> {
    const { cloud, placed } = subject;
    const { echoes, echoWeight, unit, gain, spot } = subject.exposure;
    const { backend, light, rows } = this;
    const counters = this.countersFor(cloud);
    const shader = chooseShader(cloud, depth !== undefined);
    const top = band.first;
    const inputs = {
      ...placed.inputs(shader),
      ...(depth && { depth }),
      cloud: {
        ...placed.lens,
        width: light.width,
        top,
        bottom: top + band.count,
        rows,
        trail: cloud.trail,
        echoWeight,
      },
    };
    counters.clear();
    await this.pacer.run(
      {
        // Trails cost more for each unit of work, so they are measured apart.
        key: `${shader.id} ${echoes > 1}`,
        items: cloud.count,
        workPerItem: echoes,
        record: (markers) => counters.add(shader, inputs, { ...markers, echoes, unit }),
      },
      watch,
    );
    await this.pacer.run({
      key: exposeShader.id,
      items: band.count,
      workPerItem: light.width * spot.reach,
      record({ first, count }) {
        const exposing = { counters: counters.resolve(), exposure: { gain, top, width: light.width }, spot };
        backend.pass(exposeShader, light, exposing, { first: top + first, count });
      },
    });
  }

  /** Adds to `hits` the markers in each pixel of the band that was drawn last, which must be of this cloud. */
  async addHits({ cloud, exposure: { unit } }: PlacedCloud, band: Span, hits: Uint32Array): Promise<void> {
    const sums = await this.countersFor(cloud).read();
    const { width } = this.light;
    // Weights leave parts of markers. Each is carried to the next lit pixel, so that the total is right.
    let carried = unit >> 1;
    for (let pixel = 0; pixel < band.count * width; pixel++) {
      const sum = sums[pixel] + carried;
      hits[band.first * width + pixel] += Math.floor(sum / unit);
      carried = sum % unit;
    }
  }

  dispose(): void {
    for (const resource of [...this.counters.values(), this.light]) resource.dispose();
  }

  private countersFor(cloud: Cloud): Counters {
    return this.counters.get(sharesMarkers(cloud)) as Counters;
  }
}

function chooseShader(cloud: Cloud, isOccluded: boolean): Shader {
  const { shared, single, sharedOccluded, singleOccluded } = cloud.shader;
  if (sharesMarkers(cloud)) return isOccluded ? sharedOccluded : shared;
  return isOccluded ? singleOccluded : single;
}
