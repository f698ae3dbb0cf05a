import { countOf } from '../../io/tracks/troubles.ts';
import { button, element } from '../../panel/dom.ts';
import { attempt } from '../messages.ts';
import type { MyWork } from './my-work.ts';
import { nameForm } from './name-form.ts';
import type { Entry } from './store.ts';

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** One entry of My work, with what can be done to it. */
export class EntryRow {
  readonly element: HTMLElement;
  private readonly image = element('img', { alt: '', onclick: () => this.open() });
  private readonly title = element('strong');
  private readonly kind = element('span');
  private readonly date = element('span');
  private readonly actions = element('div', { className: 'actions' });

  constructor(
    private entry: Entry,
    private readonly myWork: MyWork,
    private readonly refreshList: () => Promise<void>,
    private readonly showPreview: (of: 'path' | 'tracks') => Promise<void>,
  ) {
    this.element = element(
      'li',
      {},
      this.image,
      element('div', {}, this.title, this.kind, this.date),
      this.actions,
    );
    this.show(entry);
    this.offerActions();
  }

  show(entry: Entry): void {
    const { name, thumbnail, savedAt, hasSource } = entry;
    const hasOtherActions = name !== this.entry.name || hasSource !== this.entry.hasSource;
    this.entry = entry;
    if (thumbnail && thumbnail !== this.image.src) this.image.src = thumbnail;
    this.title.textContent = name;
    this.kind.textContent = describeKind(entry);
    this.date.textContent = DATE.format(savedAt);
    if (hasOtherActions) this.offerActions();
  }

  private async act(action: () => Promise<unknown>): Promise<void> {
    await attempt('my work', action);
    await this.refreshList();
  }

  private open(): Promise<void> {
    return this.act(() => this.myWork.open(this.entry));
  }

  private async reread(): Promise<void> {
    const { entry, myWork } = this;
    if (!myWork.isInUse(entry)) await myWork.open(entry);
    // The opening may have been cancelled.
    if (myWork.isInUse(entry)) await this.showPreview(entry.isTracks ? 'tracks' : 'path');
  }

  /** The keyboard's focus stays in the row. */
  private offer(...children: HTMLElement[]): void {
    const hadFocus = this.actions.contains(document.activeElement);
    this.actions.replaceChildren(...children);
    if (hadFocus) this.actions.querySelector<HTMLElement>('input, button:not(.danger)')?.focus();
  }

  private offerActions(): void {
    const actions = {
      Open: () => this.open(),
      ...(this.entry.hasSource &&
        (this.entry.isTracks || !this.entry.preset) && { Columns: () => this.act(() => this.reread()) }),
      Rename: () => this.offerRename(),
      Export: () => this.act(() => this.myWork.export(this.entry)),
      Delete: () => this.offerDelete(),
    };
    const buttons = Object.entries(actions).map(([label, action]) =>
      Object.assign(button(label, action), { ariaLabel: `${label} ${this.entry.name}` }),
    );
    this.offer(...buttons);
  }

  private offerRename(): void {
    const { form, field } = nameForm('New name', 'OK', (name) => {
      this.offerActions();
      if (name) void this.act(() => this.myWork.rename(this.entry, name));
    });
    field.value = this.entry.name;
    field.addEventListener('keydown', ({ key }) => key === 'Escape' && this.offerActions());
    this.offer(form);
    field.focus();
    field.select();
  }

  /** The question comes where Delete was, so a double click deletes nothing. */
  private offerDelete(): void {
    const inUse = this.entry.isTracks
      ? 'These tracks are in use. Close them, and delete them?'
      : 'This path is in use. Close it, and delete it?';
    const question = this.myWork.isInUse(this.entry) ? inUse : 'Delete this?';
    const confirm = button('Delete for good', () => this.act(() => this.myWork.delete(this.entry)));
    confirm.className = 'danger';
    this.offer(
      element('p', {}, question),
      confirm,
      button('Keep', () => this.offerActions()),
    );
    this.actions.scrollIntoView({ block: 'nearest' });
  }
}

function describeKind({ preset, isTracks, pointCount, trackCount = 0, sampleCount = 0 }: Entry): string {
  if (isTracks) return `${countOf(trackCount, 'track')}, ${countOf(sampleCount, 'sample')}`;
  if (preset) return trackCount ? `Whole state, with ${countOf(trackCount, 'track')}` : 'Whole state';
  return pointCount ? `Path, ${countOf(pointCount, 'point')}` : 'Path';
}
