import { loadedScenes } from '../../links/catalogue.ts';
import { JobQueue } from '../../model/job-queue.ts';
import { element } from '../../panel/dom.ts';
import { includesCode } from '../code/files.ts';
import { isTyping } from '../keys.ts';
import { attempt, clearMessages } from '../messages.ts';
import type { Keepers } from '../saved/keepers.ts';
import { includesShape } from '../shapes/files.ts';
import { includesReport } from '../stress/files.ts';
import { tracksIn } from '../work/tracks.ts';
import type { Workspace } from '../work/workspace.ts';
import { droppedFiles, type Selection } from './dropped.ts';
import type { Opener } from './opener.ts';
import type { Reading } from './request.ts';

export interface FileActions {
  pickFile(): void;
  /** Shows how the files of the user's path or tracks were read, to be changed. */
  showPreview(of: Reading): Promise<void>;
  /** Reads the file of the path as a track, or that of the track as a path. */
  switchReading(from: Reading): Promise<void>;
}

/** Opens tracks, paths, shapes, code, saved files and results of the stress test that are dropped on the page, picked or pasted. */
export function acceptFiles(
  workspace: Workspace,
  keepers: Keepers,
  openReports: (files: Blob[]) => Promise<void>,
): FileActions {
  const loadOpener = async (): Promise<Opener> => {
    const { Opener } = await import('./opener.ts');
    return new Opener(workspace, keepers);
  };
  const addFiles = async (selection: Selection): Promise<void> => {
    const { addShapeFiles } = await import('../shapes/add-files.ts');
    await addShapeFiles(workspace, keepers.shapes, selection);
  };
  const chooseReader = async ({ files }: Selection): Promise<(selection: Selection) => Promise<void>> => {
    // The stress test's dialog hides the page, so nothing is opened behind it.
    if (document.getElementById('stress') || (await includesReport(files)))
      return () => openReports([...files]);
    if (await includesCode(files)) {
      const { openCodeFile } = await import('../code/open-file.ts');
      return () => openCodeFile(workspace, keepers.code, files);
    }
    if (await includesShape(files, workspace.engine.scene === loadedScenes.shapes)) return addFiles;
    const opener = await loadOpener();
    return (selection) => opener.open(selection);
  };
  // So that files open in the order in which they came.
  const choosing = new JobQueue();
  const open = (selected: Selection | Promise<Selection>): void =>
    void attempt('file', async () => {
      const selection = await selected;
      if (selection.files.length === 0) return;
      const read = await choosing.run(() => chooseReader(selection));
      await read(selection);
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
    if (!event.clipboardData) return;
    const files = pastedFiles(event.clipboardData);
    // Text is for the field that has the focus. The field for words passes a picture on.
    const isPicture = files[0]?.name && (event.target as Element).matches?.('#shapes-bar *');
    if (files.length === 0 || (isTyping(event) && !isPicture)) return;
    event.preventDefault();
    open({ files });
  });
  return {
    pickFile: () => picker.click(),
    showPreview: async (of) => (await loadOpener()).showPreview(of),
    switchReading: async (from) => (await loadOpener()).switchReading(from),
  };
}

/** A spreadsheet copies a picture of the cells with their text, and a file manager the names with the files. */
function pastedFiles(clipboard: DataTransfer): File[] {
  const text = clipboard.getData('text/plain');
  const files = [...clipboard.files];
  return !text || files.some(({ name }) => text.includes(name)) ? files : [new File([text], '')];
}
