import showBoth from '../../../wgsl/render/show_both.wgsl?pass';
import showGlow from '../../../wgsl/render/show_glow.wgsl?pass';
import showSolids from '../../../wgsl/render/show_solids.wgsl?pass';
import type { Backend, Inputs, Stage, Texture } from '../../gpu/backend.ts';
import type { Shader } from '../../gpu/shader.ts';
import type { Draw, Picture, Reader } from '../picture.ts';
import { sharesMarkers } from './exposure.ts';
import { Glow } from './glow.ts';
import { Pacer, type Watcher } from './pacer.ts';
import { type Range, readRecords } from './records.ts';
import { inputsOf, type Shot, type Size } from './shot.ts';
import { Tables } from './tables.ts';

export interface DrawOptions {
  /** An `rgba8unorm` texture to draw to, in place of the screen. */
  readonly target?: Texture;
  readonly watch?: Watcher;
  /** Receives the number of markers in each pixel. */
  readonly hits?: Uint32Array;
}

/**
 * A triangle can cover many pixels, so a vertex counts as this many markers. That also keeps a draw under
 * the 10 million vertices past which Firefox on macOS drops it.
 */
const WORK_PER_VERTEX = 8;

/** The engine's core: it draws shots on a back end, and touches no DOM. One call runs at a time. */
export class Renderer {
  readonly pacer: Pacer;
  private readonly tables: Tables;
  private glow?: Glow;
  private stage?: Stage;
  private width = 0;
  private height = 0;

  static async on(backend: Backend): Promise<Renderer> {
    const renderer = new Renderer(backend);
    await renderer.pacer.calibrate();
    return renderer;
  }

  private constructor(readonly backend: Backend) {
    this.pacer = new Pacer(() => backend.submit());
    this.tables = new Tables(backend, this.pacer);
  }

  /**
   * Compiles, allocates and builds all that the picture needs and frees the rest, or fails and changes
   * nothing. Resolves to whether any geometry was built.
   */
  async prepare(
    picture: Picture,
    { width, height }: Size,
    output: 'screen' | 'rgba8unorm',
  ): Promise<boolean> {
    const { backend } = this;
    const { cloud, draws, tables = {} } = picture;
    await Promise.all([
      backend.compile(finishOf(picture), output),
      this.tables.compile(tables),
      cloud && Glow.compile(backend, cloud),
      ...(draws ?? []).map(({ shader, surface }) => backend.compile(shader, surface)),
    ]);

    // What is replaced is freed last, so that it still works if memory runs out.
    const isResized = width !== this.width || height !== this.height;
    const shares = cloud !== undefined && sharesMarkers(cloud);
    const keptGlow = isResized || shares !== this.glow?.sharesMarkers ? undefined : this.glow;
    const glow = cloud && (keptGlow ?? new Glow(backend, this.pacer, width, height, shares));
    const isFlat = draws?.[0]?.surface === 'sprite';
    const keptStage = isResized || isFlat !== this.stage?.isFlat ? undefined : this.stage;
    const stage = draws && (keptStage ?? backend.createStage(width, height, isFlat));
    const plan = this.tables.plan(tables);
    const held = new Set([this.glow, this.stage, glow, stage]);
    try {
      await backend.checkAllocations();
      Object.assign(this, { glow, stage, width, height });
    } catch (error) {
      plan.cancel();
      throw error;
    } finally {
      for (const part of held) if (part !== this.glow && part !== this.stage) part?.dispose();
    }
    return plan.build();
  }

  /** Resolves when the whole frame is queued, with a promise for the GPU finishing it. */
  async draw(
    shot: Shot,
    { target, watch = () => {}, hits }: DrawOptions = {},
  ): Promise<{ finished: Promise<void> }> {
    const { backend, glow, stage, width, height } = this;
    const { cloud, draws } = shot.picture;
    await this.pacer.room();
    let inputs = this.inputsFor(shot);
    if (draws && stage) inputs = { ...inputs, solids: await this.drawSolids(stage, draws, inputs, watch) };
    if (cloud && glow) inputs = { ...inputs, ...(await glow.draw(cloud, shot, inputs, watch, hits)) };

    inputs = {
      ...inputs,
      screen: { size: [width, height], isBottomUp: !target && backend.screenIsBottomUp },
    };
    const finish = finishOf(shot.picture);
    await this.pacer.run({
      key: finish.label,
      // A canvas is shown as soon as the task ends, so this pass cannot be cut.
      items: 1,
      workPerItem: width * height,
      record: () =>
        target ? backend.pass(finish, target, inputs) : backend.present(finish, width, height, inputs),
    });
    return { finished: this.pacer.submit() };
  }

  /** The markers in each pixel of a shot, if it was the last one drawn and took only one tile. */
  async hitsOf(shot: Shot): Promise<Uint32Array | undefined> {
    return this.glow?.hitsOf(shot);
  }

  read(shot: Shot, reader: Reader, range: Range): Promise<Float32Array | Uint32Array> {
    return readRecords(this.backend, reader, this.inputsFor(shot), range);
  }

  private inputsFor(shot: Shot): Inputs {
    return { ...inputsOf(shot), ...this.tables.inputs };
  }

  private async drawSolids(
    stage: Stage,
    draws: readonly Draw[],
    inputs: Inputs,
    watch: Watcher,
  ): Promise<Texture> {
    const allVertices = draws.reduce((sum, { items, vertices }) => sum + items * vertices, 0);
    let verticesDone = 0;
    stage.clear();
    for (const { shader, surface, items, vertices, uniforms } of draws) {
      await this.pacer.run(
        {
          key: shader.label,
          items,
          workPerItem: vertices * WORK_PER_VERTEX,
          record: ({ first, count }) =>
            stage.draw(
              shader,
              surface,
              { ...inputs, ...uniforms, items: { first, vertices } },
              count * vertices,
            ),
        },
        (done) => watch((verticesDone + done * items * vertices) / allVertices),
      );
      verticesDone += items * vertices;
    }
    return stage.resolve();
  }
}

function finishOf({ cloud, draws }: Picture): Shader {
  if (!cloud) return showSolids;
  return draws ? showBoth : showGlow;
}
