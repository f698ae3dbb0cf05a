import type { Values } from '../../model/params.ts';
import { Emitter } from '../../render/emitter.ts';
import { EXAMPLES } from '../../scenes/code/examples.ts';
import { code } from '../../scenes/code/index.ts';
import { attempt } from '../messages.ts';
import type { Page } from '../scene-interface.ts';
import { withScene } from '../work/work.ts';
import type { Workspace } from '../work/workspace.ts';
import { Autosave } from './autosave.ts';
import { connectRunner } from './connect-runner.ts';
import type { ExampleName } from './examples.ts';
import type { Author, Runner } from './runner.ts';

/** A longer pause in typing starts another step of the page's undo. The editor's own steps are finer. */
const STEP_PAUSE_MS = 5000;

/** Keeps the editor's text, the work, the runner and My work in step. */
export class Session extends Emitter<{ replace: string }> {
  readonly runner: Runner;
  readonly autosave: Autosave;
  /** What the editor shows. The work catches up in its turn. */
  text: string;
  private readonly workspace: Workspace;
  /** The engine's `source` when it last changed. */
  private seen: string;
  /** While edits are on their way: the texts that the engine may yet pass through, or fall back to. */
  private readonly passing = new Set<string>();
  private unsettledEdits = 0;
  private lastFromScript?: string;
  private step = { typedAt: Number.NEGATIVE_INFINITY };

  constructor(page: Page) {
    super();
    this.workspace = page.workspace;
    const { engine } = this.workspace;
    this.text = String(engine.params.source);
    this.seen = this.text;
    this.runner = connectRunner(engine, page.view, page.keepers.code.trust);
    this.autosave = new Autosave(page, this.runner);
    this.workspace.on('change', ({ cause }) => this.follow(cause !== undefined));
    this.runner.on('status', () => this.autosave.follow(this.unsettledEdits > 0));
    this.follow(false);
  }

  edit(text: string, isUndo: boolean): void {
    if (isUndo) this.runner.noteUndo(this.text, text);
    else this.runner.noteEdit(this.text, text);
    this.autosave.noteEdit(this.text, text);
    this.passing.add(this.text).add(text);
    this.text = text;
    if (performance.now() - this.step.typedAt > STEP_PAUSE_MS) this.endStep();
    this.step.typedAt = performance.now();
    void attempt('code', () => this.commit(text));
  }

  /** The next edit is a new step of the page's undo. */
  endStep(): void {
    this.step = { typedAt: Number.NEGATIVE_INFINITY };
  }

  chooseExample(name: ExampleName): Promise<void> {
    return this.workspace.set(EXAMPLES[name]);
  }

  private async commit(source: string): Promise<void> {
    const set = (): Promise<void> =>
      this.workspace.update(
        (work) => {
          const params: Values = { ...work.scenes.code.params, source };
          return source === this.text ? { work: withScene(work, 'code', { params }) } : undefined;
        },
        'source',
        this.step,
      );
    this.unsettledEdits++;
    try {
      // An edit is refused along with a program that the GPU refuses just before it.
      await set().catch(set);
    } finally {
      if (--this.unsettledEdits === 0) this.passing.clear();
    }
  }

  /** `isTravel` is for undo, Back and an opened file. */
  private follow(isTravel: boolean): void {
    const { scene, params } = this.workspace.engine;
    if (scene !== code) {
      this.runner.leave();
      return;
    }
    const source = String(params.source);
    const author = source === this.seen ? undefined : this.findAuthor(source, params, isTravel);
    if (author === 'script') {
      // A script may give new code every second, so all of it shares one entry.
      this.autosave.noteScript(source, this.lastFromScript);
      this.lastFromScript = source;
    }
    const isReplaced = source !== this.seen && source !== this.text && author !== 'typing';
    this.seen = source;
    if (isReplaced) {
      this.text = source;
      this.endStep();
      this.emit('replace', source);
    }
    this.runner.follow(source, Number(params.count), author);
    this.autosave.follow(this.unsettledEdits > 0);
  }

  private findAuthor(source: string, { running }: Values, isTravel: boolean): Author | undefined {
    // The page itself always gives `running`.
    if (running === null) return 'script';
    return !isTravel && this.passing.has(source) ? 'typing' : undefined;
  }
}
