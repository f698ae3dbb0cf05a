import type { BackendKind } from '../gpu/backend.ts';
import type { ExportFormat } from '../io/export/formats.ts';
import type { ExportOptions } from '../io/export/options.ts';
import type { Camera } from '../model/camera.ts';
import type { Details, Route, Telemetry } from '../model/details.ts';
import type { Look } from '../model/look.ts';
import type { Orbit } from '../model/orbit.ts';
import { checkValue, number, type Schema, type Values } from '../model/params.ts';
import type { Picture } from '../model/picture.ts';
import type { Scene } from '../model/scene.ts';
import { TIME } from '../model/time.ts';
import type { BackendChoice } from '../render/connection.ts';
import type { DeviceInfo } from '../render/device.ts';
import { Emitter } from '../render/emitter.ts';
import type { Frame, Size } from '../render/frame.ts';
import type { RecordRange, Records } from '../render/readback.ts';
import type { Renderer, RendererEvents, Stats } from '../render/renderer.ts';
import { CameraControls } from './camera-controls.ts';
import { attachCameraKeys } from './camera-keys.ts';
import type { Clock } from './clock.ts';
import { ADAPTIVE_RESOLUTION, type Embedding } from './embedding.ts';
import { FrameLoop } from './frame-loop.ts';
import { attachGestures } from './gestures.ts';
import type { HeldKeys } from './held-keys.ts';
import type { PickOptions } from './pick.ts';
import type { ResolutionGovernor } from './resolution-governor.ts';
import { Sizer } from './sizer.ts';
import type { Viewport } from './viewport.ts';

/** As for a renderer. `change` also tells of the clock and the resolution, and `play` also ends a halt. */
export type EngineEvents = Omit<RendererEvents, 'outdated'>;

const ASPECT = number({ default: 1, min: 1e-4, max: 1e4 });

/** Ties a renderer to an element: it follows the element's size, and keeps its canvas current. */
export class Engine<S extends Schema = Schema> extends Emitter<EngineEvents> {
  /** @internal */
  readonly controls: CameraControls;
  /** @internal Loaded when the first scene with held keys is shown. */
  heldKeys?: HeldKeys;
  /** @internal Can hold an export back, refuse it, or give it another signal. */
  beforeExport?: (options?: ExportOptions) => Promise<ExportOptions>;
  private readonly loop: FrameLoop;
  private readonly sizer: Sizer;
  private isAdaptive = false;
  private loadingPointer?: Promise<void>;
  private loadingKeys?: Promise<void>;
  private forgetPointer?: () => void;
  private loadingGovernor?: Promise<ResolutionGovernor>;

  /** @internal */
  constructor(
    /** @internal */
    readonly renderer: Renderer<S>,
    private readonly viewport: Viewport,
    private readonly clock: Clock,
    private readonly embedding: Embedding,
  ) {
    super();
    const { controls, maxFps } = embedding;
    const onFailure = (error: Error): void => {
      this.pause();
      renderer.report(error);
    };
    this.loop = new FrameLoop(renderer as Renderer, viewport, clock, maxFps, onFailure, () =>
      this.emit('change'),
    );
    this.sizer = new Sizer(renderer as Renderer, viewport, this.loop);
    this.followRenderer();
    viewport.show(this.canvas, this.scene.name);
    this.controls = new CameraControls(renderer as Renderer);
    if (controls !== 'none') {
      attachGestures(viewport.box, this.controls, controls === 'polite', ({ offsetX, offsetY }) => {
        if (this.look.aperture === 0) return;
        import('./focus.ts')
          .then(({ focusOnTap }) => focusOnTap(this, offsetX, offsetY))
          .catch((error) => renderer.report(error));
      });
      attachCameraKeys(viewport.box, this.controls);
    }
    this.adaptiveResolution = embedding.adaptiveResolution;
    this.followPointer();
    this.followKeys();
    this.sizer.fit();
  }

  get backend(): BackendKind {
    return this.renderer.backend;
  }

  get device(): DeviceInfo {
    return this.renderer.device;
  }

  get scene(): Scene {
    return this.renderer.scene;
  }

  get params(): Values<S> {
    return this.renderer.params;
  }

  get look(): Look {
    return this.renderer.look;
  }

  /** A CSS colour, or `transparent`. `null` is a night sky. */
  get background(): string | null {
    return this.renderer.background;
  }

  set background(css: string | null) {
    this.renderer.background = css;
  }

  /** Counts of what the scene holds, such as markers or triangles. */
  get facts(): Readonly<Record<string, number>> {
    return this.renderer.facts;
  }

  /** Whatever else the scene tells about itself. */
  get details(): Details {
    return this.renderer.details;
  }

  /** The path that the scene follows now, if its details have one. */
  get route(): Route | undefined {
    const { route } = this.details;
    return route && { path: route.path, scale: route.scale };
  }

  /** Short for `details.telemetry`. */
  get telemetry(): Telemetry | undefined {
    return this.details.telemetry;
  }

  /** The camera of the last frame. */
  get camera(): Camera {
    return this.renderer.camera;
  }

  get orbit(): Orbit {
    return this.renderer.orbit;
  }

  set orbit(orbit: Orbit) {
    this.renderer.orbit = orbit;
  }

  /** The picture's width over its height, within a frame guide. With `null` it fills the element. */
  get aspect(): number | null {
    return this.viewport.aspect;
  }

  set aspect(aspect: number | null) {
    this.viewport.aspect = aspect === null ? null : checkValue('aspect', ASPECT, aspect);
    this.sizer.fit();
  }

  /** Whether it plays in fewer pixels where they are what holds the frame rate down. */
  get adaptiveResolution(): boolean {
    return this.isAdaptive;
  }

  set adaptiveResolution(isOn: boolean) {
    if (checkValue('adaptiveResolution', ADAPTIVE_RESOLUTION, isOn) === this.isAdaptive) return;
    this.isAdaptive = isOn;
    this.loop.governor = undefined;
    if (isOn) this.startGovernor().catch((error) => this.renderer.report(error));
    this.noteChange();
  }

  /** The share of the full width and height that it plays at. It is 1 while paused. */
  get resolution(): number {
    return this.loop.resolution;
  }

  /** @internal A new back end brings a new canvas. */
  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas as HTMLCanvasElement;
  }

  /** @internal Aborts on `dispose`. */
  get disposed(): AbortSignal {
    return this.renderer.disposed;
  }

  /** @internal */
  get size(): Size {
    return this.renderer.size;
  }

  /** @internal */
  get picture(): Picture {
    return this.renderer.picture;
  }

  /** @internal */
  get lastFrame(): Frame {
    return this.renderer.lastFrame;
  }

  get stats(): Stats {
    return this.renderer.stats;
  }

  get time(): number {
    return this.clock.time;
  }

  set time(seconds: number) {
    this.clock.time = seconds;
    this.noteClockChange();
  }

  get speed(): number {
    return this.clock.speed;
  }

  set speed(speed: number) {
    this.clock.speed = speed;
    this.renderer.setSpeed(speed);
  }

  get playing(): boolean {
    return this.clock.playing;
  }

  play(): void {
    this.renderer.disposed.throwIfAborted();
    this.renderer.resume();
    this.clock.playing = true;
    this.sizer.fit();
    this.noteClockChange();
  }

  pause(): void {
    if (!this.playing) return;
    this.clock.playing = false;
    this.noteClockChange();
  }

  /**
   * Makes all the changes or none, and resolves once they are in force. With `holdsCamera` the camera stays
   * where it is, and does not frame the scene anew.
   */
  async set(changes: Partial<Values<S>>, options?: { holdsCamera?: boolean }): Promise<void> {
    await this.renderer.set(changes, options);
    this.sizer.retry();
  }

  /** Like `set`, for the look. */
  async setLook(changes: Partial<Look>): Promise<void> {
    await this.renderer.setLook(changes);
    this.sizer.retry();
  }

  /**
   * Sets the look's focus to the markers at this point, in CSS pixels from the view's top left. Resolves to whether
   * any were near. If not, the focus stays.
   */
  async focusAt(x: number, y: number): Promise<boolean> {
    return (await import('./focus.ts')).focusAt(this, x, y);
  }

  /** The index of the nearest marker that shows at this point, in CSS pixels from the view's top left. */
  async pick(x: number, y: number, options?: PickOptions): Promise<number | undefined> {
    // While it plays, the clock is ahead of what the user has pointed at.
    const { time } = this.playing ? this.lastFrame : this;
    return (await import('./pick.ts')).pick(this.renderer as Renderer, time, x, y, options);
  }

  /** Switches scene. The camera goes back to its default, unless the scene and the view are the same. */
  async show<T extends Schema>(scene: Scene<T>, params?: Partial<Values<T>>): Promise<void> {
    await this.renderer.show(scene, params);
    this.sizer.retry();
  }

  /** Moves to another back end, on a new canvas. If it cannot be had, this rejects and nothing changes. */
  setBackend(backend: BackendChoice): Promise<void> {
    return this.renderer.setBackend(backend);
  }

  /** Pauses, draws that instant in full, and resolves when the GPU has finished. */
  async renderAt(seconds: number): Promise<void> {
    checkValue('time', TIME, seconds);
    this.clock.playing = false;
    this.sizer.fit();
    this.forgetPointer?.();
    const drawn = this.renderer.renderAt(seconds);
    this.noteChange();
    await drawn;
  }

  /** What the GPU computes for the current time, from the same WGSL that draws it. */
  read(name: string, range?: RecordRange): Promise<Records> {
    return this.renderer.read(name, range);
  }

  /** A picture, a video or a mesh of the scene as it is now. The view is left as it was. */
  async export(format: ExportFormat, options?: ExportOptions): Promise<Blob> {
    this.sizer.fit();
    const release = this.clock.hold();
    try {
      return await this.renderer.export(
        format,
        this.beforeExport ? await this.beforeExport(options) : options,
      );
    } finally {
      release();
      this.loop.governor?.interrupt();
    }
  }

  dispose(): void {
    this.renderer.dispose();
  }

  private async startGovernor(): Promise<void> {
    this.loadingGovernor ??= import('./adaptive-resolution.ts').then(({ governorFor }) =>
      governorFor(this.renderer as Renderer, this.embedding.maxFps),
    );
    const governor = await this.loadingGovernor;
    if (!this.isAdaptive) return;
    governor.interrupt();
    this.loop.governor = governor;
    this.noteChange();
  }

  private followRenderer(): void {
    const { renderer, viewport } = this;
    renderer.on('change', () => {
      viewport.isNight = this.background === null;
      if (viewport.show(this.canvas, this.scene.name)) this.sizer.retry();
      this.followPointer();
      this.followKeys();
      this.noteChange();
    });
    renderer.on('outdated', () => this.loop.wake());
    for (const name of ['frame', 'progress', 'error', 'capped'] as const)
      renderer.on(name, (detail) => this.emit(name, detail));
    renderer.on('halt', (error) => {
      this.pause();
      this.emit('halt', error);
    });
    viewport.onUnload = () => this.dispose();
    renderer.disposed.addEventListener('abort', () => {
      this.clock.playing = false;
      viewport.dispose();
    });
  }

  private followPointer(): void {
    if (!this.picture.feelsPointer) return;
    this.loadingPointer ??= import('./follow-pointer.ts')
      .then(({ followPointer }) => {
        this.forgetPointer = followPointer(this.renderer as Renderer, () => this.canvas);
      })
      .catch((error) => this.renderer.report(error));
  }

  private followKeys(): void {
    if (!this.scene.cameraRules?.heldKeys || this.embedding.controls === 'none') return;
    this.loadingKeys ??= import('./held-keys.ts')
      .then(({ HeldKeys }) => {
        this.heldKeys = new HeldKeys(this.renderer as Renderer, this.controls, this.viewport.box);
      })
      .catch((error) => this.renderer.report(error));
  }

  private noteClockChange(): void {
    this.renderer.invalidate();
    this.noteChange();
  }

  private noteChange(): void {
    this.emit('change');
    this.loop.wake();
  }
}
