import { nextTask } from '../../../model/tasks.ts';
import { Emitter } from '../../../render/emitter.ts';
import type { Command } from '../../keys.ts';
import { attempt } from '../../messages.ts';
import type { Workspace } from '../../work/workspace.ts';
import type { Explorer } from './explorer.ts';

/** Loads the legend, the clock and the means to find a track, when the page first shows tracks. */
export class Exploring extends Emitter<{ load: undefined }> {
  private explorer?: Explorer;

  constructor(workspace: Workspace, view: HTMLElement, showsUi: boolean) {
    super();
    const { engine } = workspace;
    const loadIfShown = (): void => {
      if (!engine.details.tracks) return;
      stopListening();
      void attempt('tracks', async () => {
        // The task that changes the scene is long enough already.
        await nextTask();
        const { Explorer } = await import('./explorer.ts');
        this.explorer = new Explorer(workspace, view, showsUi);
        this.emit('load');
      });
    };
    const stopListening = engine.on('change', loadIfShown);
    loadIfShown();
  }

  get commands(): Command[] {
    return this.explorer?.commands ?? [];
  }
}
