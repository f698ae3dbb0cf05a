import type { Choices } from '../../io/saved-file/tracks.ts';
import type { DateOrder, Split, TimeUnit, TrackPreview } from '../../io/tracks/options.ts';
import { element } from '../../panel/dom.ts';
import type { Prompt } from './dialog.ts';
import { columnTitles } from './head-table.ts';
import type { Question } from './read.ts';
import type { Answer, Reading, Request } from './request.ts';

const ROLES = ['id', 'time', 'date', 'x', 'y', 'z'] as const;
type Role = (typeof ROLES)[number];

const READINGS: Record<Reading, string> = { tracks: 'Tracks', path: 'Path' };
const SPLITS: Record<Split, string> = {
  never: 'At a new id',
  'empty-rows': 'At empty rows',
  restarts: 'If time restarts',
};
const DATE_ORDERS: Record<DateOrder, string> = {
  'day-first': 'Day first',
  'month-first': 'Month first',
  'year-first': 'Year first',
};
const TIME_UNITS: Record<TimeUnit, string> = {
  s: 'Seconds',
  ms: 'Milliseconds',
  µs: 'Microseconds',
  ns: 'Nanoseconds',
  min: 'Minutes',
  h: 'Hours',
  d: 'Days',
  frame: 'Frames',
  hhmmss: 'Clock: hhmmss',
  hhmm: 'Clock: hhmm',
};

/** A labelled menu. Its value is empty where the choice is left to the file. */
class Field {
  readonly menu: HTMLSelectElement;
  private readonly caption = element('span');
  readonly element: HTMLElement;

  constructor(name: string, label: string, options: [value: string, text: string][], value: unknown) {
    this.menu = element('select', { name }, ...options.map(([value, text]) => new Option(text, value)));
    this.menu.value = String(value ?? '');
    this.label = label;
    this.element = element('label', {}, this.caption, this.menu);
  }

  get label(): string {
    return this.caption.textContent ?? '';
  }

  set label(text: string) {
    this.caption.textContent = text;
  }

  /** Nothing while it is hidden. */
  get value(): string | undefined {
    return (!this.menu.disabled && this.menu.value) || undefined;
  }

  /** A disabled menu does not stop the form from being sent. */
  setShown(isShown: boolean): void {
    this.element.hidden = !isShown;
    this.menu.disabled = !isShown;
  }
}

/** The menus of the preview. It shows those that matter for the choices so far. */
export class ChoiceForm {
  readonly element: HTMLElement;
  /** The choice of tracks or a path, which stands by the buttons. */
  readonly readingElement: HTMLElement;
  private readonly fields: Record<
    Role | Exclude<keyof Choices, 'columns' | 'otherColumns'> | 'reading',
    Field
  >;
  private readonly asked: Set<Question['about']>;
  private preview: TrackPreview;
  /** The menus that the user has set, now or the last time. */
  private readonly chosen = new Set<string>();

  constructor(
    private readonly request: Request,
    { preview, reading, questions }: Prompt,
    onChange: (menu: string) => void,
  ) {
    this.preview = preview;
    this.asked = new Set(questions.map(({ about }) => about));
    const { up, split, columns } = request.choices;
    for (const [name, value] of Object.entries({ up, split, id: columns?.id }))
      if (value !== undefined) this.chosen.add(name);
    this.fields = this.createFields(reading);
    const { id, time, date, x, y, z, ...others } = this.fields;
    const group = (title: string, fields: Field[]): HTMLElement =>
      element('fieldset', {}, element('legend', {}, title), ...fields.map((field) => field.element));
    this.element = element(
      'div',
      { className: 'fields' },
      group('Where', [x, y, z, others.isGeographic, others.up, others.decimal]),
      group('Which and when', [id, others.split, time, date, others.dateOrder, others.timeUnit]),
    );
    this.readingElement = others.reading.element;
    const follow = ({ target }: Event): void => {
      const { name } = target as HTMLSelectElement;
      this.chosen.add(name);
      this.refresh();
      onChange(name);
    };
    for (const part of [this.element, this.readingElement]) part.addEventListener('change', follow);
    // What is asked comes first, since little else shows under the question on a phone.
    for (const { element: label } of this.askedFields.toReversed()) {
      label.classList.add('asked');
      label.parentElement?.querySelector('legend')?.after(label);
    }
    this.element.prepend(...this.element.querySelectorAll('fieldset:has(.asked)'));
    this.refresh();
  }

  /** The number of the column that a menu has, if it has one. */
  columnIn(menu: string): number | undefined {
    const role = ROLES.find((name) => name === menu);
    const value = role && this.fields[role].value;
    return value ? Number(value) : undefined;
  }

  /** The label of each chosen column, by its number. */
  get roles(): Map<number, string> {
    const chosen = ROLES.map((role) => this.fields[role]).filter(({ value }) => value !== undefined);
    return new Map(chosen.map(({ value, label }) => [Number(value), label]));
  }

  get answer(): Answer {
    const { fields, asked, chosen } = this;
    // Saying that nothing parts the rows would keep the reader from asking, if later rows show that something does.
    const isGroupingSaid = (['id', 'split'] as const).some((name) => asked.has(name) || chosen.has(name));
    const roles = ROLES.filter((role) => role !== 'id' || isGroupingSaid || fields.id.value);
    const choices = {
      columns: Object.fromEntries(roles.map((role) => [role, this.column(fields[role].value)])),
      isGeographic: fields.isGeographic.value === 'true',
      split: isGroupingSaid ? fields.split.value : undefined,
      dateOrder: fields.dateOrder.value,
      timeUnit: fields.timeUnit.value,
      up: fields.up.value,
      decimal: fields.decimal.value,
    } as Choices;
    return { reading: fields.reading.menu.value as Reading, choices };
  }

  /** Takes in what the reader makes of the choices so far. */
  follow(preview: TrackPreview): void {
    this.preview = preview;
    this.refresh();
  }

  focus(): void {
    const candidates = [...this.askedFields, this.fields.x];
    candidates.find(({ menu }) => !menu.disabled)?.menu.focus({ preventScroll: true });
  }

  private get askedFields(): Field[] {
    const { fields } = this;
    return [...this.asked].flatMap((about) => {
      if (about === 'position') return [fields.x, fields.y, fields.z];
      if (about === 'id') return [fields.id, fields.split];
      return about ? [fields[about]] : [];
    });
  }

  /** By its header where it can be, since other files of the set may have their columns in another order. */
  private column(value?: string): string | number | null {
    if (value === undefined) return null;
    const { names } = this.preview;
    const name = names[Number(value)];
    const isUnique = name && names.filter((other) => other.toLowerCase() === name.toLowerCase()).length === 1;
    return isUnique && this.request.files.length > 1 ? name : Number(value);
  }

  private createFields(reading: Reading): ChoiceForm['fields'] {
    const { preview, request, asked } = this;
    const { choices } = preview;
    const titles = columnTitles(preview).map((title, column): [string, string] => [String(column), title]);
    const column = (role: Role, label: string, none: string): Field =>
      new Field(role, label, [['', none], ...titles], choices.columns[role]);
    const menu = (name: string, label: string, options: Record<string, string>, value: unknown): Field =>
      new Field(name, label, Object.entries(options), value);
    // A wrong order of day and month looks right, so there is no likely answer to take by mistake.
    const asksOrder = asked.has('dateOrder');
    const fields = {
      reading: menu('reading', 'Open as', READINGS, reading),
      id: column('id', 'Track id', request.files.length > 1 ? 'None: a track a file' : 'None'),
      time: column('time', 'Time', 'None'),
      date: column('date', 'Day, if apart', 'None'),
      x: column('x', 'X', 'Choose…'),
      y: column('y', 'Y', 'Choose…'),
      z: column('z', 'Z', 'None'),
      isGeographic: menu(
        'isGeographic',
        'These are',
        { false: 'Lengths', true: 'Degrees' },
        choices.isGeographic,
      ),
      up: menu('up', 'Up axis', { z: 'Z', y: 'Y' }, request.choices.up ?? preview.up),
      split: menu('split', 'Tracks part', SPLITS, choices.split),
      dateOrder: menu(
        'dateOrder',
        'Date order',
        { '': asksOrder ? 'Choose…' : 'From the file', ...DATE_ORDERS },
        asksOrder ? '' : choices.dateOrder,
      ),
      timeUnit: menu('timeUnit', 'Time counts', { '': 'From the file', ...TIME_UNITS }, choices.timeUnit),
      decimal: menu(
        'decimal',
        'Decimal mark',
        { '': asked.has('decimal') ? 'Choose…' : 'From the file', '.': 'Point: 1.5', ',': 'Comma: 1,5' },
        request.choices.decimal,
      ),
    };
    for (const field of [fields.x, fields.y]) field.menu.required = true;
    fields.dateOrder.menu.required = asksOrder;
    fields.decimal.menu.required = asked.has('decimal');
    return fields;
  }

  private refresh(): void {
    const { fields, preview, asked } = this;
    const isPath = fields.reading.menu.value === 'path';
    const isGeographic = fields.isGeographic.value === 'true';
    [fields.x.label, fields.y.label, fields.z.label] = isGeographic
      ? ['Longitude', 'Latitude', 'Height']
      : ['X', 'Y', 'Z'];
    // A path in three dimensions has Y up, and one in two lies flat.
    if (!this.chosen.has('up')) fields.up.menu.value = isPath ? (fields.z.value ? 'y' : 'z') : preview.up;
    const hasTime = !isPath && fields.time.value !== undefined;
    fields.up.setShown(!isGeographic);
    fields.split.setShown(!isPath);
    fields.date.setShown(hasTime && preview.timeKind !== 'number');
    fields.dateOrder.setShown(
      hasTime &&
        (preview.timeKind === 'day-and-month' || (asked.has('dateOrder') && preview.timeKind === 'date')),
    );
    // Digits of a clock can stand beside a column of dates.
    const isClock = asked.has('timeUnit') || fields.timeUnit.menu.value.startsWith('hhmm');
    fields.timeUnit.setShown(hasTime && (preview.timeKind === 'number' || isClock));
    fields.decimal.setShown(
      asked.has('decimal') || asked.has(undefined) || this.request.choices.decimal !== undefined,
    );
    fields.reading.menu.options[1].disabled = this.request.files.length > 1;
  }
}
