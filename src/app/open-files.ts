import { parsePageColour } from '../engine/css-colour.ts';
import { errorMessage } from '../gpu/errors.ts';
import { isPreset, presetFromJson } from '../io/preset.ts';
import { readText } from '../io/text.ts';
import { scenes } from '../links/catalogue.ts';
import { formatNumber, quote } from '../model/params.ts';
import { element } from '../panel/dom.ts';
import { isTyping } from './keys.ts';
import { attempt, showNote } from './messages.ts';
import { includesReport } from './stress/files.ts';
import { openPath, openPreset } from './work/actions.ts';
import { pathInPreset } from './work/presets.ts';
import { newUserPath } from './work/work.ts';
import type { Workspace } from './work/workspace.ts';

/**
 * Opens paths, presets and results of the stress test that are dropped on the page or pasted. Returns the function
 * that lets the user pick them.
 */
export function acceptFiles(workspace: Workspace, openReports: (files: Blob[]) => Promise<void>): () => void {
  const route = async (files: Blob[]): Promise<void> => {
    // The stress test's dialog hides the page, so nothing is opened behind it.
    if (document.getElementById('stress') || (await includesReport(files))) return openReports(files);
    if (files.length > 1)
      throw new Error('Open one file at a time, unless they are results of the stress test.');
    return openFile(workspace, files[0]);
  };
  const open = (files: Blob[]): void => {
    if (files.length > 0) void attempt('file', () => route(files));
  };
  const picker = element('input', { type: 'file', multiple: true, hidden: true });
  document.body.append(picker);
  picker.addEventListener('change', () => {
    open([...(picker.files ?? [])]);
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
    open([...event.dataTransfer.files]);
  });
  addEventListener('paste', (event) => {
    if (isTyping(event) || !event.clipboardData) return;
    // A spreadsheet copies a picture of the cells too.
    const text = event.clipboardData.getData('text/plain');
    open(text ? [new Blob([text])] : [...event.clipboardData.files]);
  });
  return () => picker.click();
}

async function openFile(workspace: Workspace, file: Blob): Promise<void> {
  const fileName = file instanceof File ? file.name : undefined;
  const title = fileName ? quote(fileName) : 'the pasted text';
  const name = fileName?.replace(/(?<=.)\.\w{1,5}$/, '') || 'Pasted path';
  try {
    const { readPath } = await import('../io/paths/index.ts');
    const text = await readText(file);
    if (isPreset(text)) {
      const preset = presetFromJson(text, scenes, parsePageColour);
      await openPreset(workspace, preset, pathInPreset(preset, name));
      return showNote(`Opened ${title}.`);
    }
    const { path, upAxis } = await readPath(file);
    await openPath(workspace, newUserPath(name, path, upAxis));
    showNote(
      `Opened ${title}: ${formatNumber(path.points.length)} points, ${path.closed ? 'closed' : 'open'}.`,
    );
  } catch (error) {
    throw new Error(`Could not open ${title}. ${errorMessage(error)}`);
  }
}
