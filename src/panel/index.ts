import { type FolderApi, Pane } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import { errorMessage } from '../gpu/errors.ts';
import { choice, meets } from '../model/params.ts';
import type { Scene } from '../model/scene.ts';
import { SPEED, TIME } from '../model/time.ts';
import { BACKEND, type BackendChoice } from '../render/connection.ts';
import { addControl, type Control, FAILURE } from './control.ts';
import { addExport } from './export.ts';
import { addMonitors } from './monitors.ts';

const SCRUB_SECONDS = 60;
const CLOCK_REFRESH_MS = 100;
const FLOATING = 'width:310px;max-height:96vh;overflow-y:auto;--tp-blade-value-width:200px';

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
  const pane = new Pane({ container, title: 'Settings' });
  const disposal = new AbortController();
  if (!container) (pane.element.parentElement as HTMLElement).style.cssText = FLOATING;

  const scenePicker = addControl(
    pane,
    'scene',
    choice(
      scenes.map(({ name }) => name),
      { default: '' },
    ),
    {
      get: () => engine.scene.name,
      set: (name) => show(scenes.find((scene) => scene.name === name) as Scene),
    },
  );
  scenePicker.setHidden(scenes.length < 2);
  const backendPicker = addControl(pane, 'backend', BACKEND, {
    get: () => engine.device.choice,
    set: (backend) => engine.setBackend(backend as BackendChoice),
  });
  const refreshers = [
    scenePicker.refresh,
    backendPicker.refresh,
    addParams(pane.addFolder({ title: 'Parameters' }), engine),
    addClock(pane.addFolder({ title: 'Clock' }), engine, disposal.signal),
    addMonitors(pane.addFolder({ title: 'Performance' }), engine),
  ];
  addExport(pane.addFolder({ title: 'Export', expanded: false }), engine);

  const alert = Object.assign(document.createElement('p'), { role: 'alert', onclick: () => alert.remove() });
  alert.style.cssText = 'margin:6px 8px;color:#ffa896';
  const showInPanel = (error: unknown): void => {
    alert.textContent = errorMessage(error);
    pane.element.firstElementChild?.after(alert);
  };
  const { onError = showInPanel } = options;
  pane.element.addEventListener(FAILURE, (event) => onError((event as CustomEvent).detail));

  const refresh = (): void => {
    for (const refresher of refreshers) refresher();
  };
  disposal.signal.addEventListener('abort', engine.on('change', refresh));
  refresh();
  return {
    pane,
    dispose() {
      disposal.abort();
      pane.dispose();
    },
  };
}

function addParams(folder: FolderApi, engine: Engine): () => void {
  let scene: Scene | undefined;
  let presets: Control | undefined;
  let controls = new Map<string, Control>();
  return () => {
    if (scene !== engine.scene) {
      scene = engine.scene;
      for (const row of folder.children) row.dispose();
      controls = new Map();
      presets = scene.presets && addPresets(folder, engine, scene.presets);
      for (const [name, param] of Object.entries(scene.params)) {
        if (param.kind === 'path') continue;
        const set = (value: unknown): Promise<void> => engine.set({ [name]: value as never });
        controls.set(name, addControl(folder, name, param, { get: () => engine.params[name], set }));
      }
    }
    presets?.refresh();
    for (const [name, control] of controls) {
      control.setHidden(!meets(engine.params, scene.params[name].when));
      control.refresh();
    }
  };
}

function addPresets(folder: FolderApi, engine: Engine, presets: NonNullable<Scene['presets']>): Control {
  const isCurrent = (name: string): boolean =>
    Object.entries(presets[name]).every(([key, value]) => engine.params[key] === value);
  return addControl(folder, 'preset', choice([...Object.keys(presets), 'custom'], { default: 'custom' }), {
    get: () => Object.keys(presets).find(isCurrent) ?? 'custom',
    set: (name) => engine.set(presets[String(name)] ?? {}),
  });
}

function addClock(folder: FolderApi, engine: Engine, disposed: AbortSignal): () => void {
  const playButton = folder
    .addButton({ title: '' })
    .on('click', () => (engine.playing ? engine.pause() : engine.play()));
  // Time has no end, so the scrubber covers the current minute.
  const minuteStart = (): number => engine.time - (engine.time % SCRUB_SECONDS);
  const time = addControl(
    folder,
    'time',
    { ...TIME, hint: 'Drag within this minute, or type any time' },
    {
      get: () => engine.time,
      set(seconds) {
        engine.pause();
        engine.time = Number(seconds);
      },
      slider: {
        min: 0,
        max: SCRUB_SECONDS - 0.001,
        get origin() {
          return minuteStart();
        },
      },
    },
  );
  const speed = addControl(
    folder,
    'speed',
    { ...SPEED, slider: 'log' },
    {
      get: () => engine.speed,
      set(value) {
        engine.speed = Number(value);
      },
      slider: { min: 0.01, max: SPEED.max },
    },
  );
  const ticker = setInterval(() => {
    // Rewriting the field would undo a selection in it.
    if (engine.playing && document.activeElement?.ariaLabel !== 'time') time.refresh();
  }, CLOCK_REFRESH_MS);
  disposed.addEventListener('abort', () => clearInterval(ticker));
  return () => {
    playButton.title = engine.playing ? 'Pause' : 'Play';
    time.refresh();
    speed.refresh();
  };
}
