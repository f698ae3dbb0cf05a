import { errorMessage } from '../../gpu/errors.ts';
import { isBuiltIn } from '../../links/catalogue.ts';
import { quote } from '../../model/params.ts';
import { element } from '../../panel/dom.ts';
import { clearMessages, showError, showNote } from '../messages.ts';
import type { Workspace } from '../work/workspace.ts';
import type { Keepers } from './keepers.ts';
import { MyWork } from './my-work.ts';
import { nameForm } from './name-form.ts';
import { EntryRow } from './row.ts';
import { askAboutStorage } from './storage-failure.ts';
import { type Entry, listEntries } from './store.ts';
import './list.css';

const ABOUT =
  'A save holds every scene as you have set it, with your path, tracks, shapes and code. Files that you open and code that you edit ' +
  'are stored here too. It all stays in this browser, so export what matters.';

/** The page's view of My work. */
export class MyWorkList {
  private readonly saving = nameForm('Name for this save', 'Save', (name) => this.save(name));
  private readonly about = element('p', {}, ABOUT);
  private readonly list = element('ul');
  readonly element = element('div', { id: 'my-work' }, this.saving.form, this.about, this.list);
  private readonly myWork: MyWork;
  /** By the entry's id. Rows are kept, so that a refresh disturbs no one who is using one. */
  private rows = new Map<string, EntryRow>();

  constructor(
    private readonly workspace: Workspace,
    keepers: Keepers,
    private readonly reveal: () => void,
    private readonly showPreview: (of: 'path' | 'tracks') => Promise<void>,
  ) {
    this.myWork = new MyWork(workspace, keepers);
    for (const keeper of Object.values(keepers)) keeper.on('stored', () => this.refresh());
    // Another tab may have changed it.
    addEventListener('focus', () => this.refresh());
    const suggestName = (): void => {
      this.saving.field.placeholder = `My ${workspace.engine.scene.name}`;
    };
    workspace.on('change', suggestName);
    suggestName();
  }

  async refresh(): Promise<void> {
    if (!this.element.offsetParent) return;
    try {
      const entries = await listEntries();
      this.about.textContent = ABOUT;
      this.showEntries(entries);
      const bare = entries.filter(({ thumbnail, preset }) => !thumbnail && !preset);
      // Without room for pictures, the entries are still there to open and to delete.
      for (const entry of bare) await this.myWork.illustrate(entry).catch(() => {});
      if (bare.length > 0) this.showEntries(await listEntries());
    } catch (error) {
      this.about.textContent = `This browser keeps nothing for Midge, so use Save preset. ${errorMessage(error)}`;
    }
  }

  private showEntries(entries: readonly Entry[]): void {
    const before = this.rows;
    this.rows = new Map();
    for (const entry of entries) {
      const row =
        before.get(entry.id) ?? new EntryRow(entry, this.myWork, () => this.refresh(), this.showPreview);
      row.show(entry);
      this.rows.set(entry.id, row);
    }
    for (const [id, row] of before) if (!this.rows.has(id)) row.element.remove();
    for (const [i, row] of [...this.rows.values()].entries()) {
      if (this.list.children[i] !== row.element) this.list.insertBefore(row.element, this.list.children[i]);
    }
  }

  private async save(typed: string): Promise<void> {
    const { workspace } = this;
    const { field } = this.saving;
    const name = typed || field.placeholder;
    field.blur();
    if (!isBuiltIn(workspace.engine.scene)) {
      showError("A script's own scene cannot be saved.", 'my work');
      return;
    }
    try {
      await this.myWork.save(name);
    } catch (error) {
      askAboutStorage(error, 'This save', {
        showMyWork: this.reveal,
        download: () => this.myWork.downloadAll(name),
        retry: () => this.save(name),
      });
      return;
    }
    field.value = '';
    clearMessages('storage This save');
    showNote(`Saved ${quote(name)}.`);
    await this.refresh();
  }
}
