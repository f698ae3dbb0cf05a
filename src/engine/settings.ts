import { errorMessage } from '../gpu/errors.ts';
import type { Values } from '../model/params.ts';
import type { Picture } from '../model/picture.ts';
import type { Scene } from '../model/scene.ts';
import type { Compositor } from '../render/compositor.ts';
import type { Size } from '../render/frame.ts';

/** What the GPU's resources depend on. */
export interface Setup {
  readonly scene: Scene;
  readonly params: Values;
  readonly picture: Picture;
  readonly size: Size;
}

interface Waiter {
  resolve(): void;
  reject(error: unknown): void;
}

/** Keeps the setup that is wanted and the last one that worked, and goes back if the GPU refuses. */
export class Settings {
  builds = 0;
  private working?: Setup;
  private workingOn?: Compositor;
  private waiters: Waiter[] = [];

  constructor(
    public wanted: Setup,
    /** Whether an error is the device's fault, so that the same setup can be tried on another. */
    private readonly isDeviceFault: (error: unknown) => boolean,
  ) {}

  /** Settles when a later `apply` has put this, or a newer request, in force. */
  request(setup: Setup): Promise<void> {
    this.wanted = setup;
    return new Promise((resolve, reject) => this.waiters.push({ resolve, reject }));
  }

  /** Resolves to the setup that the renderer is now prepared for. */
  async apply(renderer: Compositor): Promise<Setup> {
    while (this.working !== this.wanted || this.workingOn !== renderer || this.waiters.length > 0) {
      const { wanted, working } = this;
      const asked = this.waiters.length;
      try {
        if (await renderer.prepare(wanted.picture, wanted.size, 'screen')) this.builds++;
        this.working = wanted;
        this.workingOn = renderer;
        for (const { resolve } of this.waiters.splice(0, asked)) resolve();
      } catch (cause) {
        if (this.isDeviceFault(cause) || !working || working === wanted) throw cause;
        this.refuse(new Error(`${errorMessage(cause)} The previous settings were kept.`, { cause }));
      }
    }
    return this.wanted;
  }

  /** Like `apply`, for a job that was asked for before the latest changes: it gets the picture of that moment. */
  async applyAsOf(renderer: Compositor, earlier: Setup): Promise<Setup> {
    const { picture, size } = await this.apply(renderer);
    if (picture !== earlier.picture) {
      this.workingOn = undefined;
      await renderer.prepare(earlier.picture, size, 'screen');
    }
    return { ...earlier, size };
  }

  /** Turns down every open request. */
  refuse(error: unknown): void {
    if (this.waiters.length > 0) this.wanted = this.working ?? this.wanted;
    for (const { reject } of this.waiters.splice(0)) reject(error);
  }
}
