import { element } from './dom.ts';

/** Makes a row's label a button that shows its hint, since a finger cannot hover. */
export function addHint(row: HTMLElement, hint: string): void {
  const label = row.firstElementChild as HTMLElement;
  const text = element('p', { hidden: true }, hint);
  const toggle = element(
    'button',
    { type: 'button', title: hint, ariaExpanded: 'false' },
    ...label.childNodes,
  );
  toggle.ariaLabel = `About ${toggle.textContent}`;
  toggle.onclick = () => {
    text.hidden = !text.hidden;
    toggle.ariaExpanded = String(!text.hidden);
  };
  toggle.style.cssText =
    'width:100%;min-height:var(--cnt-usz);padding:0;border:0;background:none;color:inherit;font:inherit;' +
    'text-align:left;text-decoration:underline dotted #8888;text-underline-offset:3px;outline-offset:-2px;cursor:help';
  text.style.cssText = 'width:100%;margin:4px;color:var(--lbl-fg);font-style:italic';
  row.style.flexWrap = 'wrap';
  label.append(toggle);
  row.append(text);
}
