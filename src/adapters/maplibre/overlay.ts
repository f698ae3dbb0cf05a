import type { Clock } from '../../engine/clock.ts';
import type { PickOptions } from '../../engine/pick.ts';
import type { Viewport } from '../../engine/viewport.ts';
import type { BackendKind } from '../../gpu/backend.ts';
import type { Details } from '../../model/details.ts';
import type { Look } from '../../model/look.ts';
import { checkValue } from '../../model/params.ts';
import { TIME } from '../../model/time.ts';
import { Emitter } from '../../render/emitter.ts';
import type { Renderer, RendererEvents } from '../../render/renderer.ts';
import type { Params } from '../../scenes/tracks/params.ts';
import type { MapLibreMap } from './map.ts';
import { MapLoop } from './map-loop.ts';
import { prepareChange } from './scene.ts';

export type OverlayEvents = Pick<RendererEvents, 'frame' | 'error' | 'halt' | 'capped'>;

/** Tracks over a map. Its members are those of an engine that make sense there. */
export class TracksOverlay extends Emitter<OverlayEvents> {
  private readonly loop: MapLoop;
  /** Changes take turns, since each may first have slow work to do. */
  private lastChange: Promise<unknown> = Promise.resolve();

  /** @internal */
  constructor(
    map: MapLibreMap,
    private readonly renderer: Renderer,
    viewport: Viewport,
    private readonly clock: Clock,
    private readonly adapt: (changes: Partial<Params>) => Partial<Params>,
  ) {
    super();
    const showCanvas = (): boolean => viewport.show(this.canvas, renderer.scene.name);
    showCanvas();
    this.loop = new MapLoop(map, renderer, viewport, clock);
    renderer.on('change', () => {
      showCanvas();
      this.loop.wake();
    });
    renderer.on('outdated', () => this.loop.wake());
    renderer.on('frame', () => this.emit('frame'));
    renderer.on('capped', (isCapped) => this.emit('capped', isCapped));
    renderer.on('error', (error) => this.emit('error', error));
    renderer.on('halt', (error) => {
      this.pause();
      this.emit('halt', error);
    });
    const remove = (): void => this.remove();
    map.on('remove', remove);
    viewport.onUnload = remove;
    renderer.disposed.addEventListener('abort', () => {
      clock.playing = false;
      viewport.dispose();
      map.off('remove', remove);
    });
  }

  get backend(): BackendKind {
    return this.renderer.backend;
  }

  /** The canvas that lies over the map's own. A new back end brings a new canvas. */
  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas as HTMLCanvasElement;
  }

  get params(): Params {
    return this.renderer.params as Params;
  }

  get look(): Look {
    return this.renderer.look;
  }

  get details(): Details {
    return this.renderer.details;
  }

  get time(): number {
    return this.clock.time;
  }

  set time(seconds: number) {
    this.renderer.time = seconds;
    this.loop.wake();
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
    this.loop.wake();
  }

  pause(): void {
    this.clock.playing = false;
    this.loop.wake();
  }

  /** Makes all the changes or none, and resolves once they are in force. */
  async set(changes: Partial<Params>): Promise<void> {
    const adapted = this.adapt(changes);
    const change = this.lastChange.then(() => this.apply(adapted));
    this.lastChange = change.catch(() => {});
    await change;
  }

  setLook(changes: Partial<Look>): Promise<void> {
    return this.renderer.setLook(changes);
  }

  /** Pauses, draws that instant as the map is now, and resolves when the GPU has finished. */
  async renderAt(seconds: number): Promise<void> {
    checkValue('time', TIME, seconds);
    this.clock.playing = false;
    this.clock.time = seconds;
    await this.lastChange;
    this.loop.followMap();
    await this.renderer.renderAt(seconds);
  }

  /** The number of the track whose marker is at this point, as a map's events give it in `point`. */
  async pick(x: number, y: number, options?: PickOptions): Promise<number | undefined> {
    // While it plays, the clock is ahead of what the user has pointed at.
    const { time } = this.playing ? this.renderer.lastFrame : this;
    const { pick } = await import('../../engine/pick.ts');
    this.loop.followMap();
    return pick(this.renderer, time, x, y, options);
  }

  /** Takes it off the map, and frees everything. Removing the map does this too. */
  remove(): void {
    this.renderer.dispose();
  }

  /** Returns what was prepared, which holds it until the change is in force. */
  private async apply(changes: Partial<Params>): Promise<unknown> {
    const prepared = await prepareChange(this.params, changes);
    await this.renderer.set(changes);
    return prepared;
  }
}
