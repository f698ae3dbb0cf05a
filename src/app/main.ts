import { createEngine } from '../engine/create-engine.ts';
import type { Engine } from '../engine/engine.ts';
import { TARGET_FPS } from '../stress/search.ts';
import { AddressBar } from './address-bar.ts';
import { Help } from './help.ts';
import { type Command, commandsFor, listenForKeys } from './keys.ts';
import { type PageState, readLink, type StressRequest } from './link.ts';
import { attempt, showError } from './messages.ts';
import { PathTools } from './paths/index.ts';
import { loadStoredPath, PathStore } from './paths/store.ts';
import { restoreView } from './state.ts';
import { followTelemetry, showBackend, showFailures, showProgress } from './status.ts';

declare global {
  interface Window {
    midge?: Engine;
  }
}

const view = document.getElementById('view') as HTMLElement;

async function startEngine({ scene, params, backend }: PageState): Promise<Engine> {
  try {
    return await createEngine(view, { scene, params, backend, controls: 'full' });
  } catch (error) {
    if (backend === 'auto') throw error;
    showError(error);
    return createEngine(view, { scene, params, controls: 'full' });
  }
}

async function stressTest(engine: Engine, request: StressRequest): Promise<void> {
  const { StressDialog } = await import('./stress/dialog.ts');
  // The button can be pressed again while that loads.
  if (!document.getElementById('stress')) void new StressDialog(engine.backend).start(request);
}

async function main(): Promise<void> {
  const kept = await loadStoredPath(new URLSearchParams(location.search).get('kept')).catch(
    (error) => void showError(error),
  );
  // The page is whole without it, and it may have been dropped from the store long ago.
  const carried = await loadStoredPath(history.state?.carried).catch(() => undefined);
  const { state, stress, problems } = readLink(location.search, kept?.path);
  for (const problem of problems) showError(problem);

  const engine = await startEngine(state);
  restoreView(engine, state);

  const help = new Help(state.showsUi);
  const paths = new PathTools(engine, view, carried?.path ?? null);
  const commands = (): Command[] => [...paths.commands, ...commandsFor(engine, () => help.toggle())];
  paths.editor.addEventListener('toggle', () => help.list(commands()));
  help.list(commands());
  engine.on('change', () => help.list(commands()));
  addEventListener('pointerdown', () => help.hide(), { once: true, capture: true });
  listenForKeys(commands);

  new AddressBar(engine, state.showsUi, paths, new PathStore(kept ?? carried)).keepCurrent();
  showFailures(engine);
  showProgress(engine);
  if (state.showsUi) {
    showBackend(engine);
    followTelemetry(engine);
    const { showPanel } = await import('./panel.ts');
    showPanel(engine, paths, {
      'Stress test': () => stressTest(engine, { targetFps: TARGET_FPS.default, compares: false }),
      'Show controls': () => help.toggle(),
    });
  }
  // Only now, since the panel changes the size of the view.
  window.midge = engine;
  if (stress) await stressTest(engine, stress);
}

void attempt(main);
