import type { ButtonApi, FolderApi } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import { download } from './download.ts';
import { ExportSettings } from './export-settings.ts';
import { attemptFrom } from './outcome.ts';

const SAVE = 'Save export';

/** An export that is under way. */
export interface ExportJob {
  readonly fileName: string;
  readonly done: number;
  cancel(): void;
}

/** The rows that export a file. While they are open, the view is framed as that file will be. */
export class ExportRows {
  private isOpen = false;
  /** The shape that these rows have given the view. */
  private guide: number | null = null;
  private running?: AbortController;
  private readonly settings: ExportSettings;
  private readonly saveButton: ButtonApi;
  private readonly cancelButton: ButtonApi;

  constructor(
    folder: FolderApi,
    private readonly engine: Engine,
    /** Called as an export goes on, and with nothing when it has ended. */
    private readonly onJob: (job?: ExportJob) => void = () => {},
  ) {
    this.settings = new ExportSettings(folder, engine, () => this.refresh());
    this.saveButton = folder.addButton({ title: SAVE });
    this.saveButton.element.querySelector('button')?.addEventListener('click', ({ detail }) => {
      const isRepeat = detail > 1;
      if (!this.running && !isRepeat) void attemptFrom(folder.element, 'export', () => this.save());
    });
    this.cancelButton = folder.addButton({ title: 'Cancel export', hidden: true });
    this.cancelButton.on('click', () => this.running?.abort());
  }

  setOpen(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.refresh();
  }

  refresh(): void {
    const guide = this.isOpen ? this.settings.aspect : null;
    if (guide !== this.guide) {
      this.guide = guide;
      this.engine.aspect = guide;
    }
    this.settings.refresh();
  }

  private async save(): Promise<void> {
    const { engine, settings } = this;
    const options = settings.toOptions();
    const fileName = `midge-${engine.scene.name}.${settings.format === 'frames' ? 'zip' : settings.format}`;
    const running = new AbortController();
    const { signal } = running;
    const onProgress = (done: number): void => {
      this.saveButton.title = `Saving, ${Math.floor(100 * done)}%`;
      this.onJob({ fileName, done, cancel: () => running.abort() });
    };
    const askBeforeLeaving = (event: Event): void => event.preventDefault();

    this.running = running;
    this.cancelButton.hidden = false;
    addEventListener('beforeunload', askBeforeLeaving);
    onProgress(0);
    try {
      download(fileName, await engine.export(settings.format, { ...options, signal, onProgress }));
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      removeEventListener('beforeunload', askBeforeLeaving);
      this.running = undefined;
      this.cancelButton.hidden = true;
      this.saveButton.title = SAVE;
      this.onJob();
    }
  }
}
