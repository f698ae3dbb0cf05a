import type { Engine } from '../engine/engine.ts';
import { presetToJson } from '../io/preset.ts';
import { homeOrbit } from '../model/scene.ts';
import { SPEED, TIME } from '../model/time.ts';
import { addButtons } from '../panel/control.ts';
import { download } from '../panel/download.ts';
import { createPanel } from '../panel/index.ts';
import { linkTo, TOO_BIG } from './address-bar.ts';
import { SCENE, scenes } from './catalogue.ts';
import { element } from './dom.ts';
import { fitsInLink } from './link.ts';
import { showError, showNote } from './messages.ts';
import type { PathTools } from './paths/index.ts';
import { addPathRows } from './paths/rows.ts';
import { captureState, userPath } from './state.ts';
import './panel.css';

/** On a smaller screen the panel starts folded, to leave the scene in view. */
const ROOMY = '(min-width: 700px)';

/** The library's panel, with the page's own rows added. */
export function showPanel(engine: Engine, paths: PathTools, actions: Record<string, () => unknown>): void {
  const { pane } = createPanel(engine, {
    container: document.body.appendChild(element('aside', { id: 'panel' })),
    scenes: SCENE.options.map((name) => scenes[name]),
    show: (scene) => paths.switchTo(scene),
    onError: showError,
  });
  pane.expanded = matchMedia(ROOMY).matches;

  const refreshPath = addPathRows(pane.addFolder({ title: 'Path', index: 3 }), engine, paths);
  engine.on('change', refreshPath);
  refreshPath();
  const savePreset = (): void =>
    download(
      'midge-preset.json',
      new Blob([presetToJson(captureState(engine))], { type: 'application/json' }),
    );
  const rows = [
    { 'Open file': () => paths.files.pick(), 'Save preset': savePreset },
    { 'Copy link': () => copyLink(engine), Reset: () => reset(engine) },
    actions,
  ];
  for (const [row, buttons] of rows.entries()) addButtons(pane, buttons, 2 + 2 * row);
}

async function copyLink(engine: Engine): Promise<void> {
  if (!navigator.clipboard)
    throw new Error('Copying needs HTTPS or localhost. The address bar holds the link.');
  await navigator.clipboard.writeText(linkTo(engine, true).href);
  const path = userPath(engine);
  if (path && !fitsInLink(path)) throw new Error(`The link was copied without the path. ${TOO_BIG}`);
  showNote('Link copied.');
}

async function reset(engine: Engine): Promise<void> {
  engine.speed = SPEED.default;
  engine.time = TIME.default;
  const inForce = engine.show(engine.scene);
  engine.orbit = homeOrbit(engine.scene, engine.params);
  await inForce;
}
