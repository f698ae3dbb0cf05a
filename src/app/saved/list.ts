import { formatNumber, quote } from '../../model/params.ts';
import { button, element } from '../../panel/dom.ts';
import { captionFor } from '../captions.ts';
import { attempt, clearMessages, showNote } from '../messages.ts';
import { captureAll, joinPath } from '../work/presets.ts';
import type { Workspace } from '../work/workspace.ts';
import { downloadPreset, MyWork } from './my-work.ts';
import type { PathKeeper } from './path-keeper.ts';
import { askAboutStorage } from './storage-failure.ts';
import { amendEntry, type Entry, listEntries } from './store.ts';
import './list.css';

const LONGEST_NAME = 100;
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** The page's view of My work. */
export class MyWorkList {
  readonly element: HTMLElement;
  private readonly myWork: MyWork;
  private readonly list = element('ul');
  private readonly nameField = nameField('Name for this save');
  /** Rows are kept while their entries are the same, so that a refresh disturbs no one who is using one. */
  private rows = new Map<string, HTMLElement>();

  constructor(
    private readonly workspace: Workspace,
    keeper: PathKeeper,
    private readonly reveal: () => void,
  ) {
    this.myWork = new MyWork(workspace, keeper);
    this.element = element(
      'div',
      { id: 'my-work' },
      form(() => this.save(), this.nameField, element('button', { className: 'primary' }, 'Save')),
      element(
        'p',
        {},
        'A save holds every scene as you have set it, and your path. Paths that you open or edit come here by themselves. It all stays in this browser, so export what matters.',
      ),
      this.list,
    );
    keeper.on('stored', () => this.refresh());
    // Another tab may have changed it.
    addEventListener('focus', () => this.refresh());
  }

  async refresh(): Promise<void> {
    if (!this.element.offsetParent) return;
    const { scene, params } = this.workspace.engine;
    this.nameField.placeholder = captionFor(scene.name, params).title;
    await attempt('my work list', async () => {
      const entries = await listEntries();
      this.showEntries(entries);
      const bare = entries.filter(({ thumbnail, preset }) => !thumbnail && !preset);
      if (bare.length === 0) return;
      // Without room for pictures, the entries are still there to open and to delete.
      for (const entry of bare) await this.myWork.illustrate(entry).catch(() => {});
      this.showEntries(await listEntries());
    });
  }

  private showEntries(entries: readonly Entry[]): void {
    const rows = entries.map((entry) => {
      const key = JSON.stringify([entry.id, entry.name, entry.savedAt, entry.pointCount]);
      return [key, this.rows.get(key) ?? this.createRow(entry)] as const;
    });
    this.rows = new Map(rows);
    const wanted = [...this.rows.values()];
    for (const row of [...this.list.children]) if (!wanted.includes(row as HTMLElement)) row.remove();
    for (const [i, row] of wanted.entries()) {
      if (this.list.children[i] !== row) this.list.insertBefore(row, this.list.children[i]);
    }
  }

  private async save(): Promise<void> {
    const { workspace, nameField } = this;
    const name =
      nameField.value.trim() || captionFor(workspace.engine.scene.name, workspace.engine.params).title;
    nameField.blur();
    try {
      await this.myWork.save(name);
    } catch (error) {
      return askAboutStorage(error, 'This save', {
        showMyWork: this.reveal,
        download: () => downloadPreset(name, joinPath(captureAll(workspace), workspace.work.path)),
        retry: () => this.save(),
      });
    }
    nameField.value = '';
    clearMessages('storage This save');
    showNote(`Saved ${quote(name)}.`);
    await this.refresh();
  }

  private createRow(entry: Entry): HTMLElement {
    const { myWork } = this;
    const act = (action: () => Promise<unknown>) => async (): Promise<void> => {
      await attempt('my work', action);
      await this.refresh();
    };
    const named = (label: string, onclick: () => void): HTMLElement =>
      Object.assign(button(label, onclick), { ariaLabel: `${label} ${entry.name}` });
    const open = act(() => myWork.open(entry));

    const actions = element('div', { className: 'actions' });
    const offer = (...children: HTMLElement[]): void => {
      const hadFocus = actions.contains(document.activeElement);
      actions.replaceChildren(...children);
      if (hadFocus) actions.querySelector<HTMLElement>('input, button')?.focus();
    };
    const offerActions = (): void =>
      offer(
        named('Open', open),
        named('Rename', offerRename),
        named(
          'Export',
          act(() => myWork.export(entry)),
        ),
        named('Delete', offerDelete),
      );
    const offerRename = (): void => {
      const field = Object.assign(nameField('New name'), { value: entry.name });
      const rename = act(() => amendEntry(entry, { name: field.value.trim() || entry.name }));
      offer(form(() => rename().then(offerActions), field, element('button', {}, 'OK')));
      field.addEventListener('keydown', ({ key }) => key === 'Escape' && offerActions());
      field.focus();
      field.select();
    };
    // Keep comes where Delete was, so a double click deletes nothing.
    const offerDelete = (): void =>
      offer(
        element(
          'p',
          {},
          myWork.isOpenPath(entry) ? 'This path is in use. Close it, and delete it?' : 'Delete this?',
        ),
        Object.assign(
          button(
            'Delete for good',
            act(() => myWork.delete(entry)),
          ),
          { className: 'danger' },
        ),
        button('Keep', offerActions),
      );
    offerActions();

    const kind = entry.preset
      ? 'Whole state'
      : `Path${entry.pointCount ? `, ${formatNumber(entry.pointCount)} points` : ''}`;
    return element(
      'li',
      {},
      element('img', { ...(entry.thumbnail && { src: entry.thumbnail }), alt: '', onclick: open }),
      element(
        'div',
        {},
        element('strong', {}, entry.name),
        element('span', {}, kind),
        element('span', {}, DATE.format(entry.savedAt)),
      ),
      actions,
    );
  }
}

function nameField(label: string): HTMLInputElement {
  return element('input', { ariaLabel: label, maxLength: LONGEST_NAME, autocomplete: 'off' });
}

function form(submit: () => unknown, ...children: HTMLElement[]): HTMLFormElement {
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    void submit();
  };
  return element('form', { onsubmit }, ...children);
}
