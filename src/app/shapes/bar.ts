import { loadedScenes } from '../../links/catalogue.ts';
import { quote } from '../../model/params.ts';
import type { Shape } from '../../model/shape.ts';
import { button, element } from '../../panel/dom.ts';
import { iconButton } from '../icons.ts';
import { attempt, clearMessages } from '../messages.ts';
import { isWords, type ListItem } from '../work/shapes.ts';
import type { Workspace } from '../work/workspace.ts';
import { editList, placeOnScreen, showPlace } from './actions.ts';
import { listIn } from './list.ts';
import { Tiles } from './tiles.ts';
import { WordsField } from './words-field.ts';
import './bar.css';

interface BarActions {
  pickFile(): void;
  saveFile(): Promise<void>;
}

/** The list of the scene `shapes`: a tile for each, and the means to change the one that is selected. */
export class ShapesBar {
  readonly element = element('section', { id: 'shapes-bar', ariaLabel: 'Your shapes' });
  private readonly tiles = new Tiles({
    select: (place) => this.select(place),
    move: (from, to) => this.move(from, to),
    remove: (place) => this.remove(place),
  });
  private readonly field: WordsField;
  private readonly fileName = element('p', { className: 'file' });
  private readonly earlier = iconButton('left', 'Move earlier', () =>
    this.move(this.selected, this.selected - 1),
  );
  private readonly later = iconButton('right', 'Move later', () =>
    this.move(this.selected, this.selected + 1),
  );
  private readonly removal = iconButton('remove', 'Remove', () => this.remove(this.selected));
  private readonly status = element('p', { className: 'spoken', role: 'status' });
  private selected = 0;
  /** Whether new words are awaited. They go at the end of the list. */
  private isAdding = false;
  private list: readonly ListItem[] = [];

  constructor(
    private readonly workspace: Workspace,
    actions: BarActions,
  ) {
    this.field = new WordsField(workspace, {
      onPlace: (place) => Object.assign(this, { selected: place, isAdding: false }),
      onEnd: () => this.refresh(),
    });
    this.field.element.addEventListener('focus', () => this.showSelected());
    const addWords = Object.assign(
      button('+ Words', () => this.addWords()),
      { ariaLabel: 'Add words' },
    );
    const addFile = Object.assign(button('+ File', actions.pickFile), {
      ariaLabel: 'Add file',
      title: 'SVG, PNG, JPEG, WebP, GLB or PLY. You can also drop or paste it. Nothing leaves your browser',
    });
    const save = iconButton('download', 'Save file', () => attempt('file', actions.saveFile));
    this.element.append(
      this.tiles.element,
      element('div', { className: 'add' }, addWords, addFile),
      this.field.element,
      this.fileName,
      element('div', { className: 'edit' }, this.earlier, this.later, this.removal, save),
      this.status,
    );
    workspace.on('change', ({ cause }) => this.refresh(cause === 'opening'));
    this.refresh(true);
  }

  /** What a file has just brought is selected. */
  private refresh(selectsShown = false): void {
    const { engine, work } = this.workspace;
    if (engine.scene !== loadedScenes.shapes) return;
    const list = listIn(work);
    if (selectsShown && !this.field.isUnsettled) this.selected = placeOnScreen(this.workspace, list.length);
    const isInField = document.activeElement === this.field.element || this.field.isUnsettled;
    this.selected = this.isAdding ? list.length : this.selected;
    this.isAdding &&= isInField;
    // Words that have just been given a place may not be in the list yet.
    this.selected = Math.min(this.selected, list.length - (isInField ? 0 : 1));
    this.list = list;
    const { selected } = this;
    const item = list.at(selected);
    const isFile = item !== undefined && !isWords(item);
    this.tiles.show(engine.details.shapes as readonly Shape[], selected);
    this.field.show(item === undefined ? undefined : selected, isFile ? undefined : item);
    this.field.element.hidden = isFile;
    this.fileName.hidden = !isFile;
    if (isFile && this.fileName.textContent !== item.name) this.fileName.textContent = item.name;
    // Not `disabled`, which would drop the keyboard's focus at an end of the list.
    this.earlier.ariaDisabled = String(selected === 0 || item === undefined);
    this.later.ariaDisabled = String(selected >= list.length - 1);
    this.removal.ariaDisabled = String(item === undefined);
  }

  private select(place: number): void {
    Object.assign(this, { selected: place, isAdding: false });
    this.refresh();
    this.showSelected();
  }

  private showSelected(): void {
    if (this.selected < this.list.length)
      void attempt('setting shapes', () => showPlace(this.workspace, this.selected));
  }

  private addWords(): void {
    const { element: field } = this.field;
    Object.assign(this, { selected: this.list.length, isAdding: true });
    this.field.clear();
    field.hidden = false;
    field.focus();
    this.refresh();
  }

  private async move(from: number, to: number): Promise<void> {
    const { list } = this;
    if (!(from in list && to in list)) return;
    const told = `Moved ${quote(nameOf(list[from]))} to place ${to + 1} of ${list.length}.`;
    await this.edit((now) => now.toSpliced(from, 1).toSpliced(to, 0, now[from]), to, told);
  }

  private async remove(place: number): Promise<void> {
    const { list } = this;
    if (!(place in list)) return;
    const next = Math.max(Math.min(place, list.length - 2), 0);
    await this.edit((now) => now.toSpliced(place, 1), next, `Removed ${quote(nameOf(list[place]))}.`);
  }

  /** Afterwards `place` is selected, and on screen. */
  private async edit(change: (list: ListItem[]) => ListItem[], place: number, told: string): Promise<void> {
    const onTaken = (): number => {
      this.selected = place;
      this.status.textContent = told;
      clearMessages('setting words');
      return place;
    };
    await attempt('setting shapes', () => editList(this.workspace, change, { onTaken }));
  }
}

function nameOf(item: ListItem): string {
  return isWords(item) ? item : item.name;
}
