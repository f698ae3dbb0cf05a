import type { Renderer } from '../render/renderer.ts';
import { ResolutionGovernor } from './resolution-governor.ts';

/** A governor that is told of the renderer's changes. The camera's are left out, since it can move without end. */
export function governorFor(renderer: Renderer, maxFps: number): ResolutionGovernor {
  const governor = new ResolutionGovernor(maxFps);
  const describe = (): Record<'view' | 'settings', unknown[]> => ({
    view: [renderer.scene, renderer.size, renderer.backend],
    settings: [renderer.params, renderer.look, renderer.background],
  });
  let known = describe();
  renderer.on('change', () => {
    const now = describe();
    const [isNewView, hasNewSettings] = (['view', 'settings'] as const).map((part) =>
      now[part].some((value, i) => value !== known[part][i]),
    );
    if (isNewView || hasNewSettings) governor.noteChange(isNewView);
    known = now;
  });
  return governor;
}
