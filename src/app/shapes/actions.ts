// The changes that the page makes to the list of shapes.
import type { Values } from '../../model/params.ts';
import { applyChanges, type Scene } from '../../model/scene.ts';
import type { Shape } from '../../model/shape.ts';
import { shapes as shapesScene } from '../../scenes/shapes/index.ts';
import { asOpened } from '../work/actions.ts';
import type { ListItem } from '../work/shapes.ts';
import { type Work, withScene } from '../work/work.ts';
import type { Workspace } from '../work/workspace.ts';
import { listIn, ownListIn, paramsForList, shapesParams } from './list.ts';

const scene: Scene = shapesScene;

interface EditOptions {
  /** Called once the new list is ready. It gives the place in it that is to be on screen, if any. */
  onTaken?(): number | undefined;
  /** Edits with one gesture make one step of undo. */
  readonly gesture?: object;
  /** Changes to other parameters, made in the same step. */
  readonly changes?: Values;
}

export function editList(
  workspace: Workspace,
  edit: (list: ListItem[]) => ListItem[],
  { onTaken, gesture, changes }: EditOptions = {},
): Promise<void> {
  const plan = async (work: Work) => {
    const listed = await checkedParams({ ...shapesParams(work), ...changes }, edit(listIn(work)));
    const prepared = await scene.prepare?.(listed);
    const place = onTaken?.();
    const { engine } = workspace;
    if (place !== undefined && listed.morph === null && engine.scene === scene)
      engine.time = restTime(listed, place);
    const params = place === undefined ? listed : morphedTo(listed, place);
    return { work: withScene(work, 'shapes', { params }), prepared };
  };
  return workspace.update(plan, undefined, gesture);
}

/** Adds shapes to the list, switches to their scene, and shows the first of them. */
export async function addShapes(
  workspace: Workspace,
  shapes: readonly Shape[],
  signal?: AbortSignal,
): Promise<void> {
  await workspace.loadScene('shapes');
  return workspace.update(async (work) => {
    const before = ownListIn(work);
    const list = [...before, ...shapes];
    const place = before.length;
    const params = morphedTo(await checkedParams(shapesParams(work), list), place);
    const prepared = await scene.prepare?.(params);
    signal?.throwIfAborted();
    return {
      work: asOpened(work, withScene(work, 'shapes', { params })),
      scene,
      moment: { time: restTime(params, place), playing: workspace.engine.playing },
      cause: 'opening',
      prepared,
    };
  });
}

/** Puts one shape of the list on screen, by the clock or by `morph`, whichever drives the scene. */
export async function showPlace(workspace: Workspace, place: number): Promise<void> {
  const { engine } = workspace;
  if (engine.params.morph === null) engine.time = restTime(engine.params, place);
  else await workspace.set({ morph: place }, 'morph');
}

/** The place of the shape that the markers rest in, or have last left. */
export function placeOnScreen({ engine }: Workspace, length: number): number {
  const { params, time } = engine;
  // A seek lands on the very start of a rest.
  const morph = (params.morph as number | null) ?? time / restTime(params, 1) + 1e-6;
  return Math.floor(morph) % length || 0;
}

/** Throws if the scene cannot take so many shapes. */
export async function checkedParams(params: Values, list: readonly ListItem[]): Promise<Values> {
  return applyChanges(scene, params, await paramsForList(params, list));
}

/** When the clock brings the markers to a shape. */
function restTime({ hold, flight }: Values, place: number): number {
  return place * (Number(hold) + Number(flight));
}

function morphedTo(params: Values, place: number): Values {
  return params.morph === null ? params : { ...params, morph: place };
}
