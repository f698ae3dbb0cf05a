import type { BackendKind } from '../gpu/backend.ts';
import { type Camera, checkOrbit, ORBIT, type Orbit } from './camera.ts';
import { Clock, TIME } from './clock.ts';
import { BACKEND, type BackendChoice, type Connection, connect } from './dom/connection.ts';
import { Driver } from './dom/driver.ts';
import { attachGestures } from './dom/gestures.ts';
import { Viewport } from './dom/viewport.ts';
import { Emitter } from './emitter.ts';
import type { Timings } from './frame-timer.ts';
import { checkValue, choice, defaultsOf, quote, type Schema, type Values } from './params.ts';
import { Projector } from './projector.ts';
import { checkRange, type Range } from './render/records.ts';
import type { Renderer } from './render/renderer.ts';
import type { Size } from './render/shot.ts';
import { applyChanges, type Scene } from './scene.ts';
import { Settings, type Setup } from './settings.ts';

export interface EngineOptions<S extends Schema> {
  readonly scene: Scene<S>;
  readonly params?: Partial<Values<S>>;
  readonly backend?: BackendChoice;
}

export interface EngineEvents {
  /** The scene, a parameter, the camera, the clock or the back end changed. */
  change: undefined;
  /** The share of a slow frame that is done. 1 ends it. */
  progress: number;
  /** A failure that no call was waiting for. */
  error: Error;
  /** The GPU failed for good, or too often. The engine waits for `play`, `set` or `renderAt`. */
  halt: Error;
}

export interface Stats extends Timings {
  readonly gpuBytes: number;
  readonly builds: number;
}

export interface DeviceInfo {
  readonly choice: BackendChoice;
  readonly adapter: string;
  /** Why this back end runs, and anything that it cannot do properly. */
  readonly reason: string;
}

/** What is prepared while the element has no area. */
const NO_SIZE: Size = { width: 1, height: 1, pixelRatio: 1 };

/** Puts a canvas in `element` and starts playing. Resolves before the first frame has finished. */
export function createEngine<S extends Schema>(
  element: HTMLElement,
  options: EngineOptions<S>,
): Promise<Engine<S>> {
  return Engine.create(element, options);
}

export class Engine<S extends Schema = Schema> extends Emitter<EngineEvents> {
  private readonly clock = new Clock();
  private readonly viewport: Viewport;
  private readonly driver: Driver;
  private readonly settings: Settings;
  private readonly projector: Projector;
  private measured = NO_SIZE;
  private isTicking = false;
  private isDisposed = false;

  /** @internal */
  static async create<S extends Schema>(element: HTMLElement, options: EngineOptions<S>): Promise<Engine<S>> {
    if (typeof element?.append !== 'function') {
      throw new TypeError(`createEngine needs an element to draw in, not ${quote(element)}.`);
    }
    const content = contentOf(options?.scene, options?.params ?? {});
    const backend = checkValue('backend', BACKEND, options.backend ?? BACKEND.default);
    const engine = new Engine<S>(element, await connect(backend), backend, content);
    try {
      await engine.driver.run((renderer) => engine.settings.apply(renderer));
    } catch (error) {
      engine.dispose();
      throw error;
    }
    engine.play();
    return engine;
  }

  private constructor(
    element: HTMLElement,
    connection: Connection,
    backend: BackendChoice,
    content: Content,
  ) {
    super();
    this.viewport = new Viewport(element, () => this.fit());
    this.viewport.show(connection.canvas);
    this.driver = new Driver(connection, backend, {
      connected: ({ canvas }) => {
        this.viewport.show(canvas);
        // A size that the last device turned down gets another try.
        this.measured = this.settings.wanted.size;
        this.fit();
        this.changed();
      },
      lost: () => this.changed(),
      hasDrawn: () => this.stats.frames > 0,
      halted: (error) => {
        this.pause();
        this.emit('halt', error);
      },
    });
    this.measured = this.measure();
    this.settings = new Settings({ ...content, size: this.measured }, (error) =>
      this.driver.isDeviceFault(error),
    );
    this.projector = new Projector(this.settings, this.driver, defaultsOf(ORBIT), (done) =>
      this.emit('progress', done),
    );
    attachGestures(this.viewport.box, this);
  }

  get backend(): BackendKind {
    return this.driver.connection.renderer.backend.kind;
  }

  get device(): DeviceInfo {
    const { choice, connection } = this.driver;
    const { adapter, caveat = '' } = connection.renderer.backend;
    return { choice, adapter, reason: `${connection.reason} ${caveat}`.trim() };
  }

  get scene(): Scene {
    return this.settings.wanted.scene;
  }

  get params(): Values<S> {
    return this.settings.wanted.params as Values<S>;
  }

  /** Counts of what the scene holds, such as markers or triangles. */
  get facts(): Readonly<Record<string, number>> {
    return this.settings.wanted.picture.facts;
  }

  /** The camera of the last frame. */
  get camera(): Camera {
    return this.projector.camera;
  }

  get orbit(): Orbit {
    return this.projector.orbit;
  }

  set orbit(orbit: Orbit) {
    this.projector.orbit = checkOrbit(orbit);
    this.changed();
  }

  get stats(): Stats {
    return {
      ...this.projector.timer.timings,
      gpuBytes: this.driver.connection.renderer.backend.bytes,
      builds: this.settings.builds,
    };
  }

  get time(): number {
    return this.clock.time;
  }

  set time(seconds: number) {
    this.clock.time = seconds;
    this.changed();
  }

  get speed(): number {
    return this.clock.speed;
  }

  set speed(speed: number) {
    this.clock.speed = speed;
    this.emit('change');
  }

  get playing(): boolean {
    return this.clock.playing;
  }

  play(): void {
    this.driver.resume();
    this.clock.playing = true;
    this.changed();
  }

  pause(): void {
    if (!this.clock.playing) return;
    this.clock.playing = false;
    this.changed();
  }

  /** Makes all the changes or none, and resolves once they are in force. */
  async set(changes: Partial<Values<S>>): Promise<void> {
    const { scene, params } = this.settings.wanted;
    this.driver.resume();
    await this.request(contentOf(scene, changes, params));
  }

  /** Switches scene. The camera goes back to its default, unless the scene is the same. */
  async show<T extends Schema>(scene: Scene<T>, params: Partial<Values<T>> = {}): Promise<void> {
    const content = contentOf(scene, params);
    if (scene !== this.scene) this.projector.orbit = defaultsOf(ORBIT);
    this.driver.resume();
    await this.request(content);
  }

  /** Moves to another back end, on a new canvas. If it cannot be had, this rejects and nothing changes. */
  async setBackend(backend: BackendChoice): Promise<void> {
    checkValue('backend', BACKEND, backend);
    this.driver.resume();
    await this.driver.switchTo(backend, (renderer) =>
      renderer.prepare(this.settings.wanted.picture, this.measure(renderer), 'screen'),
    );
  }

  /** Pauses, draws that instant in full, and resolves when the GPU has finished. */
  async renderAt(seconds: number): Promise<void> {
    checkValue('time', TIME, seconds);
    this.clock.playing = false;
    this.clock.time = seconds;
    this.driver.resume();
    this.fit();
    this.changed();
    await this.projector.drawInFull(seconds);
  }

  /** What the GPU computes for the current time, from the same WGSL that draws it. */
  async read(name: string, range?: Range): Promise<Float32Array | Uint32Array> {
    const { time } = this;
    const { cloud } = this.settings.wanted.picture;
    if (name === 'hits') {
      if (cloud?.trail !== 0)
        throw new Error('hits needs a glowing cloud with no trail: style=glow and trail=0.');
      const hits = await this.projector.hits(time);
      const { first, count } = checkRange(range ?? {}, hits.length);
      return hits.subarray(first, first + count);
    }
    return this.driver.runSoon(async (renderer) => {
      const setup = await this.settings.apply(renderer);
      const { readers } = setup.picture;
      checkValue('The name to read', choice(Object.keys(readers), { default: '' }), name);
      return renderer.read(this.projector.shotOf(setup, time), readers[name], range ?? {});
    });
  }

  dispose(): void {
    this.isDisposed = true;
    this.driver.dispose();
    this.viewport.dispose();
  }

  private async request(changes: Partial<Setup>): Promise<void> {
    const inForce = this.settings.request({ ...this.settings.wanted, ...changes });
    this.changed();
    this.driver
      .run((renderer) => this.settings.apply(renderer))
      .catch((error) => this.settings.refuse(error));
    try {
      await inForce;
    } catch (error) {
      this.changed();
      throw error;
    }
  }

  private measure({ backend }: Renderer = this.driver.connection.renderer): Size {
    return this.viewport.measure(backend.maxTextureSize) ?? NO_SIZE;
  }

  private fit(): void {
    const size = this.measure();
    if (JSON.stringify(size) === JSON.stringify(this.measured)) return;
    this.measured = size;
    this.request({ size }).catch((error: Error) => this.report(error));
  }

  private changed(): void {
    this.projector.invalidate();
    this.emit('change');
    if (!this.isTicking) void this.tick();
  }

  private get wantsFrame(): boolean {
    if (this.isDisposed || this.driver.halt || this.measured === NO_SIZE) return false;
    return this.clock.playing || this.projector.current?.time !== this.clock.time;
  }

  /** Draws for as long as there is something new to show. */
  private async tick(): Promise<void> {
    this.isTicking = true;
    try {
      while (this.wantsFrame) {
        const askedAt = performance.now();
        const now = await new Promise<number>(requestAnimationFrame);
        if (!this.playing || now - askedAt > HIDDEN_MS) this.projector.timer.interrupt();
        await this.driver.run(async (renderer) => {
          if (!this.wantsFrame || this.projector.isBooked || !renderer.pacer.hasRoom) return;
          await this.projector.draw(renderer, this.clock.timeAt(now));
        });
      }
    } catch (error) {
      this.clock.playing = false;
      this.emit('change');
      this.report(error as Error);
    } finally {
      this.isTicking = false;
    }
  }

  private report(error: Error): void {
    if (!this.isDisposed && error !== this.driver.halt) this.emit('error', error);
  }
}

/** A longer wait for an animation frame means that the tab was hidden. */
const HIDDEN_MS = 1000;

type Content = Omit<Setup, 'size'>;

function contentOf(scene: Scene, changes: unknown, base?: Values): Content {
  if (typeof scene?.describe !== 'function') {
    throw new TypeError(`scene must be a scene, such as swarm from midge/scenes, not ${quote(scene)}.`);
  }
  const params = applyChanges(scene, base ?? defaultsOf(scene.params), changes);
  return { scene, params, picture: scene.describe(params) };
}
