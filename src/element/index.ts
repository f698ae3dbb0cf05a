// Defines <midge-view>, and gives a page without a bundler the rest of the library.
import type { Engine } from '../engine/engine.ts';
import type { Panel, PanelOptions } from '../panel/index.ts';
import { MidgeView } from './view.ts';

export * from '../index.ts';
export { loadScene } from '../links/catalogue.ts';
export { MidgeView };

declare global {
  interface HTMLElementTagNameMap {
    'midge-view': MidgeView;
  }
}

/** As in `midge/panel`, whose code this loads on first use. */
export async function createPanel(engine: Engine, options?: PanelOptions): Promise<Panel> {
  return (await import('../panel/index.ts')).createPanel(engine, options);
}

// A server has no registry, and a page may load this twice.
if (globalThis.customElements && !customElements.get('midge-view'))
  customElements.define('midge-view', MidgeView);
