import { errorMessage } from '../../gpu/errors.ts';
import { previewTracks } from '../../io/parse-tracks.ts';
import type { Progress } from '../../io/progress.ts';
import { readSavedWork } from '../../io/saved-file/index.ts';
import { loadedScenes } from '../../links/catalogue.ts';
import { countOf } from '../../model/count-of.ts';
import { runLongJob } from '../long-job.ts';
import { attempt, clearMessages, showError, showNote, showNotice } from '../messages.ts';
import type { Keepers } from '../saved/keepers.ts';
import { openPath, openPreset, openTracks } from '../work/actions.ts';
import { codeInPreset } from '../work/code.ts';
import { loadPreset, pathInPreset } from '../work/presets.ts';
import { tracksIn } from '../work/tracks.ts';
import { newUserPath } from '../work/work.ts';
import type { Workspace } from '../work/workspace.ts';
import { askInPreview, closePreview, type Prompt } from './dialog.ts';
import type { Selection } from './dropped.ts';
import { type Outcome, readFiles, trackChoices } from './read.ts';
import { nameOf, type Reading, type Request, titleOf } from './request.ts';

type Result<Kind> = Extract<Outcome, { kind: Kind }>;

/** Takes files to the screen, and asks the user where they have more than one reading. */
export class Opener {
  constructor(
    private readonly workspace: Workspace,
    private readonly keepers: Keepers,
  ) {}

  open(selection: Selection): Promise<void> {
    closePreview();
    return this.read({ ...selection, choices: {} });
  }

  showPreview(of: Reading): Promise<void> {
    const data = tracksIn(this.workspace.work);
    const report = of === 'tracks' && data ? this.keepers.tracks.describe(data).report : [];
    return this.ask({ ...this.current(of), reading: of, replaces: of }, { report });
  }

  switchReading(from: Reading): Promise<void> {
    const { choices, ...request } = this.current(from);
    const reading = from === 'path' ? 'tracks' : 'path';
    return this.read({ ...request, choices, reading });
  }

  /** How what is on screen was read. Its up axis may have been set in the panel since. */
  private current(of: Reading): Request {
    const { work } = this.workspace;
    const data = tracksIn(work);
    const { name, source } = (of === 'path' ? work.path : data && this.keepers.tracks.describe(data)) ?? {};
    if (!source) throw new Error(`No file is kept for the ${of} on screen. Open it again.`);
    const pathUp = work.path?.upAxis === 'Z' ? 'z' : 'y';
    const up = of === 'path' ? pathUp : (work.scenes.tracks.params.up as 'y' | 'z');
    return { name, files: source.files, choices: { ...source.choices, up } };
  }

  /** `wasAsked` says that the user chose this reading in the preview, which then comes back with any fault. */
  private async read(request: Request, wasAsked = false): Promise<void> {
    const title = titleOf(request);
    let asked: Result<'questions'> | undefined;
    try {
      asked = await runLongJob('opening', `Reading ${title}.`, (progress) => this.show(request, progress));
    } catch (error) {
      if (wasAsked) return this.ask(request, { fault: errorMessage(error) });
      const hasTable =
        error instanceof TableFault && (await previewTracks(request.files).then(Boolean, () => false));
      const choose = (): Promise<void> => this.ask(request, { fault: errorMessage(error) });
      return showError(
        `Could not open ${title}. ${errorMessage(error)}`,
        'file',
        hasTable ? { 'Choose columns': choose } : {},
      );
    }
    if (asked) await this.ask({ ...request, reading: asked.reading }, asked);
  }

  /** Resolves to the questions, if the files raise any. */
  private async show(
    request: Request,
    progress: Required<Progress>,
  ): Promise<Result<'questions'> | undefined> {
    if (!request.reading && (await this.showSaved(request, progress))) return undefined;
    const showsTracks = this.workspace.engine.scene === loadedScenes.tracks;
    // The rest of the bar is for the scene, which has work to do on them too.
    const onProgress = (done: number): void => progress.onProgress(0.8 * done);
    const outcome = await readFiles(request, showsTracks, { ...progress, onProgress }).catch((cause) => {
      throw new TableFault(errorMessage(cause), { cause });
    });
    progress.signal.throwIfAborted();
    if (outcome.kind === 'questions') return outcome;
    if (outcome.kind === 'path') await this.showPath(request, outcome);
    else await this.showTracks(request, outcome, progress.signal);
    return undefined;
  }

  /** Resolves to whether the file was one that Midge saved. */
  private async showSaved(request: Request, progress: Progress): Promise<boolean> {
    const { workspace, keepers } = this;
    const [file, ...others] = request.files;
    const saved = await readSavedWork(file, progress);
    if (!saved) return false;
    if (others.length > 0) throw new Error('A preset or a saved file is opened on its own.');

    const { tracks, targets } = saved;
    const settings = await loadPreset(saved.preset, tracks?.data);
    const preset = await keepers.shapes.join(settings, targets, progress.signal);
    const source = codeInPreset(preset);
    if (source !== undefined) keepers.code.trust.revoke(source);
    const path = pathInPreset(preset, nameOf(request, 'path'));
    const show = (): Promise<void> => openPreset(workspace, preset, path, progress.signal);
    await (tracks ? keepers.tracks.open(tracks, show) : show());
    announce(`Opened ${titleOf(request)}.`, []);
    return true;
  }

  private async showPath(request: Request, { path, upAxis, notes, layout }: Result<'path'>): Promise<void> {
    if (this.workspace.engine.scene === loadedScenes.spline) {
      await (await import('../spline/open.ts')).openPathInLab(this.workspace, path);
      return announce(`Opened ${titleOf(request)} in the lab.`, notes);
    }
    const { files } = request;
    // The preview is to start from the columns that were used, and its own guesses are those for tracks.
    const [x = null, y = null, z = null] = layout.axes;
    const columns = {
      ...request.choices.columns,
      x,
      y,
      z,
      ...(layout.time !== undefined && { time: layout.time }),
    };
    const choices = { ...request.choices, columns, isGeographic: layout.isGeographic };
    // A copy, since the file on the disk may be changed or moved.
    const copy = new File([await new Response(files[0].stream()).blob()], files[0].name);
    const own = newUserPath(nameOf(request, 'path'), path, upAxis);
    await openPath(this.workspace, { ...own, source: { files: [copy], choices } });
    const shape = `${countOf(path.points.length, 'point')}, ${path.closed ? 'closed' : 'open'}`;
    announce(`Opened ${titleOf(request)}: ${shape}.`, notes, {
      'Watch it as a track': () => this.switchReading('path'),
    });
  }

  private async showTracks(
    request: Request,
    { tracks, notes }: Result<'tracks'>,
    signal: AbortSignal,
  ): Promise<void> {
    const { workspace } = this;
    const { files, choices } = request;
    const leftOut = [...(request.notes ?? []), ...notes];
    const set = {
      name: nameOf(request, 'tracks'),
      data: tracks,
      report: [tracks.summary, ...leftOut],
      source: { files, choices },
    };
    const isReread = request.replaces === 'tracks';
    const show = (): Promise<void> =>
      openTracks(workspace, tracks, choices.up ?? tracks.up, { isReread, signal });
    await this.keepers.tracks.open(set, show, isReread ? tracksIn(workspace.work) : null);
    announce(`Opened ${titleOf(request)}. ${tracks.summary}`, leftOut);
  }

  private async ask(request: Request, prompt: Partial<Prompt>): Promise<void> {
    const { files, choices, reading = 'tracks' } = request;
    const preview =
      prompt.preview ??
      // Choices that the file has refused must not keep the user from making others.
      (await previewTracks(files, trackChoices(choices))
        .catch(() => previewTracks(files))
        .catch((error) => {
          const reason = prompt.fault ?? prompt.questions?.[0].message ?? errorMessage(error);
          throw new Error(`Could not open ${titleOf(request)}. ${reason}`);
        }));
    askInPreview(request, { questions: preview.questions, ...prompt, preview, reading }, (answer) =>
      attempt('file', () => this.read({ ...request, ...answer }, true)),
    );
  }
}

/** A fault in reading rows, which other columns might not have. */
class TableFault extends Error {}

/** What was left out stays on screen until it is closed. */
function announce(text: string, leftOut: readonly string[], actions = {}): void {
  clearMessages('file');
  clearMessages('note any');
  if (leftOut.length > 0) showNotice([text, ...leftOut].join(' '), 'file report', actions);
  else showNote(text, 'any', actions);
}
