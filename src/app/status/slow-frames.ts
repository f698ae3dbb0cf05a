import { compact } from '../../model/params.ts';
import { element } from '../../panel/dom.ts';
import { clearMessages, showProgress } from '../messages.ts';
import type { Workspace } from '../work/workspace.ts';
import { Countdown } from './countdown.ts';
import { lighterLoad } from './lighten.ts';

const CAUSE = 'slow frame';
/** A quicker frame gets only the bar. */
const WORTH_WORDS_MS = 1000;
/** How long it takes to tell that. */
const SAMPLE_MS = 250;
const LIGHT_FRAME_MS = 100;
/** The card outlasts the gap between two slow frames, or its button could not be hit. */
const LINGER_MS = 900;

/** A bar along the top of the picture; and for a very slow frame, the time left and a way out. */
export function showSlowFrames(workspace: Workspace): void {
  const { engine } = workspace;
  const bar = element('progress', { id: 'progress', hidden: true, ariaLabel: 'Drawing this frame' });
  document.getElementById('view')?.append(bar);

  let countdown: Countdown | undefined;
  let frameMs = 0;
  let lingering = 0;
  const lighten = (): Promise<void> =>
    workspace.set((params) => lighterLoad(engine.scene, params, frameMs / LIGHT_FRAME_MS));

  engine.on('progress', (done) => {
    Object.assign(bar, { value: done, hidden: done === 1 });
    if (done === 1) {
      countdown = undefined;
      clearTimeout(lingering);
      lingering = window.setTimeout(() => clearMessages(CAUSE), engine.playing ? LINGER_MS : 0);
      return;
    }
    countdown ??= new Countdown(done);
    const totalMs = countdown.totalMs(done);
    if (countdown.elapsedMs < SAMPLE_MS || totalMs < WORTH_WORDS_MS || !Number.isFinite(totalMs)) return;
    frameMs = totalMs;
    clearTimeout(lingering);
    const loads = ['markers', 'triangles'].filter((name) => engine.facts[name] > 1);
    const load = loads.map((name) => `${compact(engine.facts[name])} ${name}`).join(' and ');
    showProgress(CAUSE, `Drawing a slow frame${load && ` of ${load}`}. ${countdown.describe(done)}`, done, {
      'Lighten it': lighten,
    });
  });
}
