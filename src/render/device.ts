import type { Backend } from '../gpu/backend.ts';
import { DeviceLostError, PipelineError } from '../gpu/errors.ts';
import { sleep } from '../gpu/sleep.ts';
import type { BackendSwitcher } from './backend-switcher.ts';
import type { Compositor, Setup } from './compositor.ts';
import { type BackendChoice, type Connection, connect, connectTo, type OpenBackend } from './connection.ts';
import type { Recoverable } from './device-queue.ts';

/** This many losses close together halt the renderer, before the browser bans the site from the GPU. */
const LOSSES_TO_HALT = 3;
const LOSS_WINDOW_MS = 120_000;
/** A GPU that was just reset needs a moment before it gives a new device. */
const RECONNECT_WAIT_MS = 300;
const RECONNECT_TRIES = 6;

export interface DeviceInfo {
  readonly choice: BackendChoice;
  readonly adapter: string;
  /** Why this back end runs, and anything that it cannot do properly. */
  readonly reason: string;
}

export interface DeviceHooks {
  lost(): void;
  /** A new back end, of either kind, has taken over. */
  replaced(): void;
  halted(error: Error): void;
}

/** Keeps a back end open: it replaces one that is lost, and under `auto` one that cannot compile a picture. */
export class Device implements Recoverable {
  /** Set after repeated losses. Jobs reject with it until it is cleared. */
  halt?: Error;
  /** Set once a frame has finished. */
  hasDrawn = false;
  /** How often a change of picture has built tables. */
  builds = 0;
  /** A sentence for `info.reason` while it cannot draw. Otherwise empty. */
  notice = '';
  /** Settles once the last loss has been counted, or found to be an eviction. */
  private lossCounted?: Promise<void>;
  private lastEnded?: Connection;
  private lossTimes: number[] = [];
  /** Why a lost WebGPU device is not worth replacing. */
  private webgpuFault?: string;
  private switcher?: BackendSwitcher;
  private isDisposed = false;

  constructor(
    private readonly open: OpenBackend,
    private choice: BackendChoice,
    private connection: Connection,
    private readonly hooks: DeviceHooks,
  ) {
    this.watch(connection);
  }

  get backend(): Backend {
    return this.connection.backend;
  }

  get info(): DeviceInfo {
    const { adapter, caveat = '' } = this.backend;
    return {
      choice: this.choice,
      adapter,
      reason: `${this.connection.reason} ${this.notice || caveat}`.trim(),
    };
  }

  get isLost(): boolean {
    return this.backend.lost.aborted;
  }

  async ensureOpen(): Promise<void> {
    if (this.isLost) await this.lossCounted;
    if (this.halt) throw this.halt;
    if (this.isLost) this.adopt(await this.reconnect());
  }

  /** Resolves to a compositor that can draw the setup. After a failure the back end is the same as before. */
  async prepare(setup: Setup): Promise<Compositor> {
    await this.switcher?.retryWebgpu(setup);
    try {
      if (await this.connection.compositor.prepare(setup)) this.builds++;
    } catch (error) {
      // If the switcher's code cannot be fetched, the pipeline's error is still the one to report.
      const switcher = error instanceof PipelineError && (await this.loadSwitcher().catch(() => {}));
      if (!switcher) throw error;
      await switcher.fallBack(error, this.choice, this.connection, setup);
    }
    return this.connection.compositor;
  }

  /** Moves to another back end once it has prepared the setup. Otherwise nothing changes. */
  async switchTo(choice: BackendChoice, setup: Setup): Promise<void> {
    await (await this.loadSwitcher()).switchTo(choice, setup);
  }

  dispose(): void {
    this.isDisposed = true;
    this.backend.dispose();
  }

  private async loadSwitcher(): Promise<BackendSwitcher> {
    const { BackendSwitcher } = await import('./backend-switcher.ts');
    this.switcher ??= new BackendSwitcher(this.open, (connection, choice, hasBuilt) => {
      if (hasBuilt) this.builds++;
      this.choice = choice;
      this.adopt(connection);
    });
    return this.switcher;
  }

  /** Opens the same back end again if it can, and otherwise whatever the choice allows. */
  private async reconnect(): Promise<Connection> {
    const { backend, reason } = this.connection;
    // Disposed first, since the next back end may need the same canvas.
    backend.dispose();
    for (let tries = 0; tries < RECONNECT_TRIES && !this.webgpuFault && !this.isDisposed; tries++) {
      if (tries > 0) await sleep(RECONNECT_WAIT_MS);
      const again = await connectTo(this.open, backend.kind, reason).catch(() => undefined);
      if (again) return again;
    }
    if (this.isDisposed) throw backend.lost.reason;
    const fault = this.webgpuFault ?? 'it did not come back after a loss';
    this.webgpuFault = undefined;
    return connect(this.open, this.choice, fault).catch((error: Error) => {
      throw this.stop(error);
    });
  }

  private adopt(connection: Connection): void {
    if (this.isDisposed) {
      connection.backend.dispose();
      throw connection.backend.lost.reason;
    }
    const previous = this.backend;
    this.connection = connection;
    previous.dispose();
    this.watch(connection);
    this.hooks.replaced();
  }

  private watch(connection: Connection): void {
    const { lost, slot } = connection.backend;
    // An eviction by the cap on contexts is no fault of the GPU's.
    const countLoss = (wasEvicted?: boolean): void => {
      this.lastEnded = connection;
      if (!wasEvicted && !this.isDisposed && connection === this.connection) this.noteLoss();
    };
    this.lossCounted = slot?.wasEvicted.then(countLoss);
    // Only the last context to end counts, since Chrome also restores evicted contexts, all at once, when it collects others.
    slot?.wasReset.then((wasReset) => {
      if (wasReset && !this.isDisposed && connection === this.lastEnded) this.noteLoss();
    });
    if (!slot) lost.addEventListener('abort', () => countLoss());
  }

  private noteLoss(): void {
    const now = performance.now();
    this.lossTimes = [...this.lossTimes.filter((time) => now - time < LOSS_WINDOW_MS), now];
    const canFallBack = this.choice === 'auto' && this.backend.kind === 'webgpu';
    if (this.lossTimes.length > 1 && canFallBack && !this.hasDrawn) {
      this.webgpuFault = 'its device was lost twice before it drew a frame';
      this.lossTimes = [];
    }
    const losses = this.lossTimes.length;
    if (losses < LOSSES_TO_HALT) this.hooks.lost();
    else
      this.stop(new DeviceLostError(`The GPU was lost ${losses} times in two minutes, so Midge has paused.`));
  }

  private stop(error: Error): Error {
    this.halt = error;
    this.hooks.halted(error);
    return error;
  }
}
