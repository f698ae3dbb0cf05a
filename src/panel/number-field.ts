import { formatNumber, type NumberParam } from '../model/params.ts';
import { parseValue } from '../model/parse-value.ts';
import { bindField, type Field, type FieldSource, type Notation } from './field.ts';
import { nudged } from './slider.ts';

const ARROWS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

export interface NumberSource extends FieldSource<number> {
  /** Where an arrow key is to stop. */
  limit?(value: number): number;
}

/** Only whole numbers are grouped, since a comma in any other could be a decimal one. */
export function numberText({ integer }: NumberParam, value: number): string {
  if (integer) return formatNumber(value);
  return String(Number(Math.abs(value) >= 1 ? value.toFixed(4) : value.toPrecision(4)));
}

export function notationFor(label: string, param: NumberParam): Notation<number> {
  return { parse: (text) => parseValue(label, param, text), format: (value) => numberText(param, value) };
}

/** Makes an input edit a number. Returns the function that shows the current value, unless it is being typed. */
export function bindNumberField(
  field: HTMLInputElement,
  label: string,
  param: NumberParam,
  source: NumberSource,
): () => void {
  const notation = notationFor(label, param);
  const { refresh, commit } = bindField(field, label, { ...source, ...notation });
  nudgeByArrows(field, param, () => notation.parse(field.value), { ...source, commit });
  return refresh;
}

/** The arrow keys step from the number that `read` gives. */
export function nudgeByArrows(
  field: HTMLInputElement,
  param: NumberParam,
  read: () => number,
  { limit = (value) => value, commit }: Pick<NumberSource, 'limit'> & Pick<Field<number>, 'commit'>,
): void {
  field.addEventListener('keydown', (event) => {
    const direction = ARROWS[event.key];
    if (!direction) return;
    void commit(() => limit(nudged(param, read(), direction)));
    event.preventDefault();
  });
}
