import { DeviceLostError } from '../gpu/errors.ts';
import { countOf } from '../model/count-of.ts';
import { compact } from '../model/params.ts';
import { addCheck, type FrameCheck, NO_CHECKS } from './check.ts';
import type { CheckedOptions } from './options.ts';
import { ProgressMeter } from './progress.ts';
import type { Soak, StressResult } from './report.ts';
import type { Score } from './score.ts';
import { SEARCH_MS, search } from './search.ts';
import { SoakLog } from './soak.ts';
import type { TestedGpu } from './tested-gpu.ts';
import { formatDuration, formatFps } from './words.ts';

const CHECK_MS = 3000;
const FEWEST_CHECKS = 2;
/** A check draws and counts its frame twice. */
const FRAMES_PER_CHECK = 4;
const SOAK_WINDOW_MS = 1000;
/** The GPU rests while a check is read back, so a soak runs this many times as long before the next. */
const LOAD_PER_CHECK = 8;

const NO_SCORE = {
  holdsTarget: false,
  markersSustained: null,
  sustainedRange: null,
  markersPerSecond: null,
  markersPerSecondRange: null,
};

type Settings = Pick<CheckedOptions, 'targetFps' | 'soak' | 'signal' | 'onProgress'>;
type Measurements = Omit<StressResult, 'backend' | 'adapter'>;

/** Searches for the limit, checks the answer there while the GPU is hot, and soaks if asked to. */
export function runPhases(gpu: TestedGpu, settings: Settings): Promise<Measurements> {
  return new Phases(gpu, settings).run();
}

class Phases {
  private readonly meter: ProgressMeter;
  private check = NO_CHECKS;
  private shareOnScreen = 1;
  private lastCheckMs = 0;

  constructor(
    private readonly gpu: TestedGpu,
    private readonly settings: Settings,
  ) {
    this.meter = new ProgressMeter(settings.onProgress);
  }

  async run(): Promise<Measurements> {
    const score = await this.search();
    await this.verify(score.ratedCount);
    const soak = this.settings.soak > 0 ? await this.soak(score.ratedCount) : undefined;
    const { check, shareOnScreen } = this;
    const { trials, ...figures } = score;
    return {
      targetFps: this.settings.targetFps,
      holdsTarget: score.markersSustained > 0,
      ...figures,
      ...((check.wrongFrames > 0 || soak?.ending === 'lost') && NO_SCORE),
      shareOnScreen,
      check,
      trials,
      ...(soak && { soak }),
    };
  }

  private search(): Promise<Score> {
    const { targetFps, soak } = this.settings;
    const advance = (spentMs: number, searchMs: number, frameMs: number, text: string): void => {
      const checkMs = Math.max(CHECK_MS, FEWEST_CHECKS * FRAMES_PER_CHECK * frameMs);
      this.meter.advance(spentMs, searchMs + checkMs + 1000 * soak, { phase: 'search', text });
    };
    advance(0, SEARCH_MS, 0, 'Warming up.');
    return search(this.gpu, targetFps, ({ count, frameMs }, spentMs, remainingMs) => {
      const text = `A cloud of ${compact(count)} takes ${frameMs.toFixed(1)} ms a frame.`;
      advance(spentMs, remainingMs, Math.max(frameMs, 1000 / targetFps), text);
    });
  }

  private async verify(count: number): Promise<void> {
    for (let totalMs = 0, remainingMs = CHECK_MS; remainingMs > 0; ) {
      const { spentMs } = await this.checkOne(count);
      const { frames, wrongFrames } = this.check;
      totalMs += spentMs;
      const checksLeft = Math.max(FEWEST_CHECKS - frames, Math.floor((CHECK_MS - totalMs) / spentMs), 0);
      remainingMs = checksLeft * spentMs;
      const text = `Checking the answer: ${countOf(frames, 'frame')} so far, ${wrongFrames || 'none'} wrong.`;
      this.meter.advance(spentMs, remainingMs + 1000 * this.settings.soak, { phase: 'check', text });
    }
  }

  /** What was measured is kept, however it ends. */
  private async soak(count: number): Promise<Soak> {
    const { signal, soak: askedSeconds } = this.settings;
    const log = new SoakLog(askedSeconds);
    try {
      await this.hold(count, log);
      return { ending: 'finished', ...log.summarise() };
    } catch (error) {
      if (error instanceof DeviceLostError) return { ending: 'lost', ...log.summarise() };
      if (signal?.aborted && error === signal.reason) return { ending: 'cancelled', ...log.summarise() };
      throw error;
    }
  }

  private async hold(count: number, log: SoakLog): Promise<void> {
    const holding = `Holding ${compact(count)} markers for ${formatDuration(this.settings.soak)}`;
    this.meter.advance(0, log.remainingMs, { phase: 'soak', text: `${holding}.`, soak: log.summarise() });
    for (let uncheckedMs = 0; log.remainingMs > 0; ) {
      const startMs = log.spentMs;
      const { frameMs, spentMs } = await this.gpu.measure(count, SOAK_WINDOW_MS);
      log.addTiming(frameMs, spentMs);
      uncheckedMs += spentMs;
      if (uncheckedMs >= LOAD_PER_CHECK * this.lastCheckMs || log.remainingMs === 0) {
        const checked = await this.checkOne(count);
        log.addCheck(checked.wrongMarkers > 0, checked.spentMs);
        uncheckedMs = 0;
      }
      const wrong = countOf(this.check.wrongFrames, 'wrong frame');
      const text = `${holding}: ${formatFps(1000 / frameMs)} frames a second, ${wrong}.`;
      this.meter.advance(log.spentMs - startMs, log.remainingMs, {
        phase: 'soak',
        text,
        soak: log.summarise(),
      });
    }
  }

  private async checkOne(count: number): Promise<FrameCheck & { spentMs: number }> {
    const checked = await this.gpu.check(count, this.check.frames);
    this.check = addCheck(this.check, checked);
    this.shareOnScreen = Math.min(this.shareOnScreen, checked.shareOnScreen);
    this.lastCheckMs = checked.spentMs;
    return checked;
  }
}
