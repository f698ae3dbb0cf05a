import { element } from '../../panel/dom.ts';
import { attempt } from '../messages.ts';
import { SHAPES_SCENE } from '../work/shapes.ts';
import type { Workspace } from '../work/workspace.ts';
import type { BarActions } from './bar.ts';
import './follow-shapes.css';

/** The strip above the scene `shapes`. What it holds loads when that scene is first shown. */
export function followShapes(workspace: Workspace, actions: BarActions): HTMLElement {
  const strip = element('section', { id: 'shapes-bar', ariaLabel: 'Your shapes' });
  let isLoading = false;
  const follow = (): void => {
    strip.hidden = workspace.engine.scene !== SHAPES_SCENE;
    if (strip.hidden || isLoading) return;
    isLoading = true;
    void attempt('shapes', async () => {
      const { ShapesBar } = await import('./bar.ts');
      strip.append(...new ShapesBar(workspace, actions).elements);
    });
  };
  workspace.on('change', follow);
  follow();
  return strip;
}
