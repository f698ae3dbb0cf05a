import { button, closeButton, element } from '../../panel/dom.ts';
import { download } from '../../panel/download.ts';
import type { Keepers } from '../saved/keepers.ts';
import type { Workspace } from '../work/workspace.ts';
import { describeEmbedding } from './embedding.ts';
import { writeSnippet } from './snippet.ts';
import '../dialog.css';
import './dialog.css';

/** A build puts the library in a folder beside the page. */
const SCRIPT = import.meta.env.MODE === 'development' ? 'dist/lib/element.js' : 'lib/element.js';
const MOST_BUTTONS = 64;

const ABOUT_SCRIPT =
  'The first line loads element.js from this site, which works only if this site allows it (CORS). To be independent ' +
  "of this site, copy Midge's folder dist/lib to your own, and change that line's address.";

/** Shows the HTML for what is on screen. */
export function showEmbedDialog(workspace: Workspace, keepers: Keepers): void {
  const { files, warnings, ...embedding } = describeEmbedding(workspace, keepers);
  const names = files.map(({ name }) => name);
  const snippet = writeSnippet(new URL(SCRIPT, location.href).href, { ...embedding, files: names });
  const code = element('textarea', { ariaLabel: 'HTML', readOnly: true, spellcheck: false, value: snippet });
  const status = element('p', { role: 'status' });
  const copy = async (): Promise<void> => {
    code.select();
    try {
      await navigator.clipboard.writeText(snippet);
      status.textContent = 'Copied.';
    } catch {
      status.textContent = 'This browser would not copy it. It is selected, so copy it yourself.';
    }
  };
  const copyButton = Object.assign(button('Copy', copy), { className: 'primary', autofocus: true });
  const dialog = element(
    'dialog',
    { id: 'embed', className: 'card', ariaLabel: 'Embed' },
    element('h2', {}, 'Put this on your site'),
    element(
      'div',
      { className: 'body' },
      element('p', {}, 'Paste it into your HTML. ', manualLink()),
      code,
      ...(files.length > 0 ? [listFiles(files)] : []),
      ...warnings.map((text) => element('div', { className: 'asks' }, element('p', {}, text))),
      element('p', {}, ABOUT_SCRIPT),
    ),
    element('div', { className: 'buttons' }, status, copyButton),
    closeButton(() => dialog.close()),
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

function manualLink(): HTMLElement {
  return element('a', { href: 'docs/element.html', target: '_blank' }, 'Size, scrolling and more');
}

function listFiles(files: readonly File[]): HTMLElement {
  const distinct = [...new Map(files.map((file) => [file.name, file])).values()];
  const them = distinct.length > 1 ? 'these' : 'this';
  const buttons = distinct.slice(0, MOST_BUTTONS).map((file) =>
    Object.assign(
      button(`↓ ${file.name}`, () => download(file.name, file)),
      { ariaLabel: `Download ${file.name}` },
    ),
  );
  const text = `Files cannot travel in a tag, so src only names them. Put ${them} beside your page:`;
  return element(
    'div',
    { className: 'asks' },
    element('p', {}, text),
    element('div', { className: 'files' }, ...buttons),
  );
}
