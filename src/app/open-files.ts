import { element } from '../panel/dom.ts';
import { isTyping } from './keys.ts';
import { attempt, clearMessages } from './messages.ts';
import type { TracksKeeper } from './saved/tracks-keeper.ts';
import { includesReport } from './stress/files.ts';
import { droppedFiles, type Selection } from './tracks/open/dropped.ts';
import type { Opener } from './tracks/open/opener.ts';
import type { Reading } from './tracks/open/request.ts';
import { tracksIn } from './work/tracks.ts';
import type { Workspace } from './work/workspace.ts';

export interface FileActions {
  pickFile(): void;
  /** Shows how the files of the user's path or tracks were read, to be changed. */
  showPreview(of: Reading): Promise<void>;
  /** Reads the file of the path as a track, or that of the track as a path. */
  switchReading(from: Reading): Promise<void>;
}

/** Opens tracks, paths, saved files and results of the stress test that are dropped on the page, picked or pasted. */
export function acceptFiles(
  workspace: Workspace,
  keeper: TracksKeeper,
  openReports: (files: Blob[]) => Promise<void>,
): FileActions {
  const loadOpener = async (): Promise<Opener> => {
    const { Opener } = await import('./tracks/open/opener.ts');
    return new Opener(workspace, keeper);
  };
  const open = (selected: Selection | Promise<Selection>): void =>
    void attempt('file', async () => {
      const selection = await selected;
      const { files } = selection;
      if (files.length === 0) return;
      // The stress test's dialog hides the page, so nothing is opened behind it.
      if (document.getElementById('stress') || (await includesReport(files))) await openReports([...files]);
      else await (await loadOpener()).open(selection);
    });
  // What was said of a file goes when the file does.
  workspace.on('change', ({ before }) => {
    const { work } = workspace;
    if (tracksIn(before) !== tracksIn(work) || before.path?.id !== work.path?.id)
      clearMessages('file report');
  });
  const picker = element('input', { type: 'file', multiple: true, hidden: true });
  document.body.append(picker);
  picker.addEventListener('change', () => {
    open({ files: [...(picker.files ?? [])] });
    // So that the same file can be picked again after it was mended.
    picker.value = '';
  });
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(droppedFiles(event.dataTransfer));
  });
  addEventListener('paste', (event) => {
    if (isTyping(event) || !event.clipboardData) return;
    // A spreadsheet copies a picture of the cells too.
    const text = event.clipboardData.getData('text/plain');
    const files = text ? [new File([text], '')] : [...event.clipboardData.files];
    if (files.length > 0) open({ files });
  });
  return {
    pickFile: () => picker.click(),
    showPreview: async (of) => (await loadOpener()).showPreview(of),
    switchReading: async (from) => (await loadOpener()).switchReading(from),
  };
}
