import type { Pane } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import { errorMessage } from '../gpu/errors.ts';
import type { Scene } from '../model/scene.ts';
import { addClock } from './clock.ts';
import { element } from './dom.ts';
import { ExportRows } from './export.ts';
import { addFolder, nameFolder } from './folder.ts';
import { addLook } from './look.ts';
import { onOutcome } from './outcome.ts';
import { addParams } from './params.ts';
import { addPerformance } from './performance.ts';
import { preparedSet } from './prepared-set.ts';
import { addScenePicker } from './scene-picker.ts';
import { StyledPane } from './styled-pane.ts';

export { showOverlay } from './overlay.ts';

const FLOATING = 'width:min(330px,100vw - 16px);max-height:96vh;overflow-y:auto;--tp-blade-value-width:60%';

export interface PanelOptions {
  /** Without one the panel floats at the top right. */
  readonly container?: HTMLElement;
  /** What the scene picker offers. With fewer than two there is none. */
  readonly scenes?: readonly Scene[];
  /** Called in place of `engine.show` when a scene is picked. */
  show?(scene: Scene): unknown;
  /** Without this, a message shows at the top of the panel. */
  onError?(error: unknown): void;
}

export interface Panel {
  /** For rows of your own. */
  readonly pane: Pane;
  dispose(): void;
}

/** A panel made from the parameters of whichever scene the engine shows. */
export function createPanel(engine: Engine, options: PanelOptions = {}): Panel {
  const { container, scenes = [], show = (scene) => engine.show(scene) } = options;
  const pane = nameFolder(new StyledPane({ container, title: 'Settings' }));
  const disposal = new AbortController();
  if (!container) (pane.element.parentElement as HTMLElement).style.cssText = FLOATING;

  const alert = element('p', { role: 'alert', onclick: () => alert.remove() });
  alert.style.cssText =
    'position:sticky;top:0;z-index:1;margin:0;padding:6px 8px;background:var(--bs-bg);color:#ffa896';
  const showInPanel = (error: unknown): void => {
    alert.textContent = errorMessage(error);
    pane.element.firstElementChild?.after(alert);
  };
  const { onError = showInPanel } = options;
  onOutcome(pane.element, ({ hasFailed, error }) => (hasFailed ? onError(error) : alert.remove()));

  const names = scenes.map(({ name }) => name);
  const refreshers = [
    addScenePicker(pane, engine, names, (name) => show(scenes[names.indexOf(name)])),
    addParams(pane, engine, 1, preparedSet(engine)),
    addLook(pane, engine, {
      setLook: (changes) => engine.setLook(changes),
      setBackground(css) {
        engine.background = css;
      },
    }),
    addClock(addFolder(pane, { title: 'Clock' }), engine, disposal.signal),
    addPerformance(addFolder(pane, { title: 'Performance' }), engine, disposal.signal),
    () => exportRows.refresh(),
  ];
  const exportFolder = addFolder(pane, { title: 'Export', expanded: false });
  const exportRows = new ExportRows(exportFolder, engine);
  exportFolder.on('fold', ({ expanded }) => exportRows.setOpen(expanded));

  const refresh = (): void => {
    for (const refresher of refreshers) refresher();
  };
  disposal.signal.addEventListener('abort', engine.on('change', refresh));
  refresh();
  return {
    pane,
    dispose() {
      disposal.abort();
      exportRows.setOpen(false);
      pane.dispose();
    },
  };
}
