// Brings points from elsewhere into the lab. They are copied, so the user's own path is never changed.
import { checkPath, type Path } from '../../curves/path.ts';
import { defaultValues, formatNumber, type Values } from '../../model/params.ts';
import { applyChanges, homeOrbit } from '../../model/scene.ts';
import { comparing } from '../../scenes/spline/bases.ts';
import { MOST_CONTROL_POINTS } from '../../scenes/spline/params.ts';
import { showNote } from '../messages.ts';
import { asOpened } from '../work/actions.ts';
import { withComplete } from '../work/work.ts';
import type { Workspace } from '../work/workspace.ts';

interface Opening {
  readonly changes: Values;
  /** Where the marker is to be. */
  readonly t?: number;
  /** The camera's, if not the usual ones. */
  readonly angles?: { readonly yaw: number; readonly pitch: number };
}

export function noteSetAside(): void {
  showNote('Your points were set aside. Undo brings them back.', 'spline points');
}

/** In place of the user's points, an example is opened as a file is. So Back has the points, even after a reload. */
export function showExample(workspace: Workspace, changes: Values): Promise<void> {
  const { params, time } = workspace.engine;
  if (!params.path) return workspace.set(changes);
  return openInLab(workspace, { changes, t: time / Number(params.duration) });
}

/** Of a longer path it takes as many points as the lab can, evenly picked. */
export async function openPathInLab(workspace: Workspace, { points, closed }: Path): Promise<void> {
  const count = Math.min(points.length, MOST_CONTROL_POINTS);
  const stride = closed ? points.length / count : (points.length - 1) / (count - 1);
  const picked = Array.from({ length: count }, (_, i) => points[Math.round(i * stride)]);
  await openInLab(workspace, { changes: { path: checkPath({ points: picked, closed }), space: 'auto' } });
  if (count < points.length)
    showNote(`The lab shows ${count} of the path's ${formatNumber(points.length)} points.`, 'spline');
}

/** The swarm's `mode=controls` shows one uniform Catmull-Rom segment, between the middle two of four points. */
export async function openControlsInLab(workspace: Workspace): Promise<void> {
  const { engine } = workspace;
  const { yaw, pitch } = engine.orbit;
  const [numbers, [t]] = await Promise.all([engine.read('controlPoints'), engine.read('phases')]);
  const rounded = Array.from(numbers, (value) => Number(value.toFixed(6)) + 0);
  const path = checkPath({ points: [0, 3, 6, 9].map((first) => rounded.slice(first, first + 3)) });
  const changes = { path, basis: 'uniform', ...comparing([]), space: 'space', ends: 'trim', dots: false };
  await openInLab(workspace, { changes, t, angles: { yaw, pitch } });
}

async function openInLab(workspace: Workspace, { changes, t = 0, angles }: Opening): Promise<void> {
  const scene = await workspace.loadScene('spline');
  const hadPoints = Boolean(workspace.work.scenes.spline.params.path);
  await workspace.update((work) => {
    const params = applyChanges(scene, defaultValues(scene.params), {
      ...work.scenes.spline.params,
      ...changes,
    });
    const opened = withComplete(work, 'spline', {
      params,
      orbit: { ...homeOrbit(scene, params), ...angles },
    });
    const moment = { time: t * Number(params.duration), playing: workspace.engine.playing };
    return { work: asOpened(work, opened), scene, moment, cause: 'opening' };
  });
  if (hadPoints) noteSetAside();
}
