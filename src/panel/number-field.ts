import { formatNumber, type NumberParam, parseValue } from '../model/params.ts';
import { nudged } from './slider.ts';

const ARROWS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

export interface NumberSource {
  get(): number;
  /** `read` gives the value, or throws for bad text. Resolves to whether the value was taken. */
  commit(read: () => number): Promise<boolean>;
  /** Where an arrow key is to stop. */
  limit?(value: number): number;
  /** Whether refused text stays in the field, marked, until it is mended. */
  readonly keepsBadText?: boolean;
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
  let isTyping = false;
  const refresh = (): void => {
    const text = numberText(param, source.get());
    field.style.boxShadow = field.ariaInvalid ? 'inset 0 0 0 1px #ff8c78' : '';
    if (!isTyping && !field.ariaInvalid && field.value !== text) field.value = text;
  };
  const commit = async (read: () => number): Promise<void> => {
    isTyping = false;
    // Marked first, since a click that ends the typing may act before the answer comes.
    if (source.keepsBadText) field.ariaInvalid = 'true';
    if (await source.commit(read)) field.ariaInvalid = null;
    refresh();
  };
  const parse = (): number => parseValue(label, param, field.value);

  Object.assign(field, { ariaLabel: label, autocomplete: 'off', enterKeyHint: 'done', spellcheck: false });
  field.addEventListener('input', () => {
    isTyping = true;
  });
  // Tweakpane's own listener would put its text back.
  field.addEventListener('change', (event) => event.stopImmediatePropagation(), { capture: true });
  field.addEventListener('blur', () => isTyping && commit(parse));
  field.addEventListener('keydown', (event) => {
    const direction = ARROWS[event.key];
    if (direction) void commit(() => limit(nudged(param, parse(), direction)));
    if (event.key === 'Escape') void commit(source.get);
    // The keys go back to the page.
    if (event.key === 'Enter' || event.key === 'Escape') field.blur();
    else if (!direction) return;
    event.preventDefault();
  });
  return refresh;
}
