import { parsePageColour } from '../engine/css-colour.ts';
import type { Engine } from '../engine/engine.ts';
import { showsInk } from '../panel/ink.ts';

/** Lays a checkerboard under the canvas, which shows wherever the background lets it through. */
export function showCheckerboard(engine: Engine, view: HTMLElement): void {
  let shown: Pick<Engine, 'look' | 'background'> | undefined;
  const refresh = (): void => {
    const { look, background } = engine;
    if (look === shown?.look && background === shown.background) return;
    shown = { look, background };
    const alpha = background === null ? 1 : parsePageColour(background)?.[3];
    view.dataset.checkerboard = alpha === 1 ? 'none' : showsInk(engine) ? 'light' : 'dark';
  };
  engine.on('change', refresh);
  refresh();
}
