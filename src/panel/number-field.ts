import { formatNumber, type NumberParam, parseValue } from '../model/params.ts';
import { bindField, type FieldSource } from './field.ts';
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

/** Makes an input edit a number. Returns the function that shows the current value, unless it is being typed. */
export function bindNumberField(
  field: HTMLInputElement,
  label: string,
  param: NumberParam,
  source: NumberSource,
): () => void {
  const { limit = (value) => value } = source;
  const parse = (text: string): number => parseValue(label, param, text);
  const { refresh, commit } = bindField(field, label, {
    ...source,
    parse,
    format: (value) => numberText(param, value),
  });
  field.addEventListener('keydown', (event) => {
    const direction = ARROWS[event.key];
    if (!direction) return;
    void commit(() => limit(nudged(param, parse(field.value), direction)));
    event.preventDefault();
  });
  return refresh;
}
