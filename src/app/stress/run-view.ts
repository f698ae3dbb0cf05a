import { BACKEND_TITLES, type BackendKind } from '../../gpu/backend.ts';
import { errorMessage } from '../../gpu/errors.ts';
import type { StressRequest } from '../../links/link.ts';
import { button, element } from '../../panel/dom.ts';
import type { StressProgress } from '../../stress/progress.ts';
import type { StressReport } from '../../stress/report.ts';
import { runOnHost } from '../../stress/run.ts';
import { SEARCH_MS } from '../../stress/search.ts';
import { formatDuration } from '../../stress/words.ts';
import { chartSoaks } from './charts.ts';
import { Plots } from './plot.ts';

export interface Outcome {
  /** With a result for each back end that gave one. */
  readonly report?: StressReport;
  readonly problems: string[];
}

/** Runs the test on a device of its own, and shows how far it is. */
export class RunView {
  private readonly preview = element('div', { className: 'preview' });
  private readonly bar = element('progress', { ariaLabel: 'Progress of the stress test' });
  private readonly status = element('span');
  private readonly timeLeft = element('span');
  private readonly plots = new Plots();
  private readonly stopButton: HTMLElement;
  readonly element: HTMLElement;
  /** Whether stopping now would still give a result. */
  hasMeasured = false;

  constructor(stop: () => void, ...buttons: HTMLElement[]) {
    this.stopButton = button('', stop);
    this.element = element(
      'div',
      { className: 'run' },
      this.preview,
      this.bar,
      element('p', {}, this.status, this.timeLeft),
      this.plots.element,
      element('div', { className: 'buttons' }, this.stopButton, ...buttons),
    );
  }

  async run(request: StressRequest, current: BackendKind, signal: AbortSignal): Promise<Outcome> {
    const { targetFps, soak, compares } = request;
    const kinds: BackendKind[] = compares ? ['webgpu', 'webgl2'] : [current];
    const reports: StressReport[] = [];
    const problems: string[] = [];
    this.hasMeasured = false;
    const letSleep = keepAwake();
    for (const [index, backend] of kinds.entries()) {
      if (signal.aborted) break;
      const title = BACKEND_TITLES[backend];
      const laterSeconds = (kinds.length - 1 - index) * (SEARCH_MS / 1000 + soak);
      const onProgress = (progress: StressProgress): void =>
        this.show(title, {
          ...progress,
          done: (index + progress.done) / kinds.length,
          secondsLeft: progress.secondsLeft && progress.secondsLeft + laterSeconds,
        });
      onProgress({ phase: 'search', done: 0, secondsLeft: 0, text: 'Starting.' });
      const canvas = element('canvas');
      this.preview.replaceChildren(canvas);
      try {
        const options = { backend, targetFps, soak, label: '', signal, onProgress };
        reports.push(await runOnHost(options, { createCanvas: () => canvas, signal }));
        this.hasMeasured = true;
      } catch (error) {
        if (!signal.aborted) problems.push(`No score for ${title}. ${errorMessage(error)}`);
      }
    }
    letSleep();
    this.preview.replaceChildren();
    const last = reports.at(-1);
    return { report: last && { ...last, results: reports.flatMap(({ results }) => results) }, problems };
  }

  private show(title: string, { phase, done, secondsLeft, text, soak }: StressProgress): void {
    this.hasMeasured ||= phase === 'soak';
    this.bar.value = done;
    this.status.textContent = `${title}: ${text[0].toLowerCase()}${text.slice(1)}`;
    this.timeLeft.textContent = secondsLeft > 0 ? `About ${formatDuration(secondsLeft)} left` : '';
    this.stopButton.textContent = phase === 'soak' ? 'Stop and keep the result (Esc)' : 'Cancel (Esc)';
    this.element.classList.toggle('soaking', phase === 'soak');
    this.plots.show(soak?.samples.length ? [chartSoaks([soak])] : []);
  }
}

/** A screen that sleeps hides the tab, which would hold a soak up. Returns the function that ends this. */
function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser drops the lock when the tab is hidden, and may refuse it at any time.
  const request = (): void => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((sentinel) => sentinel?.release());
  };
}
