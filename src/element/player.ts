import type { Engine } from '../engine/engine.ts';
import { unlessAborted } from '../gpu/errors.ts';
import { nextTask } from '../model/tasks.ts';
import { applyUpdate, needsNewEngine, replaceEngine, type Start, startEngine } from './apply.ts';
import { ScrollMorph } from './scroll-morph.ts';
import { Settings, type Update } from './settings.ts';
import type { Stage } from './stage.ts';

/** Keeps an engine in step with a tag, from the tag's start until its removal. */
export class Player {
  private engine?: Engine;
  private settings: Settings;
  private scroll?: ScrollMorph;
  private last?: Update;
  private isOutdated = false;
  private updating?: Promise<Engine>;
  private reading = new AbortController();
  private readonly disposal = new AbortController();
  private readonly start: Start;

  constructor(
    private readonly host: HTMLElement,
    private readonly stage: Stage,
    report: (problem: unknown) => void,
  ) {
    const { signal } = this.disposal;
    this.start = { element: stage.picture, signal, report: (problem) => signal.aborted || report(problem) };
    this.settings = new Settings(host, this.start.report);
  }

  /** Resolves once the attributes are in force, and so are all that change meanwhile. Rejects if there is no engine. */
  update(): Promise<Engine> {
    this.isOutdated = true;
    this.updating ??= this.catchUp();
    return this.updating;
  }

  /** For when the files that are being fetched are no longer wanted. */
  interrupt(): void {
    this.reading.abort();
  }

  /** The tag has other ancestors now. */
  noteMove(): void {
    this.tieToScrolling();
  }

  dispose(): void {
    this.scroll?.stop();
    this.disposal.abort(new DOMException('The <midge-view> was removed.', 'AbortError'));
    this.reading.abort();
    this.stage.showsPicture = false;
  }

  private async catchUp(): Promise<Engine> {
    const { signal, report } = this.start;
    let failure: unknown;
    while (this.isOutdated && !signal.aborted) {
      // The rest of this task's changes go with the first.
      await nextTask();
      this.isOutdated = false;
      this.reading = new AbortController();
      try {
        signal.throwIfAborted();
        await unlessAborted(signal, this.follow());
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

  private async follow(): Promise<void> {
    const { start, reading } = this;
    // An engine that failed to start took none of what was read for it.
    const old = this.engine;
    if (!old) this.settings = new Settings(this.host, start.report);
    const update = await this.settings.read(old, reading.signal);
    // It was disposed meanwhile, so the changes alone are not enough.
    if (this.engine !== old) return this.follow();
    const work: Promise<unknown>[] = [];
    if (old && needsNewEngine(update)) await replaceEngine(old, update, start).then(this.adopt, start.report);
    if (this.engine) work.push(...applyUpdate(this.engine, update));
    else this.adopt(await startEngine(update, start));
    const engine = this.engine as Engine;

    this.last = update;
    const wasTied = this.scroll !== undefined;
    const { changed, isNewScene, values } = update;
    if (engine !== old || isNewScene || changed.has('scrollMorph') || changed.has('morph'))
      this.tieToScrolling();
    if (wasTied && !this.scroll && 'morph' in engine.params)
      work.push(engine.set({ morph: (values.morph as number) ?? null }));
    this.stage.label(engine);
    await Promise.all(work.map((part) => part.catch(start.report)));
  }

  private readonly adopt = (engine: Engine): void => {
    const { stage, start, engine: old } = this;
    this.engine = engine;
    old?.dispose();
    engine.on('change', () => stage.label(engine));
    engine.on('error', start.report);
    engine.on('frame', () => {
      stage.showsPicture = true;
    });
    engine.on('halt', (problem) => {
      stage.showsPicture = false;
      start.report(problem);
    });
    // A script may dispose it.
    engine.disposed.addEventListener('abort', () => {
      if (this.engine !== engine) return;
      this.engine = undefined;
      this.tieToScrolling();
      stage.showsPicture = false;
    });
  };

  private tieToScrolling(): void {
    const { engine, host, start } = this;
    const range = this.last?.values.scrollMorph as string | undefined;
    this.scroll?.stop();
    this.scroll = undefined;
    try {
      if (engine && range !== undefined) this.scroll = new ScrollMorph(host, engine, range, start.report);
    } catch (problem) {
      start.report(problem);
    }
  }
}
