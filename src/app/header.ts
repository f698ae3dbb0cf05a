import { BACKEND_TITLES } from '../gpu/backend.ts';
import { loadedScenes, sharesPath } from '../links/catalogue.ts';
import { fitsInLink } from '../links/link.ts';
import { button, element } from '../panel/dom.ts';
import { captionFor, type Offer } from './captions.ts';
import { travel } from './commands.ts';
import { iconButton } from './icons.ts';
import { keptFor, linkFor } from './kept-link.ts';
import { attempt, showNote, showNotice } from './messages.ts';
import type { Keepers } from './saved/keepers.ts';
import { wordsFitInLink } from './shapes/link.ts';
import { codeFitsInLink } from './work/code.ts';
import { capturePreset } from './work/presets.ts';
import type { Workspace } from './work/workspace.ts';

export function createHeader(
  workspace: Workspace,
  keepers: Keepers,
  galleryButton: HTMLElement,
): HTMLElement {
  const [undo, redo] = (['undo', 'redo'] as const).map((direction) =>
    iconButton(direction, direction === 'undo' ? 'Undo' : 'Redo', () =>
      attempt('setting key', () => travel(workspace, direction)),
    ),
  );
  const refresh = (): void => {
    // Not `disabled`, which would drop the keyboard's focus at the end of the history.
    undo.ariaDisabled = String(!workspace.history.next('undo'));
    redo.ariaDisabled = String(!workspace.history.next('redo'));
  };
  workspace.on('change', refresh);
  refresh();
  const copy = button('Copy link', () => attempt('link', () => copyLink(workspace, keepers)));
  const embed = iconButton('code', 'Embed', () =>
    attempt('link', async () => (await import('./embed/dialog.ts')).showEmbedDialog(workspace, keepers)),
  );
  embed.className = 'embed';
  embed.append(element('span', {}, 'Embed'));
  return element('header', {}, element('h1', {}, 'Midge'), galleryButton, undo, redo, copy, embed);
}

/** Says what is on screen, and which back end draws it. */
export function createCaption(workspace: Workspace): HTMLElement {
  const { engine } = workspace;
  const [title, text] = [element('strong'), element('span')];
  const docs = element('a', { target: '_blank' }, 'How it works');
  const backend = element('small');
  const offers = element('span', { className: 'offers' });
  const take = async (offer: Offer): Promise<void> => {
    const inForce = typeof offer === 'function' ? offer(workspace) : workspace.set(offer);
    // The button is about to go, and the focus with it.
    if (offers.querySelector(':focus-visible')) docs.focus();
    await inForce;
    if (typeof offer !== 'function' && engine.details.duration !== undefined) engine.play();
  };
  const refresh = (): void => {
    const caption = captionFor(engine.scene.name, engine.params);
    const backendTitle = BACKEND_TITLES[engine.backend];
    if (text.textContent === caption.text && backend.textContent === backendTitle) return;
    title.textContent = caption.title;
    text.textContent = caption.text;
    docs.href = caption.docs;
    offers.replaceChildren(
      ...Object.entries(caption.offers ?? {}).map(([label, offer]) =>
        button(label, () => attempt('setting view', () => take(offer))),
      ),
    );
    Object.assign(backend, { textContent: backendTitle, title: `Drawn with ${backendTitle}` });
    document.title = `${caption.title} – Midge`;
  };
  engine.on('change', refresh);
  refresh();
  return element('div', { id: 'caption' }, element('p', {}, title, ' ', text, ' ', docs), offers, backend);
}

async function copyLink({ engine, work }: Workspace, keepers: Keepers): Promise<void> {
  if (!navigator.clipboard)
    throw new Error('Copying needs HTTPS or localhost. Pause, and the address bar holds the link.');
  const state = { ...capturePreset(engine), backend: engine.device.choice, showsUi: true };
  // `kept` tells the page that opens the link that there are files, even if it cannot find them.
  const kept = keptFor(state, work, keepers);
  await navigator.clipboard.writeText(new URL(linkFor(state, kept), location.href).href);
  if (!wordsFitInLink(state.params))
    throw new Error(
      'The link was copied without your words, which are too long for one. To share them, use Save file.',
    );
  if (!codeFitsInLink(state.params))
    throw new Error(
      'The link was copied, but your code is too long for one, so it shows only in this browser. To share it, save the preset.',
    );
  if (kept) {
    const data = engine.scene === loadedScenes.tracks ? 'tracks' : 'files';
    const text = `Link copied. It has your settings, but shows your ${data} only in this browser. To share them, use Save file.`;
    return showNotice(text, 'link kept');
  }
  if (sharesPath(engine.scene) && engine.route && work.path && !fitsInLink(work.path.path))
    throw new Error(
      'The link was copied without your path, which is too big for one. To share it, save the preset.',
    );
  showNote('Link copied.');
}
