import { countOf } from '../../model/count-of.ts';
import { button, element } from '../../panel/dom.ts';
import { attempt } from '../messages.ts';
import type { MyWork } from './my-work.ts';
import { nameForm } from './name-form.ts';
import type { Entry } from './store.ts';
import { paintThumbnail } from './thumbnails.ts';

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** One entry of My work, with what can be done to it. */
export class EntryRow {
  readonly element: HTMLElement;
  private readonly image = element('canvas', { ariaHidden: 'true', onclick: () => this.open() });
  private readonly title = element('strong');
  private readonly kind = element('span');
  private readonly date = element('span');
  private readonly actions = element('div', { className: 'actions' });
  private thumbnail?: string;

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
    // An entry is there to open and to delete without its picture too.
    if (thumbnail && thumbnail !== this.thumbnail) paintThumbnail(this.image, thumbnail).catch(() => {});
    this.thumbnail = thumbnail;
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
    const question = this.myWork.isInUse(this.entry) ? askAboutUse(this.entry) : 'Delete this?';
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

function askAboutUse({ isTracks, fileBytes }: Entry): string {
  if (fileBytes) return 'This shape is in your list. Remove it, and delete it?';
  return isTracks
    ? 'These tracks are in use. Close them, and delete them?'
    : 'This path is in use. Close it, and delete it?';
}

function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function describeKind(entry: Entry): string {
  const { preset, isTracks, pointCount, trackCount = 0, sampleCount = 0, fileBytes, shapeCount } = entry;
  if (fileBytes) return `Shape, ${formatSize(fileBytes)}`;
  if (entry.lineCount) return `Code, ${countOf(entry.lineCount, 'line')}`;
  if (isTracks) return `${countOf(trackCount, 'track')}, ${countOf(sampleCount, 'sample')}`;
  if (!preset) return pointCount ? `Path, ${countOf(pointCount, 'point')}` : 'Path';
  const data = [trackCount && countOf(trackCount, 'track'), shapeCount && countOf(shapeCount, 'shape')];
  return data.some(Boolean) ? `Whole state, with ${data.filter(Boolean).join(' and ')}` : 'Whole state';
}
