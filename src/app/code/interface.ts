import type { Values } from '../../model/params.ts';
import { element } from '../../panel/dom.ts';
import { attempt, showError } from '../messages.ts';
import type { Keepers } from '../saved/keepers.ts';
import { loadEntry } from '../saved/store.ts';
import type { Page, ResolvedLink, SceneInterface } from '../scene-interface.ts';
import { RunPrompt } from './run-prompt.ts';
import { Session } from './session.ts';
import { createSplitter } from './splitter.ts';
import './code.css';

export function createInterface(page: Page): SceneInterface {
  const session = new Session(page);
  const { runner } = session;
  const pane = element('section', { id: 'code', ariaLabel: 'Code' });
  pane.append(createSplitter(pane));
  let filled: Promise<unknown> | undefined;
  const followStatus = (): void => {
    const { wait, mistake, isHeld } = runner.status;
    // With `ui=0` the code shows only while it needs the user.
    const isNeeded = page.showsUi || wait !== undefined || mistake !== undefined || isHeld;
    pane.classList.toggle('unneeded', !isNeeded && !pane.matches(':focus-within'));
    if (isNeeded)
      filled ??= attempt('code', async () => (await import('./pane.ts')).fillPane(pane, session, page));
  };
  runner.on('status', followStatus);
  followStatus();
  return {
    beside: pane,
    over: new RunPrompt(runner).element,
    ready: () => Promise.all([filled, runner.settle()]),
    keptOnReset: ({ source }) => ({ source }),
  };
}

/** Finds the code that `kept` names. Code from any link waits for Run. */
export async function resolveLink(
  keys: URLSearchParams,
  { code: keeper }: Keepers,
  resumed?: Values,
): Promise<ResolvedLink> {
  const kept = keys.get('kept');
  keys.delete('kept');
  if (resumed) return {};
  const entry = kept ? await loadEntry(kept).catch(() => undefined) : undefined;
  const stored = JSON.parse(entry?.preset ?? '{}');
  const found: string | undefined = (stored.otherScenes?.code ?? stored).params?.source;
  if (entry && found !== undefined) keeper.borrow(found, entry);
  else if (kept) {
    const text =
      "This link's code was too long to travel in it, and is not in this browser. Ask for its file.";
    showError(text, 'lost code');
  }
  const source = found ?? keys.get('source');
  if (source !== null) keeper.trust.revoke(source);
  return found === undefined ? {} : { params: { source: found } };
}
