import showBoth from '../../wgsl/render/show_both.wgsl?pass';
import showGlow from '../../wgsl/render/show_glow.wgsl?pass';
import showSolids from '../../wgsl/render/show_solids.wgsl?pass';
import type { Backend, Inputs, Texture } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import type { Picture, Reader } from '../model/picture.ts';
import { sharesMarkers } from './exposure.ts';
import { type Frame, frameInputs, type Size } from './frame.ts';
import { Glow } from './glow.ts';
import { Pacer, type Watcher } from './pacer.ts';
import { type Range, readRecords } from './readback.ts';
import { Solids } from './solids.ts';
import { Tables } from './tables.ts';

export interface DrawOptions {
  /** An `rgba8unorm` texture to draw to, in place of the screen. */
  readonly target?: Texture;
  readonly watch?: Watcher;
  /** Receives the number of markers in each pixel. */
  readonly hits?: Uint32Array;
}

/** The engine's core: it draws shots on a back end, and touches no DOM. One call runs at a time. */
export class Compositor {
  readonly pacer: Pacer;
  private readonly tables: Tables;
  private glow?: Glow;
  private solids?: Solids;
  private width = 0;
  private height = 0;

  static async on(backend: Backend): Promise<Compositor> {
    const renderer = new Compositor(backend);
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
      draws && Solids.compile(backend, draws, width, height),
    ]);

    // What is replaced is freed last, so that it still works if memory runs out.
    const isResized = width !== this.width || height !== this.height;
    const shares = cloud !== undefined && sharesMarkers(cloud);
    const keptGlow = isResized || shares !== this.glow?.sharesMarkers ? undefined : this.glow;
    const glow = cloud && (keptGlow ?? new Glow(backend, this.pacer, width, height, shares));
    const isFlat = draws?.[0]?.surface === 'sprite';
    const keptSolids = isResized || isFlat !== this.solids?.isFlat ? undefined : this.solids;
    const solids = draws && (keptSolids ?? new Solids(backend, this.pacer, width, height, isFlat));
    const plan = this.tables.plan(tables);
    const held = new Set([this.glow, this.solids, glow, solids]);
    try {
      await backend.checkAllocations();
      Object.assign(this, { glow, solids, width, height });
    } catch (error) {
      plan.cancel();
      throw error;
    } finally {
      for (const part of held) if (part !== this.glow && part !== this.solids) part?.dispose();
    }
    return plan.build();
  }

  /** Resolves when the whole frame is queued, with a promise for the GPU finishing it. */
  async draw(
    frame: Frame,
    { target, watch = () => {}, hits }: DrawOptions = {},
  ): Promise<{ finished: Promise<void> }> {
    const { backend, glow, solids, width, height } = this;
    const { cloud, draws } = frame.picture;
    await this.pacer.room();
    let inputs = this.inputsFor(frame);
    if (draws && solids) inputs = { ...inputs, solids: await solids.draw(draws, inputs, watch) };
    const light = cloud && (await glow?.draw(cloud, frame, inputs, watch, hits));
    inputs = { ...inputs, ...light };

    const { background } = frame;
    const screen = {
      size: [width, height],
      isBottomUp: !target && backend.screenIsBottomUp,
      background: background ?? [0, 0, 0, 0],
      hasBackground: background !== undefined,
    };
    const finish = finishOf(frame.picture);
    const taps = light?.spot.reach ?? 1;
    await this.pacer.run({
      key: finish.label,
      // A canvas is shown as soon as the task ends, so a pass to it cannot be cut.
      items: target ? height : 1,
      workPerItem: taps * (target ? width : width * height),
      record(rows) {
        if (target) backend.pass(finish, target, { ...inputs, screen }, rows);
        else backend.present(finish, width, height, { ...inputs, screen });
      },
    });
    return { finished: this.pacer.submit() };
  }

  /** The markers in each pixel of a frame, if it was the last one drawn and took only one tile. */
  async hitsOf(frame: Frame): Promise<Uint32Array | undefined> {
    return this.glow?.hitsOf(frame);
  }

  read(frame: Frame, reader: Reader, range: Range): Promise<Float32Array | Uint32Array> {
    return readRecords(this.backend, reader, this.inputsFor(frame), range);
  }

  private inputsFor(frame: Frame): Inputs {
    return { ...frameInputs(frame), ...this.tables.inputs };
  }
}

function finishOf({ cloud, draws }: Picture): Shader {
  if (!cloud) return showSolids;
  return draws ? showBoth : showGlow;
}
