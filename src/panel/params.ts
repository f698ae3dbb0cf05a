import type { FolderApi } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import { withinLimits } from '../model/limits.ts';
import { choice, meets, type NumberRange, type OptionalParam, type Values } from '../model/params.ts';
import type { Scene } from '../model/scene.ts';
import { addControl, type Control } from './control.ts';
import { addFolder, removeRow } from './folder.ts';
import { attemptFrom } from './outcome.ts';

export type SetParams = (changes: Values, options?: { holdsCamera?: boolean }) => Promise<void>;

/** Adds rows that depend on what a scene shows. Returns the function that brings them up to date. */
type AddRows = (folder: FolderApi, engine: Engine, set: SetParams) => () => void;

interface OwnRows {
  /** The parameters that get no usual row. */
  readonly replaced: readonly string[];
  load(): Promise<AddRows>;
}

const TRACK_ROWS: OwnRows = {
  replaced: ['colourBy', 'filterBy', 'filter', 'maxGap', 'selected', 'follow'],
  load: async () => (await import('./tracks/index.ts')).addTrackRows,
};

const CODE_ROWS: OwnRows = {
  replaced: ['source', 'uniforms'],
  load: async () => (await import('./code/index.ts')).addUniformRows,
};

function findOwnRows({ details }: Engine): OwnRows | undefined {
  if (details.tracks) return TRACK_ROWS;
  return 'code' in details ? CODE_ROWS : undefined;
}

/** What the page changes about the rows of the scene on screen. */
interface CustomRows {
  /** Returns the function that brings the added rows up to date. */
  addRows?(folder: FolderApi): () => void;
  showsRow?(name: string): boolean | undefined;
}

interface Group {
  readonly folder: FolderApi;
  readonly controls: Map<string, Control>;
}

/**
 * The rows of whichever scene the engine shows, from the place `index` on: first those with no group, then a
 * folder for each group. Returns the function that brings them up to date.
 */
export function addParams(
  pane: FolderApi,
  engine: Engine,
  index: number,
  set: SetParams,
  customRows: () => CustomRows = () => ({}),
): () => void {
  let scene: Scene | undefined;
  let groups: Group[] = [];
  let refreshAdded: (() => void) | undefined;
  const loadOwnRows = async (rows: OwnRows, { folder }: Group): Promise<void> => {
    const addRows = await rows.load();
    if (folder !== groups[0].folder) return;
    refreshAdded = addRows(folder, engine, set);
    refreshAdded();
  };
  return () => {
    if (scene !== engine.scene) {
      scene = engine.scene;
      for (const { folder } of groups) removeRow(pane, folder);
      groups = addGroups(pane, engine, index, set);
      refreshAdded = customRows().addRows?.(groups[0].folder);
      const ownRows = findOwnRows(engine);
      if (ownRows) void attemptFrom(pane.element, 'scene', () => loadOwnRows(ownRows, groups[0]));
    }
    const applies = (name: string): boolean =>
      customRows().showsRow?.(name) ?? meets(engine.params, engine.scene.params[name]?.when);
    for (const { folder, controls } of groups) {
      const hasAdded = folder === groups[0].folder && refreshAdded !== undefined;
      folder.hidden = !hasAdded && ![...controls.keys()].some(applies);
      for (const [name, control] of controls) {
        control.setHidden(!applies(name));
        control.refresh();
      }
    }
    refreshAdded?.();
  };
}

function addGroups(pane: FolderApi, engine: Engine, index: number, set: SetParams): Group[] {
  const { scene } = engine;
  const groups = new Map<string, Group>();
  const groupNamed = (title: string): Group => {
    const group = groups.get(title) ?? {
      folder: addFolder(pane, { title, index: index + groups.size }),
      controls: new Map(),
    };
    groups.set(title, group);
    return group;
  };

  const main = groupNamed(scene.name.replace(/^./, (letter) => letter.toUpperCase()));
  if (scene.presets) main.controls.set('', addPresets(main.folder, engine, scene.presets, set));
  for (const [name, param] of Object.entries(scene.params)) {
    if (param.kind === 'path' || param.kind === 'object') continue;
    if (findOwnRows(engine)?.replaced.includes(name)) continue;
    const { folder, controls } = param.group ? groupNamed(param.group) : main;
    const control = addControl(folder, name, param, {
      // A row can be asked once more after its scene has gone.
      get: () => (scene === engine.scene ? engine.params[name] : param.default),
      set: (value) => set({ [name]: value }),
      limit: (value) => Number(withinLimits(scene, engine.params, { [name]: value })[name]),
      ...(param.kind === 'optional' && { sliderRange: () => rangeWithinLimits(engine, name, param) }),
    });
    controls.set(name, control);
  }
  return [...groups.values()];
}

/** Only the scene knows how far an optional number such as `morph` is worth sliding. */
function rangeWithinLimits({ scene, params }: Engine, name: string, param: OptionalParam): NumberRange {
  const { min, max } = { ...(param.sliderRange ?? param), ...scene.limits?.(params)[name] };
  return { min, max };
}

function addPresets(
  folder: FolderApi,
  engine: Engine,
  presets: NonNullable<Scene['presets']>,
  set: SetParams,
): Control {
  const isCurrent = (name: string): boolean =>
    Object.entries(presets[name]).every(([key, value]) => engine.params[key] === value);
  const menu = choice([...Object.keys(presets), 'custom'], { default: 'custom', label: 'Preset' });
  return addControl(folder, 'preset', menu, {
    get: () => Object.keys(presets).find(isCurrent) ?? 'custom',
    set: (name) => set((presets[String(name)] ?? {}) as Values),
  });
}
