import { formatNumber } from '../../../model/params.ts';
import { runInSlices } from '../../../model/tasks.ts';
import type { Tracks } from '../../../model/tracks.ts';
import { element } from '../../../panel/dom.ts';
import { trackId } from '../../../scenes/tracks/overlay/format.ts';
import { attempt } from '../../messages.ts';
import { matchTracks } from './match-tracks.ts';
import type { Selection } from './selection.ts';

const MOST_SHOWN = 7;
const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** A field that lists the tracks whose ids hold what is typed. */
export class Search {
  private readonly input = element('input', {
    name: 'search',
    role: 'combobox',
    ariaLabel: 'Find a track',
    ariaAutoComplete: 'list',
    ariaExpanded: 'false',
    placeholder: 'Find a track',
    autocomplete: 'off',
    autocapitalize: 'off',
    enterKeyHint: 'search',
    spellcheck: false,
  });
  private readonly list = element('ul', { id: 'matches', role: 'listbox', ariaLabel: 'Matching tracks' });
  private readonly count = element('p', { role: 'status' });
  private readonly popup = element('div', { className: 'card', hidden: true }, this.list, this.count);
  readonly element = element('div', { id: 'search', role: 'search' }, this.input, this.popup);
  private data?: Tracks;
  private matches: readonly number[] = [];
  private active = 0;
  private search?: { readonly abort: AbortController; readonly done: Promise<unknown> };

  constructor(private readonly selection: Selection) {
    const { input } = this;
    input.setAttribute('aria-controls', this.list.id);
    input.addEventListener('input', () => this.start());
    input.addEventListener('focus', () => this.start());
    input.addEventListener('blur', () => this.close());
    input.addEventListener('keydown', (event) => this.handleKey(event));
    // The field keeps the focus, so the list stays until the click.
    this.popup.addEventListener('mousedown', (event) => event.preventDefault());
  }

  focus(): void {
    this.input.focus();
  }

  /** What was typed for other data is dropped. */
  refresh(data?: Tracks): void {
    if (data === this.data) return;
    this.data = data;
    this.input.value = '';
    this.close();
  }

  private start(): void {
    this.search?.abort.abort();
    const abort = new AbortController();
    this.search = { abort, done: attempt('search', () => this.find(abort.signal)) };
  }

  private async find(signal: AbortSignal): Promise<void> {
    const { data, list } = this;
    if (!data) return;
    const { best, total } = await runInSlices(matchTracks(data, this.input.value, MOST_SHOWN, signal));
    if (signal.aborted) return;
    this.matches = best;
    const options = best.map((track, i) =>
      element(
        'li',
        { id: `match-${i}`, role: 'option', onclick: () => this.choose(track) },
        trackId(data, track),
      ),
    );
    list.replaceChildren(...options);
    list.hidden = total === 0;
    const more = total > best.length ? `and ${formatNumber(total - best.length)} more` : '';
    this.popup.hidden = false;
    this.count.textContent = total === 0 ? 'No track has that in its id.' : more;
    this.input.ariaExpanded = String(total > 0);
    this.activate(0);
  }

  private activate(index: number): void {
    this.active = index;
    const options = [...this.list.children];
    for (const [i, option] of options.entries()) option.ariaSelected = String(i === index);
    this.input.setAttribute('aria-activedescendant', options[index]?.id ?? '');
  }

  private handleKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const { length } = this.matches;
    const step = STEPS[event.key];
    if (step && length > 0) this.activate((this.active + step + length) % length);
    else if (event.key === 'Enter') void this.chooseWhenFound();
    else if (event.key === 'Escape') this.input.blur();
    else return;
    event.preventDefault();
  }

  /** Enter can come before the search of what was typed has ended. */
  private async chooseWhenFound(): Promise<void> {
    const { search } = this;
    await search?.done;
    if (search === this.search && this.matches.length > 0) this.choose(this.matches[this.active]);
  }

  private choose(track: number): void {
    this.input.value = '';
    // The keys go back to the page, and a phone's keyboard makes way for the picture.
    this.input.blur();
    void attempt('setting selected', () => this.selection.reveal(track));
  }

  private close(): void {
    this.search?.abort.abort();
    this.matches = [];
    this.popup.hidden = true;
    this.input.ariaExpanded = 'false';
    this.input.removeAttribute('aria-activedescendant');
  }
}
