import { previewTracks } from '../../io/parse-tracks.ts';
import type { TrackPreview } from '../../io/tracks/options.ts';
import { countOf } from '../../model/count-of.ts';
import { button, closeButton, element } from '../../panel/dom.ts';
import { ChoiceForm } from './form.ts';
import { HeadTable } from './head-table.ts';
import { type Question, trackChoices } from './read.ts';
import { type Answer, nameOf, type Reading, type Request } from './request.ts';
import '../dialog.css';
import './dialog.css';

/** What the preview starts with. */
export interface Prompt {
  readonly preview: TrackPreview;
  readonly reading: Reading;
  readonly questions: readonly Question[];
  /** Why the last try failed. */
  readonly fault?: string;
  /** What the last reading gave. */
  readonly report?: readonly string[];
}

export function closePreview(): void {
  document.querySelector<HTMLDialogElement>('#preview[open]')?.close();
}

/** Shows the head of the table, and lets the user say how to read it. Closing it changes nothing. */
export function askInPreview(request: Request, prompt: Prompt, onAnswer: (answer: Answer) => unknown): void {
  closePreview();
  const { files } = request;
  const { preview, questions, fault, report = [] } = prompt;
  const table = new HeadTable(preview);
  const shown = files.find(({ name }) => name === preview.file) ?? files[0];
  let latest: AbortController | undefined;
  const form = new ChoiceForm(request, prompt, (menu) => {
    table.mark(form.roles, form.columnIn(menu));
    latest?.abort();
    latest = new AbortController();
    // Another time column can call for other fields. A choice that cannot work is explained on opening.
    previewTracks(shown, { ...trackChoices(form.answer.choices), signal: latest.signal }).then(
      (next) => form.follow(next),
      () => {},
    );
  });
  table.mark(form.roles);

  const onsubmit = (event: Event): void => {
    event.preventDefault();
    dialog.close();
    void onAnswer(form.answer);
  };
  const which = files.length > 1 ? `, one of ${countOf(files.length, 'file')}` : '';
  const asks = [...(fault ? [fault] : []), ...questions.map(({ message }) => message)];
  const dialog = element(
    'dialog',
    { id: 'preview', className: 'card', ariaLabel: 'How to read this file' },
    element(
      'form',
      { onsubmit },
      element('h2', {}, asks.length > 0 ? 'How should this be read?' : 'How this is read'),
      element(
        'div',
        { className: 'body' },
        element(
          'p',
          { className: 'file' },
          element('strong', {}, shown.name || nameOf(request, prompt.reading)),
          `${which} · ${preview.format}`,
        ),
        element(
          'div',
          { id: 'preview-asks', className: 'asks', hidden: asks.length === 0 },
          ...asks.map((text) => element('p', {}, text)),
        ),
        table.element,
        form.element,
        element('p', { className: 'report', hidden: report.length === 0 }, report.join(' ')),
      ),
      element(
        'div',
        { className: 'buttons' },
        form.readingElement,
        button('Cancel', () => dialog.close()),
        element('button', { className: 'primary' }, 'Open'),
      ),
    ),
    closeButton(() => dialog.close()),
  );
  dialog.setAttribute('aria-describedby', 'preview-asks');
  dialog.addEventListener('close', () => {
    latest?.abort();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  form.focus();
}
