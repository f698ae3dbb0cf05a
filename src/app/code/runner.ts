import { formatNumber } from '../../model/params.ts';
import { Emitter } from '../../render/emitter.ts';
import type { Program, Running } from '../../scenes/code/program.ts';
import type { Stop, Trust, Wait } from '../saved/trust.ts';
import { Growth } from './growth.ts';

/** After a keystroke. */
const TYPING_PAUSE_MS = 250;
/** A frame that is still not done after this long, when the page closes, is taken for the reason why it was closed. */
const STUCK_MS = 2000;
/** A frame that was meant to take a second at most. Drawing more of those would leave the GPU to nothing else. */
const HUNG_MS = 15_000;

/** What the runner needs of the compiler and the engine. */
export interface Stage {
  isBuiltIn(source: string): boolean;
  compile(source: string, signal: AbortSignal): Promise<Program>;
  /** With the uniforms as they are now. */
  loopCounts(program: Program): readonly number[];
  /** Rejects if the GPU refuses the program. What was drawn before then stays. */
  show(running: Running): Promise<void>;
  /** Resolves when the GPU has finished a frame. */
  drawFrame(): Promise<void>;
}

export interface Status {
  readonly wait?: Wait;
  readonly isCompiling: boolean;
  /** Why the latest source that was compiled is not the one that is drawn. */
  readonly mistake?: unknown;
  /** How many are drawn, or 0 if nothing is. */
  readonly markers: number;
  readonly count: number;
  /** Whether `markers` has stopped short of `count`, since frames are slow. */
  readonly isHeld: boolean;
}

/** Where a new source comes from, if that makes a difference. */
export type Author = 'typing' | 'script';

interface Drawn {
  readonly program: Program;
  readonly growth: Growth;
}

/** Decides what the scene `code` draws: which program, if any, and how many markers. Nothing else on the page does. */
export class Runner extends Emitter<{ status: undefined }> {
  private source?: string;
  private count = 0;
  private wait?: Wait;
  private mistake?: unknown;
  private compiling?: AbortController;
  /** The last good program. */
  private drawn?: Drawn;
  /** Each program that the GPU may be busy with, and when its latest step began. */
  private readonly trials = new Map<Drawn, number>();

  constructor(
    private readonly stage: Stage,
    private readonly trust: Trust,
  ) {
    super();
  }

  get status(): Status {
    const { wait, mistake, count, drawn } = this;
    const markers = Math.min(count, drawn?.growth.mostMarkers ?? 0);
    const isHeld = markers < count && drawn?.growth.isHeld === true;
    return { wait, mistake, count, markers, isHeld, isCompiling: this.compiling !== undefined };
  }

  /** To be told the scene's parameters whenever they may have changed, or what `trust` says of the source has. */
  follow(source: string, count: number, author?: Author): void {
    if (author === 'script') this.trust.run(source);
    const wait = this.reasonToWait(source);
    const isBack = this.source === undefined;
    const isNew = source !== this.source || wait !== this.wait || author === 'script';
    const isOutgrown = this.forgetOutgrownTimes();
    if (!isNew && !isOutgrown && count === this.count) return;
    Object.assign(this, { source, count, wait });
    if (wait) this.drawNothing();
    else if (isBack && this.drawn && this.reasonToWait(this.drawn.program.source)) this.drawNothing();
    else if (this.drawn && author !== 'script' && (isBack || isOutgrown || !isNew)) this.resume(this.drawn);
    if (isNew) void this.compile(source, author);
    this.emit('status');
  }

  /** An edit may run if the text before it might. Call this before `follow` is told of the new text. */
  noteEdit(before: string, after: string): void {
    if (this.reasonToWait(before)) this.trust.revoke(after);
    else this.trust.approve(after, before);
  }

  /** As `noteEdit`, but a text that comes back may run only if it might before. It may be a link's, which was never run. */
  noteUndo(before: string, after: string): void {
    if (!this.reasonToWait(after)) this.trust.approve(after, before);
  }

  /** The Run button. */
  run(): void {
    if (this.source === undefined) return;
    this.trust.run(this.source);
    this.follow(this.source, this.count);
  }

  /** Draws the full count, however slow that is. */
  drawAll(): void {
    if (!this.drawn) return;
    this.drawn.growth.lift();
    this.resume(this.drawn);
    this.emit('status');
  }

  /** For when another scene is shown. */
  leave(): void {
    if (this.source === undefined) return;
    this.compiling?.abort();
    this.compiling = undefined;
    this.source = undefined;
    this.emit('status');
  }

  /** The device was lost. The caller must see that the engine does not draw the program again. */
  noteLoss(): void {
    const suspects = new Set(this.trials.keys());
    if (this.drawn && this.source !== undefined) suspects.add(this.drawn);
    this.stop([...suspects], 'lost');
  }

  /** The page is closing. A trial that is going well is no reason to stop its code. */
  close(): void {
    if ([...this.trials.values()].some((since) => performance.now() - since > STUCK_MS)) return;
    for (const { program } of this.trials.keys()) this.trust.endTrial(program.source);
  }

  /** Resolves when there is nothing left to compile or to time. */
  settle(): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.compiling || this.trials.size > 0) return;
        stopListening();
        resolve();
      };
      const stopListening = this.on('status', check);
      check();
    });
  }

  /** Throws unless all the markers are being drawn. */
  checkIsWhole(): void {
    const { wait, markers, count } = this.status;
    if (wait) throw new Error('This code has not been run. Press Run first.');
    if (markers === 0) throw new Error('This code has a mistake, so there is no picture yet.');
    if (markers < count) {
      throw new Error(
        `This code is slow, so only ${formatNumber(markers)} of its ${formatNumber(count)} markers are drawn. Lower the count, or press Draw all.`,
      );
    }
  }

  private reasonToWait(source: string): Wait | undefined {
    return this.trust.reasonToWait(source, this.stage.isBuiltIn(source));
  }

  private untimed(program: Program): Drawn {
    return { program, growth: new Growth(this.stage.loopCounts(program)) };
  }

  /** A slider can make fast code slow. Returns whether the code is to be timed again. */
  private forgetOutgrownTimes(): boolean {
    const { drawn, stage } = this;
    if (!drawn || drawn.growth.holdsFor(stage.loopCounts(drawn.program))) return false;
    this.drawn = this.untimed(drawn.program);
    return true;
  }

  /** Code that waits is compiled too, to mark its mistakes. That takes no GPU. */
  private async compile(source: string, author?: Author): Promise<void> {
    this.compiling?.abort();
    const compiling = new AbortController();
    const { signal } = compiling;
    this.compiling = compiling;
    if (author !== 'typing') this.mistake = undefined;
    let mistake: unknown;
    try {
      if (author === 'typing') await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      signal.throwIfAborted();
      const program = await this.stage.compile(source, signal);
      signal.throwIfAborted();
      if (!this.reasonToWait(source)) await this.start(program, author);
    } catch (error) {
      mistake = error;
    }
    if (signal.aborted) return;
    this.compiling = undefined;
    this.mistake = mistake;
    this.emit('status');
  }

  private async start(program: Program, author?: Author): Promise<void> {
    const before = this.drawn;
    const isKnown = before !== undefined && before.program.source === program.source;
    const drawn = isKnown ? before : this.untimed(program);
    if (author === 'script' || this.stage.isBuiltIn(program.source)) drawn.growth.lift();
    this.drawn = drawn;
    this.mistake = undefined;
    this.emit('status');
    try {
      await this.draw(drawn);
    } catch (error) {
      if (this.drawn === drawn) {
        this.drawn = isKnown || (before && this.reasonToWait(before.program.source)) ? undefined : before;
        if (this.drawn) this.resume(this.drawn);
        else this.drawNothing();
      }
      throw error;
    }
  }

  private resume(drawn: Drawn): void {
    this.draw(drawn).catch((error) => {
      if (this.drawn === drawn) this.mistake = error;
      this.emit('status');
    });
  }

  /** Shows a program, and times its frames until it has all its markers or is found to be slow. */
  private async draw(drawn: Drawn): Promise<void> {
    const { program, growth } = drawn;
    const isCurrent = (): boolean => this.drawn === drawn && this.source !== undefined;
    const show = (): Promise<void> => this.stage.show({ program, mostMarkers: growth.mostMarkers });
    if (!isCurrent()) return;
    const needsTrial = growth.nextTrial(this.count) && !this.stage.isBuiltIn(program.source);
    if (!needsTrial || this.trials.has(drawn)) return show();

    this.trust.beginTrial(program.source);
    try {
      while (isCurrent()) {
        this.trials.set(drawn, performance.now());
        const { count } = this;
        const markers = growth.nextTrial(count);
        await show();
        if (!markers && !growth.nextTrial(this.count)) break;
        if (markers && isCurrent()) await this.timeFrame(drawn, markers, count);
      }
    } finally {
      this.trials.delete(drawn);
      this.trust.endTrial(program.source);
      this.emit('status');
    }
  }

  private async timeFrame(drawn: Drawn, markers: number, count: number): Promise<void> {
    const startedAt = performance.now();
    this.trials.set(drawn, startedAt);
    await this.stage.drawFrame();
    const frameMs = performance.now() - startedAt;
    // The frame may have been of something else.
    if (this.drawn !== drawn || this.source === undefined || this.count !== count) return;
    if (frameMs > HUNG_MS && markers < count) return this.stop([drawn], 'hung');
    drawn.growth.record(markers, frameMs, count);
    this.emit('status');
  }

  private stop(suspects: readonly Drawn[], reason: Stop): void {
    if (suspects.length === 0) return;
    for (const { program } of suspects) this.trust.stop(program.source, reason);
    this.drawNothing();
    if (this.source === undefined) return;
    if (!this.stage.isBuiltIn(this.source)) this.trust.stop(this.source, reason);
    this.follow(this.source, this.count);
  }

  private drawNothing(): void {
    this.drawn = undefined;
    // A GPU that cannot even do this draws nothing either.
    if (this.source !== undefined) this.stage.show({ program: null }).catch(() => {});
  }
}
