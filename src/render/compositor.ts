import type { Backend, Inputs, PipelineSpec, Resource, Span, Texture } from '../gpu/backend.ts';
import { OutOfMemoryError } from '../gpu/errors.ts';
import type { Styled } from '../model/look.ts';
import { allLayers, type Layer, type Picture } from '../model/picture.ts';
import type { Reader } from '../model/readers.ts';
import { readsAnimated, tablesInOrder } from '../model/table.ts';
import { canSaveMemory } from './bands.ts';
import { type DataVersions, dataVersions, isSameData } from './data-versions.ts';
import { finishing } from './finish.ts';
import { type Frame, isSameSize, limitSize, type Size } from './frame.ts';
import { Glow, type GlowOptions } from './glow.ts';
import { Pacer, type Watcher } from './pacer.ts';
import { type PlacedCloud, placeCloud } from './placed-cloud.ts';
import { PlacedLayer } from './placed-layer.ts';
import { type Plan, planPicture } from './plan.ts';
import { Progress } from './progress.ts';
import { Rasteriser } from './rasteriser.ts';
import type { RecordRange, Records } from './readback.ts';
import { styleFor } from './sampling.ts';
import type { Solids } from './solids.ts';
import { paced, type Steps } from './steps.ts';
import { TableStore } from './tables.ts';

/** The share of the halo that is added at a bloom of 1. */
const FULL_HALO = 0.9;

/** What the GPU's resources depend on. */
export interface Setup extends Styled {
  readonly picture: Picture;
  readonly size: Size;
  readonly data?: DataVersions;
  /** How many times an export draws each marker. */
  readonly samples?: number;
}

type Prepared = Setup & { readonly data: DataVersions };

export interface DrawOptions {
  /** An `rgba8unorm` texture to draw to, in place of the screen. */
  readonly target?: Texture;
  readonly watch?: Watcher;
}

/** What a plan draws to. */
interface Targets {
  readonly plan: Plan;
  readonly solids?: Solids;
  readonly glow?: Glow;
}

interface FrameInProgress extends Required<GlowOptions> {
  readonly clouds: readonly PlacedCloud[];
  /** The whole picture, once every band is drawn. */
  solidColour(): Texture | undefined;
}

/** Holds what one picture needs on one back end, and records its frames. One call runs at a time. */
export class Compositor {
  readonly pacer: Pacer;
  /** Undefined while tables are being built, and after that has failed. */
  prepared?: Prepared;
  private readonly tables: TableStore;
  private targets?: Targets;
  private pipelines: readonly PipelineSpec[] = [];
  /** The frame that the animated tables hold. */
  private animatedFor?: Frame;
  private isShortOfMemory = false;

  static async on(backend: Backend): Promise<Compositor> {
    const compositor = new Compositor(backend);
    await compositor.pacer.calibrate();
    return compositor;
  }

  private constructor(readonly backend: Backend) {
    this.pacer = new Pacer(() => backend.submit());
    backend.onFlush = (finished) => this.pacer.track(finished);
    this.tables = new TableStore(backend, this.pacer);
  }

  /** The setup that is prepared. Its size is scaled down if the device cannot have the size that was asked for. */
  get setup(): Prepared {
    if (!this.prepared) throw new Error('No picture is prepared.');
    return this.prepared;
  }

  /**
   * Compiles, allocates and builds all that a picture needs, and only then frees the rest. So after a failure
   * the last picture can be prepared again with no new memory. Resolves to whether any table was built.
   */
  async prepare(setup: Setup): Promise<boolean> {
    const { picture, look, colours, background, samples } = setup;
    const size = limitSize(setup.size, this.backend.maxTextureSize);
    const data = dataVersions([picture], setup.data);
    const { prepared } = this;
    const isSameStyle =
      prepared?.look === look && prepared.background === background && prepared.samples === samples;
    if (
      isSameStyle &&
      prepared.picture === picture &&
      isSameSize(prepared.size, size) &&
      isSameData(data, prepared.data)
    ) {
      return false;
    }
    try {
      return await this.replace({ picture, look, colours, background, samples, size, data });
    } catch (error) {
      const canRetry = !this.isShortOfMemory && samples === undefined && canSaveMemory(size);
      if (!(error instanceof OutOfMemoryError && canRetry)) throw error;
      this.isShortOfMemory = true;
      return await this.prepare(setup);
    } finally {
      this.backend.evictPipelines(this.pipelines);
    }
  }

  /** Resolves when the whole frame is queued, with a promise for the GPU finishing it. */
  async draw(frame: Frame, options: DrawOptions = {}): Promise<{ finished: Promise<void> }> {
    const { target } = options;
    const { plan } = this.targets as Targets;
    if (target) await Promise.all(plan.finish.map((shader) => this.backend.compile(shader, target.format)));
    await paced(this.record(frame, options));
    return { finished: this.pacer.submit() };
  }

  /** Records the commands of a frame. The last commands are left for the caller to submit. */
  *record(frame: Frame, { target, watch }: DrawOptions = {}): Steps {
    const { plan, glow } = this.targets as Targets;
    const { clouds, progress, depthOfBand, solidColour } = yield* this.begin(frame, watch);
    // Clouds that read the depth have each band of solids drawn just before they need it.
    const readsDepth = plan.depthUse === 'read';
    if (!readsDepth) for (const band of plan.bands) yield* depthOfBand(band);
    const light = glow && (yield* glow.draw(clouds, { progress, ...(readsDepth && { depthOfBand }) }));

    yield* this.finish(frame, light, solidColour(), target);
  }

  /** Like `draw`, but it waits for the GPU, and rejects if any of the frame's commands failed. */
  async drawAndWait(frame: Frame, options?: DrawOptions): Promise<void> {
    const { finished } = await this.draw(frame, options);
    await finished;
    await this.backend.check();
  }

  /** The number of markers in each pixel of a frame that has a cloud. The screen is left as it is. */
  async countHits(frame: Frame, watch?: Watcher): Promise<Uint32Array> {
    const { plan, glow } = this.targets as Targets;
    const { clouds, progress, depthOfBand } = await paced(this.begin(frame, watch));
    return (glow as Glow).countHits(clouds, { progress, ...(plan.depthUse === 'read' && { depthOfBand }) });
  }

  /** Runs a reader with the inputs of one of the frame's layers, plus any of the renderer's `own` inputs. */
  async read(
    frame: Frame,
    reader: Reader,
    range: RecordRange,
    layer: Layer = frame.picture,
    own?: Inputs,
  ): Promise<Records> {
    const { readRecords } = await import('./read-records.ts');
    if (readsAnimated(reader.shader, layer.tables)) await paced(this.animateTables(frame));
    return readRecords(
      this.backend,
      reader,
      { ...this.place(layer, frame).inputs(reader.shader), ...own },
      range,
    );
  }

  /** Places a frame's layers, and waits for room on the GPU. */
  private *begin(frame: Frame, watch: Watcher = () => {}): Steps<FrameInProgress> {
    const { plan, solids } = this.targets as Targets;
    const layers = allLayers(frame.picture).map((layer) => this.place(layer, frame));
    const clouds = layers.flatMap((placed) => {
      const { cloud } = placed.layer;
      return cloud ? [placeCloud(cloud, placed, frame, plan.style)] : [];
    });
    const progress = new Progress(totalWork(plan, solids?.work(layers) ?? 0, clouds), async (done) => {
      await watch(done);
      // A read of another moment may have come in between.
      await paced(this.animateTables(frame));
    });
    yield () => this.pacer.room();
    yield* this.animateTables(frame);

    let drawn: { band: Span; colour: Texture; depth?: Resource } | undefined;
    function* depthOfBand(band: Span): Steps<Resource | undefined> {
      if (solids && drawn?.band !== band)
        drawn = { band, ...(yield* solids.drawBand(layers, band, progress)) };
      return drawn?.depth;
    }
    return { clouds, progress, depthOfBand, solidColour: () => drawn?.colour };
  }

  private *animateTables(frame: Frame): Steps {
    if (this.animatedFor === frame) return;
    // After a failure they hold parts of two frames.
    this.animatedFor = undefined;
    yield* this.tables.animate(frame);
    this.animatedFor = frame;
  }

  private async replace(setup: Prepared): Promise<boolean> {
    const { backend, targets: old } = this;
    // An export comes on top of the screen's memory, and on any device.
    const isFrugal = this.isShortOfMemory || setup.samples !== undefined;
    const plan = await planPicture(
      backend,
      setup.picture,
      setup.size,
      styleFor(setup, setup.samples),
      isFrugal,
      old?.plan,
    );
    const tables = tablesInOrder(allLayers(setup.picture));
    const pipelines: PipelineSpec[] = [
      ...plan.finish.map((shader): PipelineSpec => [shader, 'screen']),
      ...(plan.solids?.Solids.pipelines(plan) ?? []),
      ...Glow.pipelines(backend, plan),
      ...TableStore.pipelines(tables),
    ];
    await Promise.all(pipelines.map((pipeline) => backend.compile(...pipeline)));

    const tableChange = this.tables.change(tables, setup.data);
    const next = this.targetsFor(plan);
    let hasBuilt: boolean;
    try {
      const hasAllocated = tableChange.hasAllocated || next.solids !== old?.solids || next.glow !== old?.glow;
      if (hasAllocated) await backend.check();
      // A build writes over outdated tables, so from here on the last picture must be prepared again.
      this.prepared = undefined;
      hasBuilt = await tableChange.build();
    } catch (error) {
      tableChange.cancel();
      disposeUnshared(next, old);
      throw error;
    }

    tableChange.commit();
    disposeUnshared(old, next);
    Object.assign(this, { prepared: setup, targets: next, pipelines, animatedFor: undefined });
    return hasBuilt;
  }

  /** Reuses the current targets where they fit the plan, and allocates the rest. */
  private targetsFor(plan: Plan): Targets {
    const { backend, pacer, targets: old } = this;
    const targets: { -readonly [Part in keyof Targets]: Targets[Part] } = { plan };
    if (plan.solids) {
      targets.solids = old?.solids?.fits(plan) ? old.solids : new plan.solids.Solids(backend, pacer, plan);
    }
    if (Glow.key(plan)) {
      const fits = old && Glow.key(old.plan) === Glow.key(plan);
      targets.glow = fits ? old.glow : new Glow(backend, pacer, plan);
    }
    return targets;
  }

  private place(layer: Layer, frame: Frame): PlacedLayer {
    return new PlacedLayer(layer, frame, this.tables.textures(layer.tables));
  }

  private finish({ background, look }: Frame, light?: Inputs, solids?: Texture, target?: Texture): Steps {
    const { backend, pacer } = this;
    const { plan } = this.targets as Targets;
    const screen = {
      size: [plan.width, plan.height],
      isBottomUp: !target && backend.screenIsBottomUp,
      background: background?.rgba ?? [0, 0, 0, 0],
      hasBackground: background !== undefined,
      haloShare: FULL_HALO * look.bloom,
    };
    return pacer.steps(finishing(backend, plan, { ...light, ...(solids && { solids }), screen }, target));
  }
}

function totalWork({ bands, depthUse }: Plan, solidWork: number, clouds: readonly PlacedCloud[]): number {
  // Only one band's depth is held, so with several bands each cloud has the solids drawn again.
  const solidPasses = depthUse === 'read' && bands.length > 1 ? clouds.length : 1;
  const cloudWork = clouds.reduce((sum, cloud) => sum + Rasteriser.work(cloud), 0);
  return Math.max(bands.length * (solidPasses * solidWork + cloudWork), 1);
}

function disposeUnshared(targets?: Targets, kept?: Targets): void {
  if (targets?.solids !== kept?.solids) targets?.solids?.dispose();
  if (targets?.glow !== kept?.glow) targets?.glow?.dispose();
}
