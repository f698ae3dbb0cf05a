import type { BackendKind } from '../../gpu/backend.ts';
import { errorMessage } from '../../gpu/errors.ts';
import type { StressRequest } from '../../links/link.ts';
import { button, closeButton, element } from '../../panel/dom.ts';
import { TARGET_FPS } from '../../stress/options.ts';
import { formatTarget } from '../../stress/words.ts';
import { WORKLOAD } from '../../stress/workload.ts';
import { RunForm } from './form.ts';
import { ResultsView } from './results-view.ts';
import { RunView } from './run-view.ts';
import './style.css';

/**
 * There is one for the page, and it keeps its results when it is closed. While it is open the style sheet
 * hides the rest of the page, which leaves the engine idle.
 */
export class StressDialog {
  private running?: AbortController;
  private lastRun = Promise.resolve();
  private readonly summary = element('p');
  private readonly problems = element('div', { role: 'alert' });
  private readonly form = new RunForm((read) => this.startFromForm(read));
  private readonly results = new ResultsView((problems) => this.showProblems(problems));
  private readonly options = button('Options', () => this.running?.abort());
  private readonly runView = new RunView(() => this.escape(), this.options);
  private readonly dialog = element(
    'dialog',
    { id: 'stress', className: 'card', ariaLabel: 'Stress test', tabIndex: -1 },
    element('h2', {}, 'Stress test'),
    this.summary,
    this.form.element,
    this.problems,
    this.runView.element,
    this.results.element,
    closeButton(() => this.dialog.close()),
  );

  constructor(private readonly currentBackend: () => BackendKind) {
    this.dialog.addEventListener('close', () => {
      if (this.dialog.open) return;
      this.running?.abort();
      this.dialog.remove();
    });
    addEventListener('keydown', (event) => this.handleKey(event));
  }

  /** Shows the results if there are any, and otherwise starts a test. */
  open(): void {
    if (this.results.isEmpty) this.start({ targetFps: TARGET_FPS.default, soak: 0, compares: false });
    else this.show();
  }

  start(request: StressRequest): void {
    if (this.running && !this.running.signal.aborted) return;
    const running = new AbortController();
    this.running = running;
    this.form.fill(request);
    this.showProblems([]);
    this.show(request);
    // A run that was cancelled may still be freeing its device.
    this.lastRun = this.lastRun.then(async () => {
      const { report, problems } = await this.runView.run(request, this.currentBackend(), running.signal);
      if (report) this.results.addRun(report);
      if (this.running !== running) return;
      this.running = undefined;
      if (problems.length > 0) this.showProblems(problems);
      if (this.dialog.open) this.show();
    });
  }

  async openFiles(files: readonly Blob[]): Promise<void> {
    await this.results.openFiles(files);
    if (!this.running || !this.dialog.open) this.show();
  }

  /** Shows the run that was asked for, or else the form and the results. */
  private show(run?: StressRequest): void {
    const { dialog, form, results } = this;
    const rate = run ? formatTarget(run.targetFps) : 'a frame rate';
    this.summary.textContent = `The largest cloud that holds ${rate} at ${WORKLOAD.width}×${WORKLOAD.height}.`;
    this.runView.element.hidden = !run;
    form.element.hidden = results.element.hidden = run !== undefined;
    form.startButton.textContent = results.hasRun ? 'Run again' : 'Start';
    this.options.hidden = !results.isEmpty;
    if (!dialog.open) document.body.appendChild(dialog).showModal();
    (run ? dialog : form.startButton).focus();
  }

  private startFromForm(read: () => StressRequest): void {
    try {
      this.start(read());
    } catch (error) {
      this.showProblems([errorMessage(error)]);
    }
  }

  private handleKey(event: KeyboardEvent): void {
    if (!this.dialog.open) return;
    if (event.key === 'Escape' && this.running) {
      event.preventDefault();
      this.escape();
    }
    // After a click on plain text, no control has the focus.
    if (event.key === 'Enter' && event.target === this.dialog && !this.running)
      this.form.element.requestSubmit();
  }

  /** Stops the run. The dialog closes only if that leaves nothing to show. */
  private escape(): void {
    this.running?.abort();
    if (this.results.isEmpty && !this.runView.hasMeasured) this.dialog.close();
  }

  private showProblems(problems: readonly string[]): void {
    this.problems.replaceChildren(...problems.map((problem) => element('p', {}, problem)));
  }
}
