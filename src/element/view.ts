import type { Engine } from '../engine/engine.ts';
import { onIframeUnload } from '../engine/iframe.ts';
import { errorMessage } from '../gpu/errors.ts';
import { mayBeKey } from './attributes.ts';
import { Player } from './player.ts';
import { Stage } from './stage.ts';

/** A server has no elements. */
const Base = globalThis.HTMLElement ?? Object;

/** A tag starts a little before it is seen, also inside a scroller. In the window, the two margins add up. */
const NEAR = { rootMargin: '50%', scrollMargin: '25%' };

/** `<midge-view>`: an engine whose settings are attributes. */
export class MidgeView extends Base {
  readonly #stage = new Stage(this);
  /** `observedAttributes` would have to list the parameters of scenes that are not loaded. */
  readonly #mutations = new MutationObserver((records) => this.#noteChanges(records));
  readonly #nearness = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) this.#start();
  }, NEAR);
  #stopWatchingIframe?: () => void;
  #player?: Player;
  #ready?: Promise<Engine>;
  /** Settles a `ready` that was read while the tag was in no page. */
  #answer?: (ready: Promise<Engine>) => void;

  /**
   * Resolves to the engine once the attributes are in force, and rejects if it cannot draw. Reading it starts a tag
   * that is still far off screen.
   */
  get ready(): Promise<Engine> {
    this.#noteChanges(this.#mutations.takeRecords());
    this.#start();
    if (this.#ready) return this.#ready;
    return this.#promise(
      new Promise((resolve) => {
        this.#answer = resolve;
      }),
    );
  }

  connectedCallback(): void {
    this.#stage.adoptStyle();
    this.#stopWatchingIframe = onIframeUnload(this, () => this.#stop());
    if (this.#player) this.#player.noteMove();
    else if (this.#answer) this.#start();
    else this.#nearness.observe(this);
  }

  disconnectedCallback(): void {
    this.#stopWatchingIframe?.();
    // A move is a removal and an insertion, and keeps the engine.
    queueMicrotask(() => {
      if (!this.isConnected) this.#stop();
    });
  }

  #stop(): void {
    this.#nearness.disconnect();
    this.#mutations.disconnect();
    if (!this.#player) return;
    this.#player.dispose();
    this.#player = undefined;
    this.#ready = undefined;
  }

  #start(): void {
    if (this.#player || !this.isConnected || !this.ownerDocument.defaultView) return;
    this.#nearness.disconnect();
    this.#mutations.observe(this, { attributes: true, attributeOldValue: true });
    this.#player = new Player(this, this.#stage, (problem) => this.#report(problem));
    const started = this.#player.update();
    if (this.#answer) this.#answer(started);
    else this.#promise(started);
    this.#answer = undefined;
  }

  #noteChanges(records: readonly MutationRecord[]): void {
    const changes = records
      .map(({ attributeName, oldValue }) => ({ name: attributeName as string, oldValue }))
      .filter(({ name, oldValue }) => oldValue !== this.getAttribute(name));
    // A page may animate the class or the style in every frame.
    const matters = ({ name, oldValue }: (typeof changes)[number]): boolean =>
      name === 'aria-label' ||
      [oldValue, this.getAttribute(name)].some((value) => value !== null && mayBeKey(name, value));
    if (!this.#player || !changes.some(matters)) return;
    if (changes.some(({ name }) => /^(midge-)?(src|scene)$/.test(name))) this.#player.interrupt();
    this.#promise(this.#player.update());
  }

  #promise(ready: Promise<Engine>): Promise<Engine> {
    // A failure is reported anyway, so nobody need ask.
    ready.catch(() => {});
    this.#ready = ready;
    return ready;
  }

  #report(error: unknown): void {
    console.error('<midge-view>:', error);
    this.dispatchEvent(new ErrorEvent('error', { error, message: errorMessage(error) }));
  }
}
