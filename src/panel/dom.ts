/** Makes an element. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element('button', { type: 'button', onclick }, label);
}

export function closeButton(onclick: () => void): HTMLButtonElement {
  return element('button', { type: 'button', className: 'close', ariaLabel: 'Close', onclick }, '×');
}

/** Whether the keyboard's focus is within `node`. A document's `activeElement` stops at the host of a shadow root. */
export function holdsFocus(node: Element): boolean {
  return node.contains((node.getRootNode() as Document | ShadowRoot).activeElement ?? null);
}
