import { FAMILIES } from '../../wgsl/lib/marker.wgsl?constants';
import { FAMILY_ROWS } from '../../wgsl/render/families.wgsl?constants';
import type {
  Backend,
  Counted,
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
import type { Exposure } from './exposure.ts';
import type { Pacer, Watcher } from './pacer.ts';
import type { PlacedCloud } from './placed-cloud.ts';
import type { Plan } from './plan.ts';
import type { Progress } from './progress.ts';
import { type Sampling, sampleMarkers } from './sampling.ts';
import type { Steps } from './steps.ts';
import type { Trails } from './trails.ts';

/** One band of a frame, with the depth that hides markers and trails there. */
export interface BandInProgress {
  readonly band: Span;
  readonly depth?: Resource;
  readonly progress: Progress;
}

/** Counts a cloud's markers and trails into pixels, one band at a time. */
export class Rasteriser {
  readonly width: number;
  private readonly rows: number;
  private readonly counters = new Map<CounterLayout, Counters>();
  private readonly lines: Plan['lines'];
  private readonly trails?: Trails;
  private readonly families?: Texture;

  static pipelines({ clouds, depthUse, style, tabulatesFamilies, lines }: Plan): PipelineSpec[] {
    const isOccluded = depthUse === 'read';
    return clouds.flatMap((cloud) => {
      const { families } = cloud.shader;
      const pipelines: PipelineSpec[] = [
        [chooseShader(cloud, sampleMarkers(cloud, style), isOccluded), 'counters'],
      ];
      if (families && tabulatesFamilies) pipelines.push([families, 'rgba32uint']);
      if (cloud.curves) pipelines.push([cloud.curves.shader[isOccluded ? 'occluded' : 'plain'], 'lines']);
      return lines && cloud.trail > 0
        ? [...pipelines, ...lines.Trails.pipelines(cloud, isOccluded)]
        : pipelines;
    });
  }

  /** The work of one band of one cloud. */
  static work({ exposure, curves }: PlacedCloud): number {
    return exposure.markers * exposure.samples + trailWork(exposure) + (curves?.work ?? 0);
  }

  constructor(
    private readonly backend: Backend,
    private readonly pacer: Pacer,
    { layouts, hasTrails, tabulatesFamilies, width, rows, lines }: Plan,
  ) {
    this.rows = rows;
    this.width = width;
    for (const layout of layouts) this.counters.set(layout, backend.createCounters(width, rows, layout));
    this.lines = lines;
    if (lines && hasTrails) this.trails = new lines.Trails(backend, pacer);
    if (tabulatesFamilies) this.families = backend.createTexture(FAMILIES, FAMILY_ROWS, 'rgba32uint');
  }

  *countLight(placedCloud: PlacedCloud, { band, depth, progress }: BandInProgress): Steps<Counted> {
    const { exposure } = placedCloud;
    const counters = this.countersFor(placedCloud);
    const inputs = this.bandInputs(placedCloud, band, depth);
    yield* this.countMarkers(placedCloud, inputs, progress.next(exposure.markers * exposure.samples));
    if (this.trails)
      yield* this.trails.draw(placedCloud, counters, inputs, progress.next(trailWork(exposure)));
    const { curves } = placedCloud;
    if (curves && this.lines)
      yield* this.pacer.steps(
        this.lines.drawingCurves(this.backend, placedCloud, curves, counters, inputs),
        progress.next(curves.work),
      );
    return counters.resolve();
  }

  dispose(): void {
    for (const resource of [...this.counters.values(), this.trails, this.families]) resource?.dispose();
  }

  bandInputs({ optics }: PlacedCloud, { first, count }: Span, depth?: Resource): Inputs {
    const cloud = { ...optics, width: this.width, height: this.rows, top: first, bottom: first + count };
    return { ...(depth && { depth }), cloud };
  }

  /** `exactRun` is as in `Counters.clear`, and `folding` is the factor by which its extra folds raise the work. */
  *countMarkers(
    placedCloud: PlacedCloud,
    inputs: Inputs,
    watch: Watcher,
    { exactRun, folding = 1 }: { exactRun?: number; folding?: number } = {},
  ): Steps {
    const { cloud, placed, exposure, optics } = placedCloud;
    const { markers: total, samples, unit } = exposure;
    const shader = chooseShader(cloud, exposure, 'depth' in inputs);
    const { families } = this;
    const allInputs = {
      ...placed.inputs(shader),
      ...inputs,
      ...(families && { families }),
      frame: placedCloud.frameInput,
    };
    if (families && cloud.shader.families) yield* this.tabulate(cloud.shader.families, families, allInputs);

    const counters = this.countersFor(placedCloud);
    counters.clear(exactRun);
    yield* this.pacer.steps(
      {
        // With a shutter no work is shared within a family, so that is measured apart.
        key: `${shader.id} ${optics.shutter !== 0}`,
        items: total,
        workPerItem: samples * folding,
        record: (batch) => counters.add(shader, allInputs, { ...batch, total, samples, unit }),
      },
      watch,
    );
  }

  private *tabulate(kernel: Shader, table: Texture, inputs: Inputs): Steps {
    yield* this.pacer.steps({
      key: kernel.id,
      items: table.height,
      workPerItem: table.width,
      record: (rows) => this.backend.kernel(kernel, table, inputs, rows),
    });
  }

  countersFor({ exposure }: PlacedCloud): Counters {
    return this.counters.get(exposure.layout) as Counters;
  }
}

function trailWork({ trails }: Exposure): number {
  return trails ? trails.count * trails.workEach : 0;
}

function chooseShader({ shader }: Cloud, { variant }: Sampling, isOccluded: boolean): Shader {
  return shader[isOccluded ? (`${variant}Occluded` as const) : variant];
}
