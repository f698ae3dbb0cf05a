export interface FieldSource<Value> {
  get(): Value;
  /** `read` gives the value, or throws for bad text. Resolves to whether the value was taken. */
  commit(read: () => Value): Promise<boolean>;
  /** Whether refused text stays in the field, marked, until it is mended. */
  readonly keepsBadText?: boolean;
}

export interface Notation<Value> {
  /** Throws for bad text. */
  parse(text: string): Value;
  format(value: Value): string;
}

export interface Field<Value> {
  /** Shows the current value, unless it is being typed. */
  refresh(): void;
  commit(read: () => Value): Promise<void>;
}

/** Makes an input edit a value as text. Enter or leaving takes what was typed, and Escape drops it. */
export function bindField<Value>(
  field: HTMLInputElement,
  label: string,
  source: FieldSource<Value> & Notation<Value>,
): Field<Value> {
  let isTyping = false;
  const refresh = (): void => {
    const text = source.format(source.get());
    field.style.boxShadow = field.ariaInvalid ? 'inset 0 0 0 1px #ff8c78' : '';
    if (!isTyping && !field.ariaInvalid && field.value !== text) field.value = text;
  };
  const commit = async (read: () => Value): Promise<void> => {
    isTyping = false;
    // Marked first, since a click that ends the typing may act before the answer comes.
    if (source.keepsBadText) field.ariaInvalid = 'true';
    if (await source.commit(read)) field.ariaInvalid = null;
    refresh();
  };

  Object.assign(field, { ariaLabel: label, autocomplete: 'off', enterKeyHint: 'done', spellcheck: false });
  field.addEventListener('input', () => {
    isTyping = true;
  });
  // Tweakpane's own listener would put its text back.
  field.addEventListener('change', (event) => event.stopImmediatePropagation(), { capture: true });
  field.addEventListener('blur', () => isTyping && commit(() => source.parse(field.value)));
  field.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') void commit(source.get);
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    // The keys go back to the page.
    field.blur();
    event.preventDefault();
  });
  return { refresh, commit };
}
