import type { Engine } from '../engine/engine.ts';
import { unlessAborted } from '../gpu/unless-aborted.ts';
import { nextTask } from '../model/tasks.ts';
import { applyUpdate, type EngineContext, needsNewEngine, replaceEngine, startEngine } from './apply.ts';
import { AttributeTracker, type Update } from './attribute-tracker.ts';
import { followOverlay } from './overlay.ts';
import { ScrollMorph } from './scroll-morph.ts';
import type { ShadowContent } from './shadow-content.ts';

/** Keeps an engine in step with a tag, from the tag's start until its removal. */
export class EngineSync {
  private engine?: Engine;
  private attributes: AttributeTracker;
  private scroll?: ScrollMorph;
  private last?: Update;
  private isOutdated = false;
  private updating?: Promise<Engine>;
  private reading = new AbortController();
  private readonly disposal = new AbortController();
  private readonly context: EngineContext;

  constructor(
    private readonly host: HTMLElement,
    private readonly content: ShadowContent,
    report: (problem: unknown) => void,
  ) {
    const { signal } = this.disposal;
    this.context = {
      element: content.picture,
      signal,
      report: (problem) => signal.aborted || report(problem),
    };
    this.attributes = new AttributeTracker(host, this.context.report);
  }

  /** Resolves once the attributes are in force, and so are all that change meanwhile. Rejects if there is no engine. */
  update(): Promise<Engine> {
    this.isOutdated = true;
    this.updating ??= this.catchUp();
    return this.updating;
  }

  /** Stops fetching files that are no longer wanted. */
  interrupt(): void {
    this.reading.abort();
  }

  /** The tag has other ancestors now. */
  noteMove(): void {
    this.updateScrollMorph();
  }

  dispose(): void {
    this.scroll?.stop();
    this.disposal.abort(new DOMException('The <midge-view> was removed.', 'AbortError'));
    this.reading.abort();
    this.content.showsPicture = false;
  }

  private async catchUp(): Promise<Engine> {
    const { signal, report } = this.context;
    let failure: unknown;
    while (this.isOutdated && !signal.aborted) {
      // The rest of this task's changes go with the first.
      await nextTask();
      this.isOutdated = false;
      this.reading = new AbortController();
      try {
        signal.throwIfAborted();
        await unlessAborted(signal, this.applyAttributes());
      } catch (problem) {
        failure = problem;
        if (!this.isOutdated) report(problem);
      }
    }
    this.updating = undefined;
    signal.throwIfAborted();
    if (!this.engine) throw failure;
    return this.engine;
  }

  private async applyAttributes(): Promise<void> {
    const { context, reading } = this;
    // An engine that failed to start took none of what was read for it.
    const old = this.engine;
    if (!old) this.attributes = new AttributeTracker(this.host, context.report);
    const update = await this.attributes.read(old, reading.signal);
    // It was disposed meanwhile, so the changes alone are not enough.
    if (this.engine !== old) return this.applyAttributes();
    const work: Promise<unknown>[] = [];
    if (old && needsNewEngine(update))
      await replaceEngine(old, update, context).then(this.adopt, context.report);
    if (this.engine) work.push(...applyUpdate(this.engine, update));
    else this.adopt(await startEngine(update, context));
    const engine = this.engine as Engine;

    this.last = update;
    const hadScrollMorph = this.scroll !== undefined;
    const { changed, isNewScene, values } = update;
    if (engine !== old || isNewScene || changed.has('scrollMorph') || changed.has('morph'))
      this.updateScrollMorph();
    if (hadScrollMorph && !this.scroll && 'morph' in engine.params)
      work.push(engine.set({ morph: (values.morph as number) ?? null }));
    this.content.label(engine);
    await Promise.all(work.map((part) => part.catch(context.report)));
  }

  private readonly adopt = (engine: Engine): void => {
    const { content, context, engine: old } = this;
    this.engine = engine;
    old?.dispose();
    engine.on('change', () => content.label(engine));
    followOverlay(engine, context.report);
    engine.on('error', context.report);
    engine.on('frame', () => {
      content.showsPicture = true;
    });
    engine.on('halt', (problem) => {
      content.showsPicture = false;
      context.report(problem);
    });
    // A script may dispose it.
    engine.disposed.addEventListener('abort', () => {
      if (this.engine !== engine) return;
      this.engine = undefined;
      this.updateScrollMorph();
      content.showsPicture = false;
    });
  };

  private updateScrollMorph(): void {
    const { engine, host, context } = this;
    const range = this.last?.values.scrollMorph as string | undefined;
    this.scroll?.stop();
    this.scroll = undefined;
    try {
      if (engine && range !== undefined) this.scroll = new ScrollMorph(host, engine, range, context.report);
    } catch (problem) {
      context.report(problem);
    }
  }
}
