import { element } from '../panel/dom.ts';
import { Emitter } from '../render/emitter.ts';

/** Phones, upright or on their side. The style sheets use the same query. */
export const COMPACT = matchMedia('(max-width: 699px), (max-height: 499px)');

interface Tab {
  readonly button: HTMLElement;
  readonly content: HTMLElement;
  onToggle?(isOpen: boolean): void;
}

/** Tabs that open beside the picture, or under it on a phone. They take room from it, and never cover it. */
export class Sidebar extends Emitter<{ open: undefined }> {
  readonly buttons = element('nav', { id: 'tabs', ariaLabel: 'Panels' });
  private readonly sheet = element('aside', { id: 'sidebar', hidden: true });
  private readonly tabs = new Map<string, Tab>();
  private current?: string;

  constructor() {
    super();
    document.body.append(this.sheet);
  }

  add(title: string, content: HTMLElement, onToggle?: Tab['onToggle']): void {
    const button = element(
      'button',
      { type: 'button', ariaExpanded: 'false', onclick: () => this.toggle(title) },
      title,
    );
    content.hidden = true;
    this.buttons.append(button);
    this.sheet.append(content);
    this.tabs.set(title, { button, content, onToggle });
  }

  toggle(title: string): void {
    this.open(title === this.current ? undefined : title);
  }

  open(title?: string): void {
    this.current = title;
    Object.assign(this.sheet, { hidden: !title, ariaLabel: title, scrollTop: 0 });
    for (const [name, { button, content, onToggle }] of this.tabs) {
      const isOpen = name === title;
      button.ariaExpanded = String(isOpen);
      content.hidden = !isOpen;
      onToggle?.(isOpen);
    }
    if (title) this.emit('open');
  }
}
