import type { Engine } from '../engine/engine.ts';
import { onIframeUnload } from '../engine/iframe.ts';
import { errorMessage } from '../gpu/errors.ts';
import { mayBeKey } from './attributes.ts';
import { EngineSync } from './engine-sync.ts';
import { ShadowContent } from './shadow-content.ts';

/** A server has no elements. */
const Base = globalThis.HTMLElement ?? Object;

/** A tag starts a little before it is seen, also inside a scroller. In the window, the two margins add up. */
const NEAR = { rootMargin: '50%', scrollMargin: '25%' };

/** `<midge-view>`: an engine whose settings are attributes. */
export class MidgeView extends Base {
  readonly #content = new ShadowContent(this);
  /** `observedAttributes` would have to list the parameters of scenes that are not loaded. */
  readonly #mutations = new MutationObserver((records) => this.#noteChanges(records));
  readonly #approach = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) this.#start();
  }, NEAR);
  #stopWatchingIframe?: () => void;
  #sync?: EngineSync;
  #ready?: Promise<Engine>;
  /** Settles a `ready` that was read while the tag was in no page. */
  #resolveReady?: (ready: Promise<Engine>) => void;

  /**
   * Resolves to the engine once the attributes are in force, and rejects if it cannot draw. Reading it starts a tag
   * that is still far off screen.
   */
  get ready(): Promise<Engine> {
    this.#noteChanges(this.#mutations.takeRecords());
    this.#start();
    if (this.#ready) return this.#ready;
    return this.#setReady(
      new Promise((resolve) => {
        this.#resolveReady = resolve;
      }),
    );
  }

  connectedCallback(): void {
    this.#content.adoptStyle();
    this.#stopWatchingIframe = onIframeUnload(this, () => this.#stop());
    if (this.#sync) this.#sync.noteMove();
    else if (this.#resolveReady) this.#start();
    else this.#approach.observe(this);
  }

  disconnectedCallback(): void {
    this.#stopWatchingIframe?.();
    // A move is a removal and an insertion, and keeps the engine.
    queueMicrotask(() => {
      if (!this.isConnected) this.#stop();
    });
  }

  #stop(): void {
    this.#approach.disconnect();
    this.#mutations.disconnect();
    if (!this.#sync) return;
    this.#sync.dispose();
    this.#sync = undefined;
    this.#ready = undefined;
  }

  #start(): void {
    if (this.#sync || !this.isConnected || !this.ownerDocument.defaultView) return;
    this.#approach.disconnect();
    this.#mutations.observe(this, { attributes: true, attributeOldValue: true });
    this.#sync = new EngineSync(this, this.#content, (problem) => this.#report(problem));
    const started = this.#sync.update();
    if (this.#resolveReady) this.#resolveReady(started);
    else this.#setReady(started);
    this.#resolveReady = undefined;
  }

  #noteChanges(records: readonly MutationRecord[]): void {
    const changes = records
      .map(({ attributeName, oldValue }) => ({ name: attributeName as string, oldValue }))
      .filter(({ name, oldValue }) => oldValue !== this.getAttribute(name));
    // A page may animate the class or the style in every frame.
    const matters = ({ name, oldValue }: (typeof changes)[number]): boolean =>
      name === 'aria-label' ||
      [oldValue, this.getAttribute(name)].some((value) => value !== null && mayBeKey(name, value));
    if (!this.#sync || !changes.some(matters)) return;
    if (changes.some(({ name }) => /^(midge-)?(src|scene)$/.test(name))) this.#sync.interrupt();
    this.#setReady(this.#sync.update());
  }

  #setReady(ready: Promise<Engine>): Promise<Engine> {
    // A failure is reported as an event, so it is no fault to leave `ready` unread.
    ready.catch(() => {});
    this.#ready = ready;
    return ready;
  }

  #report(error: unknown): void {
    console.error('<midge-view>:', error);
    this.dispatchEvent(new ErrorEvent('error', { error, message: errorMessage(error) }));
  }
}
