import type { Backend, ContextSlot } from '../backend.ts';
import { sleep } from '../sleep.ts';

/** After a reset the browser restores a context within this time. It first has to start the GPU's process again. */
const RESET_WAIT_MS = 5000;
/** Within this time, every loss with the same cause has been reported. */
const SETTLE_MS = 200;
const RESTORE_WAIT_MS = 1000;

const slots = new WeakMap<WebGL2RenderingContext, ContextWatcher>();

/**
 * Follows one back end's use of a context. Browsers report a reset of the GPU and an eviction by their cap in the same
 * way, but they restore a context only after a reset.
 */
export class ContextWatcher implements ContextSlot {
  readonly wasEvicted: Promise<boolean>;
  readonly wasReset: Promise<boolean>;
  private readonly extension: WEBGL_lose_context | null;
  private readonly loseContext: () => void;
  /** Until the loss has been reported, the browser will not restore the context. */
  private readonly reported: Promise<unknown>;
  private cause?: 'released' | 'simulated';

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly backend: Backend,
    isBorrowed: boolean,
  ) {
    const extension = gl.getExtension('WEBGL_lose_context');
    this.extension = extension;
    this.loseContext = () => extension && Object.getPrototypeOf(extension).loseContext.call(extension);
    // A loss through the extension stands for a reset, although the browser does not restore that either.
    if (extension) {
      extension.loseContext = () => {
        if (gl.isContextLost()) return;
        this.cause ??= 'simulated';
        this.loseContext();
        if (isBorrowed) void ContextWatcher.restore(gl);
      };
    }
    gl.canvas.addEventListener('webglcontextlost', allowRestoring);
    this.reported = nextEvent(gl.canvas, 'webglcontextlost').then(() => sleep(0));
    const restored = nextEvent(gl.canvas, 'webglcontextrestored');
    // A canvas of Midge's own is replaced by a new one, so its context would only take up room.
    if (!isBorrowed) gl.canvas.addEventListener('webglcontextrestored', this.loseContext);
    const ended = new Promise<boolean>((resolve) => {
      backend.lost.addEventListener('abort', () => resolve(!this.cause && gl.isContextLost()));
    });
    const isRestoredWithin = (ms: number): Promise<boolean> =>
      Promise.race([restored.then(() => true), this.reported.then(() => sleep(ms)).then(() => false)]);
    // A borrowed context must wait for the answer, since restoring it would hide whether the browser does.
    this.wasEvicted = ended.then(async (isUnexplained) =>
      isUnexplained
        ? !(await isRestoredWithin(isBorrowed ? RESET_WAIT_MS : SETTLE_MS))
        : this.cause === 'released',
    );
    this.wasReset = this.wasEvicted.then(
      (wasEvicted) => wasEvicted && !this.cause && !isBorrowed && isRestoredWithin(RESET_WAIT_MS),
    );
    slots.set(gl, this);
  }

  /** A borrowed canvas cannot be replaced by a new one, so its own context has to come back. */
  static async restore(gl: WebGL2RenderingContext): Promise<void> {
    const slot = slots.get(gl);
    if (!slot) return;
    await slot.reported;
    if (!gl.isContextLost()) return;
    slot.extension?.restoreContext();
    await Promise.race([nextEvent(gl.canvas, 'webglcontextrestored'), sleep(RESTORE_WAIT_MS)]);
  }

  release(): void {
    this.cause ??= 'released';
    this.backend.dispose();
    if (!this.gl.isContextLost()) this.loseContext();
  }
}

function allowRestoring(loss: Event): void {
  loss.preventDefault();
}

function nextEvent(target: EventTarget, type: string): Promise<Event> {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}
