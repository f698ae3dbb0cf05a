import type { Backend } from '../gpu/backend.ts';
import { ContextPool, NEED, type PoolMember } from './context-pool.ts';
import type { Renderer } from './renderer.ts';

const LEFT_OUT = "It cannot draw now, since the page has reached the browser's cap on WebGL contexts.";

const threadPool = new ContextPool();

/** A renderer's place in the pool of WebGL2 contexts. */
export class ContextUser implements PoolMember {
  private isLeftOut = false;

  constructor(
    /** Returns undefined until the renderer has its first back end. */
    private readonly findRenderer: () => Renderer | undefined,
    /** Whether anyone may be looking at its canvas. */
    private readonly isShown: boolean,
    private readonly pool = threadPool,
  ) {}

  get need(): number {
    const { renderer } = this;
    return !renderer || renderer.queue.hasCalls ? NEED.call : this.needBetweenCalls(renderer);
  }

  get disposed(): AbortSignal | undefined {
    return this.renderer?.disposed;
  }

  /** Waits for its turn, and then calls `open`. */
  async open(open: () => Promise<Backend>): Promise<Backend> {
    const backend = await this.pool.open(this, open);
    this.setLeftOut(false);
    return backend;
  }

  beforeRelease(): void {}

  /**
   * `outdated` waits until there is a context again. A listener will call `renderAt`, which would otherwise take one
   * from the next renderer, and so on for ever.
   */
  onEvicted(): void {
    const { renderer } = this;
    renderer?.queue
      .run('liveFrame', async () => renderer.announce('outdated'))
      .catch((error) => renderer.report(error));
  }

  onLeftOut(): void {
    this.setLeftOut(true);
  }

  protected get renderer(): Renderer | undefined {
    return this.findRenderer();
  }

  protected needBetweenCalls(_renderer: Renderer): number {
    return this.isShown ? NEED.lasting : NEED.spare;
  }

  protected setLeftOut(isLeftOut: boolean): void {
    const { renderer } = this;
    if (!renderer || isLeftOut === this.isLeftOut) return;
    this.isLeftOut = isLeftOut;
    renderer.gpu.notice = isLeftOut ? LEFT_OUT : '';
    // Listeners may call the renderer, and the pool is in the middle of sharing out.
    queueMicrotask(() => {
      renderer.announce('capped', isLeftOut);
      renderer.announce('change');
    });
  }
}
