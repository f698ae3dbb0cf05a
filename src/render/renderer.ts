import type { BackendKind, Canvas } from '../gpu/backend.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../io/export/formats.ts';
import type { ExportOptions } from '../io/export/options.ts';
import type { Camera } from '../model/camera.ts';
import type { Details } from '../model/details.ts';
import { changeLook, checkBackground, type Look } from '../model/look.ts';
import { mapValues } from '../model/map-values.ts';
import { checkOrbit, type Orbit } from '../model/orbit.ts';
import { checkOutsideCamera, type OutsideCamera } from '../model/outside-camera.ts';
import type { ParseColour } from '../model/palette.ts';
import { checkValue, choice, type Schema, type Values } from '../model/params.ts';
import { countFacts, type Picture } from '../model/picture.ts';
import type { Scene } from '../model/scene.ts';
import { TIME } from '../model/time.ts';
import { BACKEND, type BackendChoice, type Connection, connect, type OpenBackend } from './connection.ts';
import type { ContextUser } from './context-user.ts';
import { dataVersions } from './data-versions.ts';
import { DataWatcher } from './data-watcher.ts';
import { Device, type DeviceInfo } from './device.ts';
import { DeviceQueue } from './device-queue.ts';
import { Emitter } from './emitter.ts';
import { checkSize, createFrame, type Frame, frameSight, type Size } from './frame.ts';
import type { Timings } from './frame-timer.ts';
import { Presenter } from './presenter.ts';
import { copyRange, type RecordRange, type Records } from './readback.ts';
import { SceneState } from './scene-state.ts';
import { type Inspection, type LiveFrame, Scheduler } from './scheduler.ts';
import type { Startup } from './startup.ts';
import {
  type Change,
  describeContent,
  moveCamera,
  preparePicture,
  type State,
  setParams,
  showContent,
} from './state.ts';

export interface RendererEvents {
  /** The scene, a parameter, the look, the size, the camera or the back end changed. */
  change: undefined;
  /** Data was updated or the device was lost, so the last frame wants drawing again. */
  outdated: undefined;
  /** A frame was queued, and `camera` is now its camera. */
  frame: undefined;
  /** The share of a slow frame that is done. 1 ends it. */
  progress: number;
  /** A failure that no call was waiting for. */
  error: Error;
  /** The GPU failed for good, or too often. The renderer waits for `set`, `show` or `renderAt`. */
  halt: Error;
  /** Whether it is left waiting, since the page has reached the browser's cap on WebGL2 contexts. */
  capped: boolean;
}

export interface Stats extends Timings {
  readonly gpuBytes: number;
  readonly builds: number;
}

/** Draws a scene when asked to. It touches no DOM. Calls take effect in the order in which they are made. */
export class Renderer<S extends Schema = Schema> extends Emitter<RendererEvents> {
  /** @internal */
  readonly gpu: Device;
  /** @internal */
  readonly queue: DeviceQueue;
  private readonly state: SceneState;
  private readonly presenter: Presenter;
  private readonly scheduler: Scheduler;
  private readonly clock: Startup['clock'];
  private readonly parseColour: ParseColour;
  private readonly disposal = new AbortController();
  private readonly dataWatcher = new DataWatcher(
    () => this.emit('outdated'),
    () => this.requestUnawaited(setParams({})),
  );

  /** @internal */
  static async start<S extends Schema>(startup: Startup): Promise<Renderer<S>> {
    // No function here may refer to the first state, or its data would be held for the renderer's whole life.
    const { backend, signal, joinPool, open: openBackend } = startup;
    let { state } = startup;
    let renderer: Renderer<S> | undefined;
    let user: ContextUser | undefined;
    const open: OpenBackend = async (kind) => {
      if (kind === 'webgpu' || !joinPool) return openBackend(kind);
      user ??= await joinPool(() => renderer as Renderer | undefined);
      return user.open(() => openBackend(kind));
    };
    try {
      signal?.throwIfAborted();
      if (state.picture.isProvisional) state = { ...state, picture: await preparePicture(state) };
      renderer = new Renderer<S>({ ...startup, state, open }, await connect(open, backend));
      signal?.throwIfAborted();
      const { gpu, state: sceneState } = renderer;
      if (!startup.shrinksToFit) checkSize(state.size, gpu.backend.maxTextureSize);
      renderer.disposeOnAbort(signal);
      // A halt rejects this call, so this listener keeps it out of the console.
      const stopListening = renderer.on('halt', () => {});
      await renderer.scheduler.enqueue('exclusive', () => gpu.prepare(sceneState.inForce));
      stopListening();
      signal?.throwIfAborted();
      return renderer;
    } catch (error) {
      renderer?.dispose();
      throw signal?.aborted ? signal.reason : error;
    }
  }

  private constructor({ state, open, backend, clock, parseColour }: Startup, connection: Connection) {
    super();
    this.clock = clock;
    this.parseColour = parseColour;
    this.gpu = new Device(open, backend, connection, {
      lost: () => this.emit('outdated'),
      replaced: () => this.emit('change'),
      halted: (error) => this.emit('halt', error),
    });
    const queue = new DeviceQueue(this.gpu, this.disposed);
    this.queue = queue;
    this.state = new SceneState(
      state,
      {
        enqueue: (job) => queue.run('exclusive', job),
        // Built at the live resolution, or each step of a dragged slider would allocate twice. A new size is tried in full.
        build: (next) =>
          this.gpu.prepare(next.size === this.state.inForce.size ? this.scheduler.atLiveSize(next) : next),
        isLost: () => this.gpu.isLost,
      },
      () => this.noteChange(),
    );
    this.presenter = new Presenter(this.gpu, queue, {
      progress: (done) => this.emit('progress', done),
      queued: () => this.emit('frame'),
    });
    this.scheduler = new Scheduler(this.gpu, queue, this.state, this.presenter);
    this.dataWatcher.watch(state.picture);
  }

  get backend(): BackendKind {
    return this.gpu.backend.kind;
  }

  get device(): DeviceInfo {
    return this.gpu.info;
  }

  /** What frames are drawn to, if that is a canvas. */
  get canvas(): Canvas | undefined {
    return this.gpu.backend.canvas;
  }

  /** The last frame, on WebGPU without a canvas: `rgba8unorm`, premultiplied. A new size gives a new texture. */
  get texture(): GPUTexture | undefined {
    return this.gpu.backend.screenTexture;
  }

  get scene(): Scene {
    return this.state.wanted.scene;
  }

  get params(): Values<S> {
    return this.state.wanted.params as Values<S>;
  }

  get look(): Look {
    return this.state.wanted.look;
  }

  /** A CSS colour, or `transparent`. `null` is a night sky. */
  get background(): string | null {
    return this.state.wanted.background?.css ?? null;
  }

  set background(css: string | null) {
    const background = checkBackground(css, this.parseColour);
    this.requestUnawaited((state) => ({ ...state, background }));
  }

  get size(): Size {
    return this.state.wanted.size;
  }

  /** Counts of what the scene holds, such as markers or triangles. */
  get facts(): Readonly<Record<string, number>> {
    const { picture } = this;
    return { ...countFacts(picture), ...(picture.factsAt && this.factsOfFrame(picture)) };
  }

  /** Whatever else the scene tells about itself. */
  get details(): Details {
    return this.picture.details ?? {};
  }

  /** The camera of the last frame. */
  get camera(): Camera {
    return this.lastFrame.camera;
  }

  get orbit(): Orbit {
    return this.state.wanted.orbit;
  }

  set orbit(orbit: Orbit) {
    this.requestUnawaited(moveCamera(checkOrbit(orbit, this.scene.cameraRules?.limits)));
  }

  /** The instant that `read` and `export` are of. */
  get time(): number {
    return this.clock.time;
  }

  set time(seconds: number) {
    this.clock.time = checkValue('time', TIME, seconds);
    this.invalidate();
  }

  get stats(): Stats {
    return {
      ...this.presenter.timer.timingsFor(countFacts(this.picture)),
      gpuBytes: this.gpu.backend.bytes,
      builds: this.gpu.builds,
    };
  }

  /**
   * Makes all the changes or none, and resolves once they are in force. With `holdsCamera` the camera stays
   * where it is, and does not frame the scene anew.
   */
  async set(changes: Partial<Values<S>>, { holdsCamera = false } = {}): Promise<void> {
    // The change may be made again later, by when the caller could have altered its object.
    const copy = typeof changes === 'object' && changes ? { ...changes } : changes;
    await this.request(setParams(copy as Values, this.time, holdsCamera), { resumes: true });
  }

  /** Like `set`, for the look. */
  async setLook(changes: Partial<Look>): Promise<void> {
    // The change may be made again later, by when the caller could have altered its object or its list.
    const { look, colours } = changeLook(this.look, changes, this.parseColour);
    const checked = mapValues(changes, (_, name) => look[name as keyof Look]);
    // No part of a look limits another, so the checked values are valid on any state.
    const change: Change = (state) => ({
      ...state,
      look: Object.freeze({ ...state.look, ...checked }),
      colours: 'palette' in checked ? colours : state.colours,
    });
    await this.request(change, { resumes: true });
  }

  /** Switches scene. The camera goes back to its default, unless the scene and the view are the same. */
  async show<T extends Schema>(scene: Scene<T>, params: Partial<Values<T>> = {}): Promise<void> {
    const content = describeContent(scene, params);
    // Every scene that is shown is built, so that one which cannot be is never taken for a success.
    this.state.endBatch();
    await this.request(showContent(content), { resumes: true });
  }

  /** In device pixels. Markers and lines are `pixelRatio` times their size. */
  async resize(width: number, height: number, pixelRatio = this.size.pixelRatio): Promise<void> {
    await this.setSize(checkSize({ width, height, pixelRatio }, this.gpu.backend.maxTextureSize));
  }

  /** Draws through an outside camera, or with `null` through the scene's own again. */
  setCamera(camera: OutsideCamera | null): void {
    const outsideCamera = camera === null ? undefined : checkOutsideCamera(camera);
    this.requestUnawaited((state) => ({ ...state, outsideCamera }));
  }

  /** Draws that instant in full, and resolves when the GPU has finished. */
  async renderAt(seconds: number): Promise<void> {
    this.disposed.throwIfAborted();
    this.time = seconds;
    this.resume();
    await this.scheduler.drawInFull(seconds);
  }

  /** What the GPU computes for the current time, from the same WGSL that draws it. */
  async read(name: string, records?: RecordRange): Promise<Records> {
    const range = copyRange(records ?? {});
    const { scheduler, time } = this;
    return name === 'hits' ? scheduler.readHits(range, time) : scheduler.read(name, range, time);
  }

  /** A picture, a video or a mesh of the scene as it is now. The view is left as it was. */
  async export(format: ExportFormat, options: ExportOptions = {}): Promise<Blob> {
    checkValue('format', choice(EXPORT_FORMATS, { default: 'png' }), format);
    return this.scheduler.export(format, options, this.time, this.clock.speed);
  }

  /** Frees all that it made. A borrowed device or canvas is left fit for further use. */
  dispose(): void {
    if (this.disposed.aborted) return;
    this.disposal.abort(new Error('This engine or renderer was disposed.'));
    this.gpu.dispose();
    this.dataWatcher.stop();
  }

  // The members from here to the private ones are for the engine, which keeps a page's canvas current.

  /** @internal Aborts on `dispose`. */
  get disposed(): AbortSignal {
    return this.disposal.signal;
  }

  /** @internal */
  get picture(): Picture {
    return this.state.wanted.picture;
  }

  /** @internal Until a frame has been drawn, this is the frame that is wanted. */
  get lastFrame(): Frame {
    const { wanted } = this.state;
    return this.presenter.lastFrame ?? createFrame(wanted, wanted.size, this.time);
  }

  /** @internal Whether it has no GPU, and will not ask for one until `resume`. */
  get isHalted(): boolean {
    return this.gpu.halt !== undefined;
  }

  /** @internal Whether the last frame is of all that is wanted now. */
  get isCurrent(): boolean {
    const { wanted } = this.state;
    const { revision, lastFrame } = this.presenter;
    const data = dataVersions([wanted.picture]);
    return lastFrame?.time === this.time && this.presenter.isShowing({ state: wanted, data, revision });
  }

  /** @internal */
  resume(): void {
    this.gpu.halt = undefined;
  }

  /** @internal After a loss: the interrupted work is run again with this change, and never without it. */
  overrule(change: Change): void {
    this.state.overrule(change);
    this.noteChange();
  }

  /** @internal Says that the clock has jumped, started or stopped. */
  invalidate(): void {
    this.presenter.revision++;
  }

  /** @internal Unlike `resize`, this draws in fewer pixels if the device cannot have so many. */
  async setSize(size: Size): Promise<void> {
    await this.request((state) => ({ ...state, size }));
  }

  /** @internal `scale` gives the share of the size to draw live frames at. */
  scaleLiveFrames(scale: () => number): void {
    this.scheduler.liveScale = scale;
  }

  /** @internal Tells scenes how fast the clock runs. */
  setSpeed(speed: number): void {
    this.requestUnawaited((state) => ({ ...state, speed }));
  }

  /** @internal Touches are not a setting, so this fires no `change`. */
  setTouches(touches: State['touches']): void {
    this.state.request((state) => ({ ...state, touches })).catch((error) => this.report(error));
    this.emit('outdated');
  }

  /** @internal Moves to another back end. If it cannot be had, this rejects and nothing changes. */
  async setBackend(backend: BackendChoice): Promise<void> {
    checkValue('backend', BACKEND, backend);
    this.resume();
    await this.scheduler.enqueue('exclusive', () => this.gpu.switchTo(backend, this.state.inForce));
  }

  /** @internal */
  drawLive(frame: LiveFrame): Promise<void> {
    return this.scheduler.drawLive(frame);
  }

  /** @internal */
  inspect<T>(time: number, work: Inspection<T>): Promise<T> {
    return this.scheduler.inspect(time, work, true);
  }

  /** @internal */
  announce<Name extends keyof RendererEvents>(name: Name, detail?: RendererEvents[Name]): void {
    this.emit(name, detail);
  }

  /** @internal Emits a failure that no call is waiting for, unless it is already known. */
  report(error: Error): void {
    if (!this.disposed.aborted && error !== this.gpu.halt) this.emit('error', error);
  }

  private factsOfFrame(picture: Picture): Picture['facts'] {
    const { lastFrame, state, time } = this;
    const frame = lastFrame.picture === picture ? lastFrame : createFrame(state.wanted, this.size, time);
    return picture.factsAt?.(frame.time, frameSight(frame));
  }

  private request(change: Change, { resumes = false } = {}): Promise<void> {
    if (this.disposed.aborted) return Promise.reject(this.disposed.reason);
    const inForce = this.state.request(change);
    if (resumes) this.resume();
    this.noteChange();
    return inForce;
  }

  private requestUnawaited(change: Change): void {
    this.request(change).catch((error) => this.report(error));
  }

  private noteChange(): void {
    if (this.disposed.aborted) return;
    this.dataWatcher.watch(this.picture);
    this.emit('change');
  }

  private disposeOnAbort(signal?: AbortSignal): void {
    const dispose = (): void => this.dispose();
    signal?.addEventListener('abort', dispose);
    this.disposed.addEventListener('abort', () => signal?.removeEventListener('abort', dispose));
  }
}
