import { DeviceLostError, PipelineError } from '../../gpu/errors.ts';
import type { Compositor } from '../../render/compositor.ts';
import { type BackendChoice, type Connection, connect } from '../../render/connection.ts';

/** This many losses close together halt the engine, before the browser bans the site from the GPU. */
const LOSSES_TO_HALT = 3;
const LOSS_WINDOW_MS = 120_000;
/** A GPU that was just reset needs a moment before it gives a new device. */
const RECONNECT_WAIT_MS = 300;
const RECONNECT_PATIENCE_MS = 1500;

export interface DriverHooks {
  connected(connection: Connection): void;
  lost(): void;
  hasDrawn(): boolean;
  halted(error: Error): void;
}

/** Runs GPU jobs one at a time, and runs them again on a new device when the old one fails. */
export class Driver {
  /** Set after repeated losses. Jobs reject with it until `resume`. */
  halt?: Error;
  /** How many jobs are waiting that a slow frame should give way to. */
  urgentJobs = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly interludes = new Map<(renderer: Compositor) => Promise<void>, () => boolean>();
  private lossTimes: number[] = [];
  private webgpuFault?: string;
  private isDisposed = false;

  constructor(
    public connection: Connection,
    public choice: BackendChoice,
    private readonly hooks: DriverHooks,
  ) {
    this.watch(connection);
  }

  run<T>(job: (renderer: Compositor) => Promise<T>): Promise<T> {
    return this.enqueue(async () => {
      for (;;) {
        this.throwIfStopped();
        if (this.connection.renderer.backend.lost.aborted) await this.reconnect();
        const { renderer } = this.connection;
        try {
          return await job(renderer);
        } catch (error) {
          if (!this.isDeviceFault(error)) throw error;
          if (error instanceof PipelineError) {
            this.webgpuFault = error.message;
            await this.reconnect();
          }
        }
      }
    });
  }

  /** Like `run`, but a slow frame in progress is given up for it. */
  runAhead<T>(job: (renderer: Compositor) => Promise<T>): Promise<T> {
    this.hurry();
    return this.run(job);
  }

  /** Like `run`, but a slow frame lets it in early, with `runInterludes`, if it would change nothing. */
  runSoon<T>(changesNothing: () => boolean, job: (renderer: Compositor) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const interlude = async (renderer: Compositor): Promise<void> => {
        try {
          resolve(await job(renderer));
        } catch (error) {
          if (this.isDeviceFault(error)) throw error;
          reject(error);
        }
        this.interludes.delete(interlude);
      };
      this.interludes.set(interlude, changesNothing);
      this.run(async (renderer) => this.interludes.has(interlude) && interlude(renderer))
        .catch(reject)
        .finally(() => this.interludes.delete(interlude));
    });
  }

  async runInterludes(): Promise<void> {
    const [next] = [...this.interludes].find(([, changesNothing]) => changesNothing()) ?? [];
    await next?.(this.connection.renderer);
  }

  /** Whether the job that threw this will be run again on another device. */
  isDeviceFault(error: unknown): boolean {
    return error instanceof DeviceLostError || (error instanceof PipelineError && this.canFallBack);
  }

  /** Moves to another back end once `prove` has passed on it. Otherwise nothing changes. */
  switchTo(choice: BackendChoice, prove: (renderer: Compositor) => Promise<unknown>): Promise<void> {
    this.hurry();
    return this.enqueue(async () => {
      this.throwIfStopped();
      const connection = await connect(choice, this.webgpuFault);
      try {
        await prove(connection.renderer);
      } catch (error) {
        connection.renderer.backend.dispose();
        throw error;
      }
      this.choice = choice;
      this.adopt(connection);
    });
  }

  resume(): void {
    this.halt = undefined;
  }

  dispose(): void {
    this.isDisposed = true;
    this.connection.renderer.backend.dispose();
  }

  private get canFallBack(): boolean {
    return this.choice === 'auto' && this.connection.renderer.backend.kind === 'webgpu';
  }

  /** Asks the jobs that are queued now to give up a slow frame. */
  private hurry(): void {
    this.urgentJobs++;
    void this.enqueue(async () => this.urgentJobs--);
  }

  private enqueue<T>(job: () => Promise<T>): Promise<T> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  private throwIfStopped(): void {
    if (this.isDisposed) throw new Error('The engine was disposed.');
    if (this.halt) throw this.halt;
  }

  /** Opens the same back end again if it can, and otherwise whatever the choice allows. */
  private async reconnect(): Promise<void> {
    const { renderer, reason } = this.connection;
    const { kind } = renderer.backend;
    let fault = this.canFallBack ? this.webgpuFault : undefined;
    const deadline = performance.now() + RECONNECT_PATIENCE_MS;
    while (!fault) {
      const again = await connect(kind).catch(() => undefined);
      if (again) return this.adopt({ ...again, reason });
      if (performance.now() > deadline) fault = 'it did not come back after a loss';
      else await new Promise((resolve) => setTimeout(resolve, RECONNECT_WAIT_MS));
    }
    const lastResort = await connect(this.choice, fault).catch((error: Error) => {
      throw this.stop(error);
    });
    this.adopt(lastResort);
  }

  private adopt(connection: Connection): void {
    const previous = this.connection;
    this.connection = connection;
    previous.renderer.backend.dispose();
    if (this.isDisposed) connection.renderer.backend.dispose();
    this.throwIfStopped();
    this.watch(connection);
    this.hooks.connected(connection);
  }

  private watch(connection: Connection): void {
    const { lost } = connection.renderer.backend;
    lost.addEventListener('abort', () => {
      if (this.isDisposed || connection !== this.connection) return;
      const now = performance.now();
      this.lossTimes = [...this.lossTimes.filter((time) => now - time < LOSS_WINDOW_MS), now];
      if (this.lossTimes.length > 1 && this.canFallBack && !this.hooks.hasDrawn()) {
        this.webgpuFault = 'its device was lost twice before it drew a frame';
        this.lossTimes = [];
      }
      if (this.lossTimes.length < LOSSES_TO_HALT) this.hooks.lost();
      else
        this.stop(
          new Error(`The GPU was lost ${this.lossTimes.length} times in two minutes, so Midge has paused.`),
        );
    });
  }

  private stop(error: Error): Error {
    this.halt = error;
    this.hooks.halted(error);
    return error;
  }
}
