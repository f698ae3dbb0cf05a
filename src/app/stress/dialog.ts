import { BACKEND_TITLES, type BackendKind } from '../../gpu/backend.ts';
import { errorMessage } from '../../gpu/errors.ts';
import type { StressRequest } from '../../links/link.ts';
import { parseValue } from '../../model/params.ts';
import { button, closeButton, element } from '../../panel/dom.ts';
import { TARGET_FPS } from '../../stress/options.ts';
import type { StressReport } from '../../stress/report.ts';
import { runOnHost } from '../../stress/run.ts';
import { WORKLOAD } from '../../stress/workload.ts';
import { plotTrials } from './plot.ts';
import { downloadResults, resultTable } from './report.ts';
import './style.css';

/**
 * The stress test runs on a device of its own, so the user's settings are never touched. While the dialog
 * is there the style sheet hides the page's view, which leaves its engine idle.
 */
export class StressDialog {
  private readonly closed = new AbortController();
  private readonly summary = element('p');
  private readonly content = element('div');
  private readonly problems = element('p', { role: 'alert' });
  private readonly dialog = element(
    'dialog',
    { id: 'stress', className: 'card', ariaLabel: 'Stress test', tabIndex: -1 },
    element('h2', {}, 'Stress test'),
    this.summary,
    this.content,
    this.problems,
    closeButton(() => this.dialog.close()),
  );
  private plot?: { destroy(): void };

  constructor(private readonly backend: BackendKind) {
    this.dialog.addEventListener('close', () => {
      this.closed.abort();
      this.plot?.destroy();
      this.dialog.remove();
    });
    document.body.appendChild(this.dialog).showModal();
    this.dialog.focus();
  }

  async start({ targetFps, compares }: StressRequest): Promise<void> {
    const { width, height } = WORKLOAD;
    this.summary.textContent = `The largest cloud that holds ${targetFps} frames a second at ${width}×${height}.`;
    this.problems.textContent = '';
    this.plot?.destroy();
    this.plot = undefined;
    const results: StressReport[] = [];
    for (const kind of compares ? (['webgpu', 'webgl2'] as const) : [this.backend]) {
      try {
        results.push(await this.test(kind, targetFps));
      } catch (error) {
        this.problems.append(`No score for ${BACKEND_TITLES[kind]}. ${errorMessage(error)} `);
      }
      if (this.closed.signal.aborted) return;
    }
    this.showResults(results, targetFps);
  }

  private async test(kind: BackendKind, targetFps: number): Promise<StressReport> {
    const title = BACKEND_TITLES[kind];
    const preview = element('figure');
    const bar = element('progress', { value: 0, ariaLabel: 'Progress of the stress test' });
    const status = element('p', {}, `${title}: warming up.`);
    this.content.replaceChildren(
      preview,
      bar,
      status,
      button('Cancel (Esc)', () => this.dialog.close()),
    );
    const canvas = element('canvas');
    preview.append(canvas);
    return runOnHost(
      {
        backend: kind,
        targetFps,
        soak: 0,
        label: '',
        signal: this.closed.signal,
        onProgress({ done, text }) {
          bar.value = done;
          status.textContent = `${title}: ${text}`;
        },
      },
      { createCanvas: () => canvas },
    );
  }

  private showResults(results: readonly StressReport[], targetFps: number): void {
    const target = element('input', { value: String(targetFps), inputMode: 'decimal', size: 3 });
    const again = (compares: boolean) => (): void => {
      try {
        void this.start({ targetFps: parseValue('fps', TARGET_FPS, target.value), compares });
      } catch (error) {
        this.problems.textContent = errorMessage(error);
      }
    };
    const actions = element(
      'footer',
      {},
      element('label', {}, 'Target fps ', target),
      button('Run again', again(false)),
      button('Compare WebGPU and WebGL2', again(true)),
    );
    this.content.replaceChildren(actions);
    if (results.length === 0) return;
    const chart = element('div');
    actions.append(button('Download JSON', () => downloadResults(results)));
    this.content.prepend(resultTable(results), chart);
    this.plot = plotTrials(
      results.flatMap((report) => report.results),
      chart,
    );
  }
}
