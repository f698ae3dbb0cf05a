import linearOutputShader from '../../wgsl/render/linear_output.wgsl?pass';
import type { Inputs, Texture } from '../gpu/backend.ts';
import type { GuestBackend, TextureHandle } from '../gpu/guest.ts';
import { Data } from '../model/data.ts';
import { allLayers, type Picture, type Touch } from '../model/picture.ts';
import { isAnimated, tablesInOrder } from '../model/table.ts';
import type { Compositor, Setup } from './compositor.ts';
import { Emitter } from './emitter.ts';
import { createFrame, type Frame, isSameSize, type Size } from './frame.ts';
import { copyRange, type RecordRange, type Records, sliceRange } from './readback.ts';
import type { Renderer } from './renderer.ts';
import { atOnce } from './steps.ts';

export interface GuestEvents {
  /** A frame now would differ from the last, apart from its time and camera. */
  outdated: undefined;
  frame: undefined;
  error: Error;
}

/** What the other renderer says about the frame that it is drawing. */
export interface HostFrame {
  readonly camera: number[];
  readonly size: Size;
  /** Whether it blends as linear light, and not as display values. */
  readonly blendsLight: boolean;
  /** Gives its depth at that size, as inputs. */
  drawDepth?(size: Size, backend: GuestBackend): Inputs;
}

/**
 * Draws frames in the middle of another renderer's, on its device or context. That leaves no time to wait, so a frame
 * goes past the renderer's queue, and is of whatever the compositor is prepared for.
 */
export class GuestPresenter extends Emitter<GuestEvents> {
  private compositor?: Compositor;
  private lastSetup?: Setup;
  private lastFrame?: Frame;
  private output?: Texture;
  private touches?: readonly Touch[];
  private nextAnimationFrame?: number;
  private refreshing?: Promise<void>;
  /** The largest size that was asked for in this task, since a mirror or a second view may ask for another. */
  private largest?: Size;
  private refusedSize?: Size;
  /** The number of reads under way whose memory a frame would overwrite. */
  private holds = 0;
  private lastFailure?: string;

  constructor(
    private readonly renderer: Renderer,
    private readonly clock: { readonly time: number; readonly speed: number },
  ) {
    super();
    // Only its owner can bring a lost GPU back.
    renderer.on('outdated', () => this.isLost || this.refreshUnawaited());
    renderer.on('error', (error) => this.report(error));
    renderer.on('halt', (error) => this.report(error));
  }

  get picture(): Picture {
    return this.renderer.picture;
  }

  get disposed(): AbortSignal {
    return this.renderer.disposed;
  }

  get isLost(): boolean {
    return this.compositor?.backend.lost.aborted ?? false;
  }

  /** To be called once the other renderer has its lost context back. */
  recover(): void {
    this.renderer.resume();
    this.refreshUnawaited();
  }

  setTouches(touches: readonly Touch[] | undefined): void {
    this.touches = touches;
    // Each frame advances the touches, so a listener that renders at once would never return.
    this.nextAnimationFrame ??= requestAnimationFrame(() => {
      this.nextAnimationFrame = undefined;
      if (!this.disposed.aborted) this.emit('outdated');
    });
  }

  /** Resolves when frames are of all that was asked of the renderer so far. */
  async refresh(): Promise<void> {
    await this.renderer.inspect(0, async (compositor) => {
      await compositor.backend.compile(linearOutputShader, 'rgba16float');
      if (compositor !== this.compositor)
        Object.assign(this, { compositor, output: undefined, lastFrame: undefined });
      this.lastSetup = compositor.setup;
      this.lastFailure = undefined;
    });
    this.emit('outdated');
  }

  /**
   * Queues a whole frame, and gives the texture that will hold it: `rgba16float`, linear, not premultiplied.
   * While tables are being built or counters read, that still holds the frame before.
   */
  present(host: HostFrame): TextureHandle | undefined {
    const compositor = this.compositor as Compositor;
    const backend = compositor.backend as GuestBackend;
    if (this.isLost) return undefined;
    this.askForSize(host.size);
    // New data for the same picture is written in place, and can be drawn meanwhile.
    const setup =
      compositor.prepared ?? (this.lastSetup?.picture === this.picture ? this.lastSetup : undefined);
    if (setup && this.holds === 0) this.draw(compositor, setup, host);
    return this.output && backend.nativeTexture(this.output);
  }

  /** As the renderer's, but `hits` are those of the last frame drawn. */
  async read(name: string, records?: RecordRange): Promise<Records> {
    const tables = tablesInOrder(allLayers(this.picture));
    const sharesMemory =
      name === 'hits' || tables.some((table) => !(table instanceof Data) && isAnimated(table));
    this.holds += Number(sharesMemory);
    try {
      return await (name === 'hits'
        ? this.readHits(copyRange(records ?? {}))
        : this.renderer.read(name, records));
    } finally {
      this.holds -= Number(sharesMemory);
      if (sharesMemory) this.emit('outdated');
    }
  }

  /** Until the size is in force, frames have the old size and are stretched. */
  askForSize(size: Size): void {
    const { largest } = this;
    if (!largest) queueMicrotask(() => this.resize());
    if (!largest || size.width * size.height > largest.width * largest.height) this.largest = size;
  }

  /** A fault that comes with every frame is reported once. */
  report(error: Error): void {
    if (this.disposed.aborted || error.message === this.lastFailure) return;
    this.lastFailure = error.message;
    this.emit('error', error);
  }

  private draw(compositor: Compositor, setup: Setup, host: HostFrame): void {
    const backend = compositor.backend as GuestBackend;
    const { size } = setup;
    const { time, speed } = this.clock;
    const view = {
      ...setup,
      orbit: this.renderer.orbit,
      outsideCamera: host.camera,
      speed,
      touches: this.touches,
    };
    const frame = { ...createFrame(view, size, time), outsideInputs: host.drawDepth?.(size, backend) };
    backend.withSavedState(() => {
      atOnce(compositor.record(frame));
      const inputs = { finished: backend.screenInput(), blending: { blendsLight: host.blendsLight } };
      backend.pass(linearOutputShader, this.outputFor(backend, size), inputs);
    });
    const finished = compositor.pacer.submit();
    Promise.all([finished, backend.checkStalls || backend.check()]).catch((error: Error) => {
      if (!backend.lost.aborted) this.report(error);
    });
    this.lastFrame = frame;
    this.emit('frame');
  }

  private outputFor(backend: GuestBackend, { width, height }: Size): Texture {
    if (this.output?.width !== width || this.output.height !== height) {
      this.output?.dispose();
      this.output = backend.createTexture(width, height, 'rgba16float');
    }
    return this.output;
  }

  private async readHits(range: RecordRange): Promise<Records> {
    const hits = await this.renderer.inspect(0, async (compositor) => {
      const { picture, size } = compositor.setup;
      (await import('./hits.ts')).checkHasHits(picture);
      const frame = this.lastFrame;
      if (frame?.picture !== picture || !isSameSize(frame.size, size))
        throw new Error(
          'hits are those of the last frame, so render one after a change, and then read them.',
        );
      return compositor.countHits(frame);
    });
    return sliceRange(hits, range);
  }

  private resize(): void {
    const size = this.largest as Size;
    this.largest = undefined;
    if ([this.renderer.size, this.refusedSize].some((known) => known && isSameSize(known, size))) return;
    this.renderer.setSize(size).then(
      () => this.refreshUnawaited(),
      (error: Error) => {
        this.refusedSize = size;
        this.report(error);
        this.refreshUnawaited();
      },
    );
  }

  private refreshUnawaited(): void {
    this.refreshing ??= Promise.resolve().then(() => {
      this.refreshing = undefined;
      return this.refresh().catch((error: Error) => this.report(error));
    });
  }
}
