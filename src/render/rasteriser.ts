import exposeInk from '../../wgsl/render/expose.wgsl?INK&pass';
import exposeLight from '../../wgsl/render/expose.wgsl?pass';
import type {
  Backend,
  CounterLayout,
  Counters,
  Inputs,
  PipelineSpec,
  Resource,
  Span,
  Texture,
} from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import type { Cloud } from '../model/cloud.ts';
import type { Pacer, Watcher } from './pacer.ts';
import type { PlacedCloud } from './placed-cloud.ts';
import type { Plan } from './plan.ts';
import type { Progress } from './progress.ts';
import { type Sampling, sampleMarkers } from './sampling.ts';
import { Trails } from './trails.ts';

/**
 * Counts a cloud's markers into pixels, and turns the counts into light, one band at a time. The blur along a
 * row happens inside a band, and the blur down a column after all are done, so bands need no margins.
 */
export class Rasteriser {
  /** Spread along rows only. */
  readonly light: Texture;
  private readonly rows: number;
  private readonly expose: Shader;
  private readonly counters = new Map<CounterLayout, Counters>();
  private readonly trails?: Trails;

  static pipelines({ clouds, depthUse, style }: Plan): PipelineSpec[] {
    const isOccluded = depthUse === 'read';
    const counting = clouds.flatMap((cloud): PipelineSpec[] => [
      [chooseShader(cloud, sampleMarkers(cloud, style), isOccluded), 'counters'],
      ...(cloud.trail > 0 ? Trails.pipelines(cloud, isOccluded) : []),
    ]);
    return [...counting, [style.isInk ? exposeInk : exposeLight, 'rgba16float']];
  }

  /** The work of one band of one cloud. */
  static work({ exposure }: PlacedCloud): number {
    return exposure.markers * exposure.samples + Trails.work(exposure);
  }

  constructor(
    private readonly backend: Backend,
    private readonly pacer: Pacer,
    { layouts, hasTrails, width, height, rows, style }: Plan,
  ) {
    this.rows = rows;
    this.expose = style.isInk ? exposeInk : exposeLight;
    for (const layout of layouts) this.counters.set(layout, backend.createCounters(width, rows, layout));
    this.light = backend.createTexture(width, height, 'rgba16float');
    if (hasTrails) this.trails = new Trails(backend, pacer);
  }

  /** Markers and trails behind `depth` are left out. */
  async countBand(
    subject: PlacedCloud,
    band: Span,
    depth: Resource | undefined,
    progress: Progress,
  ): Promise<void> {
    const { optics, exposure } = subject;
    const counters = this.countersFor(subject);
    const bounds = {
      width: this.light.width,
      height: this.rows,
      top: band.first,
      bottom: band.first + band.count,
    };
    const inputs = { ...(depth && { depth }), cloud: { ...optics, ...bounds } };
    counters.clear();
    await this.countMarkers(subject, inputs, progress.next(exposure.markers * exposure.samples));
    await this.trails?.draw(subject, counters, inputs, progress.next(Trails.work(exposure)));
  }

  /** Turns the band that was counted last, which must be of this cloud, into light. */
  exposeBand(subject: PlacedCloud, band: Span): Promise<void> {
    const { backend, light, expose } = this;
    const { gain, spot } = subject.exposure;
    const counters = this.countersFor(subject);
    const exposure = { gain, primaries: subject.primaries, top: band.first, width: light.width };
    return this.pacer.run({
      key: expose.id,
      items: band.count,
      workPerItem: light.width * spot.reach,
      record({ first, count }) {
        const rows = { first: band.first + first, count };
        backend.pass(expose, light, { counters: counters.resolve(), exposure, spot }, rows);
      },
    });
  }

  /** Adds to `hits` the markers in each pixel of the band that was counted last, which must be of this cloud. */
  async addHits(subject: PlacedCloud, band: Span, hits: Uint32Array): Promise<void> {
    const sums = await this.countersFor(subject).read();
    const { unit } = subject.exposure;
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
    for (const resource of [...this.counters.values(), this.light, this.trails]) resource?.dispose();
  }

  private countMarkers(subject: PlacedCloud, inputs: Inputs, watch: Watcher): Promise<void> {
    const { cloud, placed, exposure, optics } = subject;
    const { markers, samples, unit } = exposure;
    const shader = chooseShader(cloud, exposure, 'depth' in inputs);
    const allInputs = { ...placed.inputs(shader), ...inputs, frame: subject.frameInput };
    const counters = this.countersFor(subject);
    return this.pacer.run(
      {
        // With a shutter no work is shared within a family, so that is measured apart.
        key: `${shader.id} ${optics.shutter !== 0}`,
        items: markers,
        workPerItem: samples,
        record: (batch) => counters.add(shader, allInputs, { ...batch, samples, unit }),
      },
      watch,
    );
  }

  private countersFor({ exposure }: PlacedCloud): Counters {
    return this.counters.get(exposure.layout) as Counters;
  }
}

function chooseShader({ shader }: Cloud, { variant }: Sampling, isOccluded: boolean): Shader {
  return shader[isOccluded ? (`${variant}Occluded` as const) : variant];
}
