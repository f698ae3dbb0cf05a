import { element } from '../../panel/dom.ts';

const LONGEST_NAME = 100;

/** A field for a name, and a button that submits it. */
export function nameForm(
  label: string,
  action: string,
  submit: (name: string) => unknown,
): { form: HTMLFormElement; field: HTMLInputElement } {
  const field = element('input', { ariaLabel: label, maxLength: LONGEST_NAME, autocomplete: 'off' });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    void submit(field.value.trim());
  };
  return {
    form: element('form', { onsubmit }, field, element('button', { className: 'primary' }, action)),
    field,
  };
}
