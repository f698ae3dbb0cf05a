import { MAX_SOURCE_LENGTH } from '../../compiler/shader-error.ts';
import { formatNumber } from '../../model/params.ts';
import { button, element } from '../../panel/dom.ts';
import { download } from '../../panel/download.ts';
import { EXAMPLES } from '../../scenes/code/examples.ts';
import { travel } from '../commands.ts';
import { attempt, showError } from '../messages.ts';
import { downloadCode } from '../saved/downloads.ts';
import type { Page } from '../scene-interface.ts';
import { capturePreset } from '../work/presets.ts';
import { type ExampleName, exampleNamed } from './examples.ts';
import { fitAboveKeyboard } from './on-screen-keyboard.ts';
import type { Session } from './session.ts';
import { createStatusLine } from './status-line.ts';
import { TextEditor } from './text-editor.ts';

/** Puts the editor in the pane, between its buttons and its status line. */
export function fillPane(pane: HTMLElement, session: Session, { workspace, pickFile }: Page): void {
  const { runner, autosave } = session;
  const save = (): void => downloadCode(autosave.nameOf(session.text), session.text);
  const saveProject = async (): Promise<void> => {
    const { zipProject } = await import('./project.ts');
    const { name, zip } = await zipProject(autosave.nameOf(session.text), capturePreset(workspace.engine));
    download(`${name}.zip`, zip);
  };

  const host = element('div', { className: 'editor' });
  const tools = element(
    'div',
    { className: 'tools' },
    createExamplesMenu(session),
    Object.assign(button('Open', pickFile), { title: 'Open a .wgsl file' }),
    button('Save .wgsl', save),
    Object.assign(
      button('Save project', () => attempt('code project', saveProject)),
      { title: 'A Vite project that draws this code, as a ZIP' },
    ),
  );
  pane.append(tools, host);
  const editor = new TextEditor(host, session.text, {
    edit: (text, isUndo) => session.edit(text, isUndo),
    refuse: () =>
      showError(`Code can be at most ${formatNumber(MAX_SOURCE_LENGTH)} characters long.`, 'code'),
    travel: (direction) => attempt('setting key', () => travel(workspace, direction)),
    run: () => runner.run(),
    save,
  });
  session.on('replace', (text) => editor.replace(text));
  pane.append(createStatusLine(runner, editor));
  host.addEventListener('focusout', () => session.endStep());
  fitAboveKeyboard(host, () => editor.revealCursor());
}

function createExamplesMenu(session: Session): HTMLElement {
  const menu = element(
    'select',
    { name: 'example', ariaLabel: 'Examples' },
    element('option', { value: '', disabled: true }, 'Examples…'),
    ...Object.keys(EXAMPLES).map((name) => element('option', {}, name)),
  );
  const refresh = (): void => {
    menu.value = exampleNamed(session.text) ?? '';
  };
  menu.addEventListener('change', () =>
    attempt('code', () => session.chooseExample(menu.value as ExampleName)),
  );
  session.runner.on('status', refresh);
  refresh();
  return menu;
}
