import { homeOrbit } from '../../model/scene.ts';
import type { Compositor } from '../../render/compositor.ts';
import type { BackendChoice, Connection } from '../../render/connection.ts';
import type { Size } from '../../render/frame.ts';
import { Clock } from '../clock.ts';
import type { Embedding } from '../embedding.ts';
import { Projector } from '../projector.ts';
import { Settings, type Setup } from '../settings.ts';
import { Viewport } from '../viewport.ts';
import { Driver } from './driver.ts';

export interface EngineEvents {
  /** The scene, a parameter, the camera, the clock or the back end changed. */
  change: undefined;
  /** A frame was queued, and `camera` is now its camera. */
  frame: undefined;
  /** The share of a slow frame that is done. 1 ends it. */
  progress: number;
  /** A failure that no call was waiting for. */
  error: Error;
  /** The GPU failed for good, or too often. The engine waits for `play`, `set` or `renderAt`. */
  halt: Error;
}

export type Content = Omit<Setup, 'size'>;

type Emit = <Name extends keyof EngineEvents>(name: Name, detail?: EngineEvents[Name]) => void;

/** What is prepared while the element has no area. */
const NO_SIZE: Size = { width: 1, height: 1, pixelRatio: 1 };
/** A longer wait for an animation frame means that the tab was hidden. */
const HIDDEN_MS = 1000;

/** Keeps an element showing the current frame: it follows the size, and draws while anything is new. */
export class Player {
  readonly clock = new Clock();
  readonly viewport: Viewport;
  readonly driver: Driver;
  readonly settings: Settings;
  readonly projector: Projector;
  private measured: Size;
  private nextFrameAt = 0;
  private isTicking = false;
  private isDisposed = false;

  constructor(
    element: HTMLElement,
    connection: Connection,
    backend: BackendChoice,
    content: Content,
    private readonly embedding: Embedding,
    private readonly emit: Emit,
  ) {
    this.viewport = new Viewport(element, embedding, () => {
      this.fit();
      this.wake();
    });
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
      hasDrawn: () => this.projector.timer.timings.frames > 0,
      halted: (error) => {
        this.clock.playing = false;
        this.changed();
        emit('halt', error);
      },
    });
    this.measured = this.measure();
    this.settings = new Settings({ ...content, size: this.measured }, (error) =>
      this.driver.isDeviceFault(error),
    );
    const home = homeOrbit(content.scene, content.params);
    this.projector = new Projector(this.settings, this.driver, home, embedding.background, {
      progress: (done) => emit('progress', done),
      drawn: () => emit('frame'),
    });
  }

  /** Resolves once the changes are in force. */
  async request(changes: Partial<Setup>): Promise<void> {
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

  measure({ backend }: Compositor = this.driver.connection.renderer): Size {
    return this.viewport.measure(backend.maxTextureSize) ?? NO_SIZE;
  }

  fit(): void {
    const size = this.measure();
    if (JSON.stringify(size) === JSON.stringify(this.measured)) return;
    this.measured = size;
    this.request({ size }).catch(this.report);
  }

  changed(): void {
    this.projector.invalidate();
    this.emit('change');
    this.wake();
  }

  readonly report = (error: Error): void => {
    if (!this.isDisposed && error !== this.driver.halt) this.emit('error', error);
  };

  dispose(): void {
    this.isDisposed = true;
    this.driver.dispose();
    this.viewport.dispose();
  }

  private wake(): void {
    if (!this.isTicking) void this.tick();
  }

  private get wantsFrame(): boolean {
    if (this.isDisposed || this.driver.halt || this.measured === NO_SIZE || !this.viewport.isOnScreen)
      return false;
    return this.clock.playing || this.projector.current?.time !== this.clock.time;
  }

  private async tick(): Promise<void> {
    const { clock, driver, projector } = this;
    this.isTicking = true;
    try {
      while (this.wantsFrame) {
        const askedAt = performance.now();
        const now = await new Promise<number>(requestAnimationFrame);
        if (!clock.playing || now - askedAt > HIDDEN_MS) projector.timer.interrupt();
        // Screens tick a little early or late.
        if (now < this.nextFrameAt - 1) continue;
        await driver.run(async (renderer) => {
          if (!this.wantsFrame || projector.isBooked || !renderer.pacer.hasRoom) return;
          const periodMs = 1000 / this.embedding.maxFps;
          this.nextFrameAt = Math.max(this.nextFrameAt, now - periodMs / 2) + periodMs;
          await projector.draw(renderer, clock.timeAt(now));
        });
      }
    } catch (error) {
      clock.playing = false;
      this.emit('change');
      this.report(error as Error);
    } finally {
      this.isTicking = false;
      projector.timer.interrupt();
    }
  }
}
