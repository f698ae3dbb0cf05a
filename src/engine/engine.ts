import type { BackendKind } from '../gpu/backend.ts';
import { EXPORT_FORMATS, type ExportFormat, type ExportOptions } from '../io/export/source.ts';
import { type Camera, carriedOver } from '../model/camera.ts';
import { checkOrbit, type Orbit } from '../model/orbit.ts';
import {
  checkNames,
  checkValue,
  choice,
  defaultValues,
  quote,
  type Schema,
  type Values,
} from '../model/params.ts';
import { countFacts, type Route, type Telemetry } from '../model/picture.ts';
import {
  applyChanges,
  describePicture,
  homeOrbit,
  leavesView,
  picksView,
  type Scene,
} from '../model/scene.ts';
import { BACKEND, type BackendChoice, type Connection, connect } from '../render/connection.ts';
import { Emitter } from '../render/emitter.ts';
import type { Timings } from '../render/frame-timer.ts';
import { checkRange, type Range } from '../render/readback.ts';
import { TIME } from './clock.ts';
import { type Content, type EngineEvents, Player } from './dom/player.ts';
import { checkEmbedding, type Embedding, type EmbeddingOptions } from './embedding.ts';
import { attachGestures } from './gestures.ts';

export interface EngineOptions<S extends Schema> extends EmbeddingOptions {
  readonly scene: Scene<S>;
  readonly params?: Partial<Values<S>>;
  readonly backend?: BackendChoice;
  /** Aborting it disposes the engine, also while it is still starting. */
  readonly signal?: AbortSignal;
}

const OPTIONS = ['scene', 'params', 'backend', 'signal', 'background', 'controls', 'maxFps', 'maxPixelRatio'];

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

/** Puts a canvas in `element` and plays, unless the user prefers reduced motion. Resolves before the first frame has finished. */
export function createEngine<S extends Schema>(
  element: HTMLElement,
  options: EngineOptions<S>,
): Promise<Engine<S>> {
  return Engine.create(element, options);
}

export class Engine<S extends Schema = Schema> extends Emitter<EngineEvents> {
  private readonly player: Player;

  /** @internal */
  static async create<S extends Schema>(element: HTMLElement, options: EngineOptions<S>): Promise<Engine<S>> {
    if (typeof element?.append !== 'function') {
      throw new TypeError(`createEngine needs an element to draw in, not ${quote(element)}.`);
    }
    const content = contentOf(options?.scene, options?.params ?? {});
    checkNames('option', Object.keys(options), OPTIONS);
    const backend = checkValue('backend', BACKEND, options.backend ?? BACKEND.default);
    const embedding = checkEmbedding(options);
    const { signal } = options;
    signal?.throwIfAborted();
    const engine = new Engine<S>(element, await connect(backend), backend, content, embedding);
    const { driver, settings } = engine.player;
    try {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', () => engine.dispose(), { once: true });
      await driver.run((renderer) => settings.apply(renderer));
      signal?.throwIfAborted();
    } catch (error) {
      engine.dispose();
      throw signal?.aborted ? signal.reason : error;
    }
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) engine.player.changed();
    else engine.play();
    return engine;
  }

  private constructor(
    element: HTMLElement,
    connection: Connection,
    backend: BackendChoice,
    content: Content,
    embedding: Embedding,
  ) {
    super();
    this.player = new Player(element, connection, backend, content, embedding, (name, detail) =>
      this.emit(name, detail),
    );
    if (embedding.controls === 'none') return;
    attachGestures(this.player.viewport.box, this, embedding.controls === 'polite', (drag) => {
      const changes = this.scene.drag?.(this.params, drag);
      if (changes) this.set(changes as Values<S>).catch(this.player.report);
      return changes !== undefined;
    });
  }

  get backend(): BackendKind {
    return this.player.driver.connection.renderer.backend.kind;
  }

  get device(): DeviceInfo {
    const { choice, connection } = this.player.driver;
    const { adapter, caveat = '' } = connection.renderer.backend;
    return { choice, adapter, reason: `${connection.reason} ${caveat}`.trim() };
  }

  get scene(): Scene {
    return this.player.settings.wanted.scene;
  }

  get params(): Values<S> {
    return this.player.settings.wanted.params as Values<S>;
  }

  /** Counts of what the scene holds, such as markers or triangles. */
  get facts(): Readonly<Record<string, number>> {
    return countFacts(this.player.settings.wanted.picture);
  }

  /** The path that the scene follows now, if it follows one. */
  get route(): Route | undefined {
    const { route } = this.player.settings.wanted.picture;
    return route && { path: route.path, scale: route.scale };
  }

  /** Readings along the course, in a scene that has one. */
  get telemetry(): Telemetry | undefined {
    return this.player.settings.wanted.picture.telemetry;
  }

  /** The camera of the last frame. */
  get camera(): Camera {
    return this.player.projector.camera;
  }

  get orbit(): Orbit {
    return this.player.projector.orbit;
  }

  set orbit(orbit: Orbit) {
    const { player, scene, params } = this;
    player.projector.orbit = checkOrbit(orbit);
    if (leavesView(scene, params, orbit))
      player.request(contentOf(scene, { view: 'free' }, params)).catch(player.report);
    else player.changed();
  }

  get stats(): Stats {
    const { projector, driver, settings } = this.player;
    return {
      ...projector.timer.timings,
      gpuBytes: driver.connection.renderer.backend.bytes,
      builds: settings.builds,
    };
  }

  get time(): number {
    return this.player.clock.time;
  }

  set time(seconds: number) {
    this.player.clock.time = seconds;
    this.player.changed();
  }

  get speed(): number {
    return this.player.clock.speed;
  }

  set speed(speed: number) {
    this.player.clock.speed = speed;
    this.emit('change');
  }

  get playing(): boolean {
    return this.player.clock.playing;
  }

  play(): void {
    this.player.driver.resume();
    this.player.clock.playing = true;
    this.player.changed();
  }

  pause(): void {
    if (!this.playing) return;
    this.player.clock.playing = false;
    this.player.changed();
  }

  /**
   * Makes all the changes or none, and resolves once they are in force. With `holdsCamera` the camera stays
   * where it is, and does not frame the scene anew.
   */
  async set(changes: Partial<Values<S>>, { holdsCamera = false } = {}): Promise<void> {
    const content = contentOf(this.scene, changes, this.params);
    if (holdsCamera) {
      const { projector, settings } = this.player;
      const [from, to] = [settings.wanted, { ...settings.wanted, ...content }].map(
        (setup) => projector.createFrame(setup, this.time).camera,
      );
      projector.orbit = carriedOver(projector.orbit, from, to);
    }
    await this.present(content, picksView(this.scene, changes));
  }

  /** Switches scene. The camera goes back to its default, unless the scene and the view are the same. */
  async show<T extends Schema>(scene: Scene<T>, params: Partial<Values<T>> = {}): Promise<void> {
    const content = contentOf(scene, params);
    await this.present(content, scene !== this.scene || content.params.view !== this.params.view);
  }

  /** Moves to another back end, on a new canvas. If it cannot be had, this rejects and nothing changes. */
  async setBackend(backend: BackendChoice): Promise<void> {
    const { player } = this;
    checkValue('backend', BACKEND, backend);
    player.driver.resume();
    await player.driver.switchTo(backend, (renderer) =>
      renderer.prepare(player.settings.wanted.picture, player.measure(renderer), 'screen'),
    );
  }

  /** Pauses, draws that instant in full, and resolves when the GPU has finished. */
  async renderAt(seconds: number): Promise<void> {
    const { player } = this;
    checkValue('time', TIME, seconds);
    player.clock.playing = false;
    player.driver.resume();
    this.time = seconds;
    player.fit();
    await player.projector.drawInFull(seconds);
  }

  /** What the GPU computes for the current time, from the same WGSL that draws it. */
  async read(name: string, range?: Range): Promise<Float32Array | Uint32Array> {
    const { time } = this;
    const { driver, settings, projector } = this.player;
    const { wanted } = settings;
    if (name === 'hits') {
      if (wanted.picture.cloud?.trail !== 0) {
        throw new Error('hits needs a glowing cloud with no trail: style=glow and trail=0.');
      }
      const hits = await projector.hits(time);
      const { first, count } = checkRange(range ?? {}, hits.length);
      return hits.subarray(first, first + count);
    }
    const { readers = {}, cloud } = wanted.picture;
    checkValue(
      'The name to read',
      choice([...Object.keys(readers), ...(cloud ? ['hits'] : [])], { default: '' }),
      name,
    );
    const isCurrent = (): boolean => wanted.picture === settings.wanted.picture;
    return driver.runSoon(isCurrent, async (renderer) => {
      const setup = await settings.applyAsOf(renderer, wanted);
      return renderer.read(projector.createFrame(setup, time), readers[name], range ?? {});
    });
  }

  /** A picture, a video or a mesh of the scene as it is now. The view is left as it was. */
  async export(format: ExportFormat, options: ExportOptions = {}): Promise<Blob> {
    checkValue('format', choice(EXPORT_FORMATS, { default: 'png' }), format);
    const { time, speed, orbit, player } = this;
    player.fit();
    const { wanted } = player.settings;
    const release = player.clock.hold();
    try {
      const { exportAs, createExportSource } = await import('../io/export/index.ts');
      return await player.driver.runAhead(async (renderer) => {
        const setup = await player.settings.applyAsOf(renderer, wanted);
        const screen = player.projector.createFrame(setup, time, orbit);
        return exportAs(
          format,
          createExportSource(renderer, screen, orbit, { speed, sceneName: setup.scene.name }),
          options,
        );
      });
    } finally {
      release();
      player.projector.timer.interrupt();
    }
  }

  dispose(): void {
    this.player.dispose();
  }

  private present(content: Content, movesCamera: boolean): Promise<void> {
    if (movesCamera) this.player.projector.orbit = homeOrbit(content.scene, content.params);
    this.player.driver.resume();
    return this.player.request(content);
  }
}

function contentOf(scene: Scene, changes: unknown, base?: Values): Content {
  if (typeof scene?.describe !== 'function') {
    throw new TypeError(`scene must be a scene, such as swarm from midge/scenes, not ${quote(scene)}.`);
  }
  const params = applyChanges(scene, base ?? defaultValues(scene.params), changes);
  return { scene, params, picture: describePicture(scene, params) };
}
