import { isSameAppearance } from '../../io/appearance.ts';
import { clearMessages, showError } from '../messages.ts';
import { withoutRunning } from '../work/code.ts';
import { isSameRecord } from '../work/work.ts';
import type { Workspace } from '../work/workspace.ts';
import { lighterLoad } from './lighten.ts';

const LIGHTER = 10;

/** Shows the engine's failures, and clears each message whose cause has gone. */
export function showFailures(workspace: Workspace): void {
  const { engine } = workspace;
  engine.on('error', (error) => showError(error, 'setting engine'));
  workspace.on('problem', (error) => showError(error, `stored ${error.message}`));
  engine.on('halt', (error) => {
    const lighten = async (): Promise<void> => {
      await workspace.set((params) => lighterLoad(engine.scene, params, LIGHTER));
      engine.play();
    };
    showError(error, 'halt', { 'Try a lighter load': lighten, 'Try again': () => engine.play() });
  });

  let { params } = engine;
  workspace.on('change', ({ before }) => {
    if (engine.playing) clearMessages('halt');
    // A refused setting left nothing behind, so the next one that is taken ends the matter.
    if (
      !isSameRecord(withoutRunning(params), withoutRunning(engine.params)) ||
      !isSameAppearance(before.appearance, engine)
    )
      clearMessages('setting');
    if (workspace.work.path && !before.path) clearMessages('lost path');
    ({ params } = engine);
  });
}
