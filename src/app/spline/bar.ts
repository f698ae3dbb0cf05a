// The lab's main controls, in a strip above the picture, where a phone and a projector both show them.
import { vec3n } from 'wgpu-matrix';
import type { Path } from '../../curves/path.ts';
import type { Values } from '../../model/params.ts';
import { button, element } from '../../panel/dom.ts';
import { overlayColours } from '../../render/overlay-colours.ts';
import { BASES, BASIS_NAMES, basisColour, comparing } from '../../scenes/spline/bases.ts';
import { EXAMPLE_NAMES, EXAMPLES, type ExampleName } from '../../scenes/spline/examples.ts';
import { type Figure, figureIn } from '../../scenes/spline/figure.ts';
import { MOST_CONTROL_POINTS, presetFor } from '../../scenes/spline/params.ts';
import { attempt } from '../messages.ts';
import type { Editor } from '../paths/editor.ts';
import type { Workspace } from '../work/workspace.ts';
import { openPathInLab, showExample } from './open.ts';
import './bar.css';

const CAUSE = 'setting spline';
const SPACES = { plane: 'Plane', space: 'Space', sphere: 'Sphere' };

interface Part {
  readonly element: HTMLElement;
  refresh(figure: Figure): void;
}

export function createBar(workspace: Workspace, editor: Editor): HTMLElement {
  const parts = [
    exampleMenu(workspace),
    spaceMenu(workspace),
    basisButtons(workspace),
    compareButton(workspace),
    pointButtons(editor),
  ];
  const refresh = (): void => {
    const figure = figureIn(workspace.engine.details);
    if (figure) for (const part of parts) part.refresh(figure);
  };
  workspace.on('change', refresh);
  editor.on('change', refresh);
  refresh();
  return element(
    'section',
    { id: 'spline-bar', ariaLabel: 'Spline lab' },
    ...parts.map((part) => part.element),
  );
}

function set(workspace: Workspace, changes: Values): Promise<boolean> {
  return attempt(CAUSE, () => workspace.set(changes));
}

function exampleMenu(workspace: Workspace): Part {
  const edited = element('option', { value: 'edited', hidden: true }, 'Edited');
  const copy = element('option', { value: 'copy' }, 'Copy your path');
  const examples = EXAMPLE_NAMES.map((value) => element('option', { value }, EXAMPLES[value].title));
  const menu = element('select', { name: 'lesson', ariaLabel: 'Example' }, edited, ...examples, copy);
  menu.onchange = () => {
    const own = workspace.work.path;
    if (menu.value === 'copy' && own) return attempt(CAUSE, () => openPathInLab(workspace, own.path));
    return attempt(CAUSE, () => showExample(workspace, presetFor(menu.value as ExampleName)));
  };
  return {
    element: menu,
    refresh({ params, lesson = '' }) {
      // The picture's own text is painted, so a screen reader gets the lesson from here.
      menu.title = lesson;
      copy.hidden = copy.disabled = !workspace.work.path;
      menu.value = params.path ? 'edited' : params.example;
    },
  };
}

function spaceMenu(workspace: Workspace): Part {
  const options = Object.entries(SPACES).map(([value, title]) => element('option', { value }, title));
  const menu = element('select', { name: 'surface', ariaLabel: 'Where the points lie' }, ...options);
  menu.onchange = () => set(workspace, { space: menu.value });
  return {
    element: menu,
    refresh({ space }) {
      menu.value = space;
    },
  };
}

function basisButtons(workspace: Workspace): Part {
  const choose = (basis: string): Promise<boolean> => {
    // While several are compared, the one that was in front stays among them.
    const shown = figureIn(workspace.engine.details)?.splines.map((spline) => spline.basis) ?? [];
    return set(workspace, { basis, ...comparing(shown.length > 1 ? shown : []) });
  };
  const buttons = BASIS_NAMES.map((basis) => button(BASES[basis].title, () => choose(basis)));
  const group = element('div', { className: 'bases', role: 'group', ariaLabel: 'Basis' }, ...buttons);
  workspace.engine.on('frame', () => {
    const frame = workspace.engine.lastFrame;
    if (!figureIn(frame.picture.details)) return;
    const colours = overlayColours(frame);
    for (const [i, basis] of BASIS_NAMES.entries())
      buttons[i].style.setProperty('--key', basisColour(colours, basis));
  });
  return {
    element: group,
    refresh({ params }) {
      for (const [i, basis] of BASIS_NAMES.entries()) buttons[i].ariaPressed = String(basis === params.basis);
    },
  };
}

function compareButton(workspace: Workspace): Part {
  const compare = button('Compare', () =>
    set(workspace, comparing(compare.ariaPressed === 'true' ? [] : BASIS_NAMES)),
  );
  compare.title = 'Lay all five bases over the same points. To pick some, use Settings';
  return {
    element: compare,
    refresh({ splines }) {
      compare.ariaPressed = String(splines.length > 1);
    },
  };
}

/** With no point selected, they halve the longest leg and delete the last point. */
function pointButtons(editor: Editor): Part {
  const add = button('Add', () => {
    editor.select(editor.selected ?? longestLeg(editor.path as Path));
    void attempt(CAUSE, () => editor.add());
  });
  const remove = button('', () => {
    editor.select(editor.selected ?? (editor.path as Path).points.length - 1);
    void attempt(CAUSE, () => editor.delete());
  });
  Object.assign(add, { ariaLabel: 'Add point', className: 'add' });
  return {
    element: element('div', { className: 'points' }, add, remove),
    refresh({ path: { points } }) {
      add.disabled = points.length >= MOST_CONTROL_POINTS;
      remove.disabled = points.length <= 2;
      remove.textContent = `Delete P${editor.selected ?? points.length - 1}`;
    },
  };
}

function longestLeg({ points, closed }: Path): number {
  const legs = (closed ? points : points.slice(0, -1)).map((point, i) =>
    vec3n.distance([...point], [...points[(i + 1) % points.length]]),
  );
  return legs.indexOf(Math.max(...legs));
}
