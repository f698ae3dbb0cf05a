import { type FolderApi, Pane } from 'tweakpane';
import { SPEED, TIME } from '../../engine/clock.ts';
import { BACKEND, type BackendChoice } from '../../engine/dom/connection.ts';
import type { Engine } from '../../engine/engine.ts';
import { choice, meets } from '../../engine/params.ts';
import { homeOf, type Scene } from '../../engine/scene.ts';
import { presetToJson } from '../../io/preset.ts';
import { linkTo, TOO_BIG } from '../address-bar.ts';
import { SCENE, scenes } from '../catalogue.ts';
import { download, element } from '../dom.ts';
import { togglePlay } from '../keys.ts';
import { fitsInLink } from '../link.ts';
import { showNote } from '../messages.ts';
import { showing } from '../paths/files.ts';
import type { PathTools } from '../paths/index.ts';
import { pathOf, stateOf } from '../state.ts';
import { addButtons, addControl, type Control } from './control.ts';
import { addMonitors } from './monitors.ts';
import { addPathRows } from './path.ts';

const SCRUB_SECONDS = 60;
const CLOCK_REFRESH_MS = 100;
/** On a smaller screen the panel starts folded, to leave the scene in view. */
const ROOMY = '(min-width: 700px)';

export function showPanel(engine: Engine, paths: PathTools, actions: Record<string, () => unknown>): void {
  const container = document.body.appendChild(element('aside', { id: 'panel' }));
  const pane = new Pane({ container, title: 'Settings', expanded: matchMedia(ROOMY).matches });

  const scenePicker = addControl(pane, 'scene', SCENE, {
    get: () => engine.scene.name,
    set(name) {
      const [scene, path] = [scenes[String(name)], pathOf(engine)];
      return engine.show(scene, path ? showing(scene, path) : {});
    },
  });
  const backendPicker = addControl(pane, 'backend', BACKEND, {
    get: () => engine.device.choice,
    set: (backend) => engine.setBackend(backend as BackendChoice),
  });
  addButtons(pane, {
    'Open file': () => paths.files.pick(),
    'Save preset': () =>
      download('midge-preset.json', new Blob([presetToJson(stateOf(engine))], { type: 'application/json' })),
  });
  addButtons(pane, { 'Copy link': () => copyLink(engine), Reset: () => reset(engine) });
  const refreshParams = addParams(pane.addFolder({ title: 'Parameters' }), engine);
  const refreshPath = addPathRows(pane.addFolder({ title: 'Path' }), engine, paths);
  const refreshClock = addClock(pane.addFolder({ title: 'Clock' }), engine);

  const speed = pane.addFolder({ title: 'Performance' });
  addMonitors(speed, engine);
  const adapter = element('p', { className: 'adapter' });
  speed.children.at(-1)?.element.after(adapter);

  addButtons(pane, actions);

  const refresh = (): void => {
    scenePicker.refresh();
    backendPicker.refresh();
    refreshParams();
    refreshPath();
    refreshClock();
    adapter.textContent = engine.device.adapter;
  };
  engine.on('change', refresh);
  refresh();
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

function addClock(folder: FolderApi, engine: Engine): () => void {
  const playButton = folder.addButton({ title: '' }).on('click', () => togglePlay(engine));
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
  setInterval(() => {
    // Rewriting the field would undo a selection in it.
    if (engine.playing && document.activeElement?.ariaLabel !== 'time') time.refresh();
  }, CLOCK_REFRESH_MS);
  return () => {
    playButton.title = engine.playing ? 'Pause' : 'Play';
    time.refresh();
    speed.refresh();
  };
}

async function copyLink(engine: Engine): Promise<void> {
  if (!navigator.clipboard)
    throw new Error('Copying needs HTTPS or localhost. The address bar holds the link.');
  await navigator.clipboard.writeText(linkTo(engine, true).href);
  const path = pathOf(engine);
  if (path && !fitsInLink(path)) throw new Error(`The link was copied without the path. ${TOO_BIG}`);
  showNote('Link copied.');
}

async function reset(engine: Engine): Promise<void> {
  engine.speed = SPEED.default;
  engine.time = TIME.default;
  await engine.show(engine.scene);
  engine.orbit = homeOf(engine.scene, engine.params);
}
