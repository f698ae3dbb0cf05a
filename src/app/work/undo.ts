import { applyPatch, diffPaths, type PathPatch, patchBytes } from './path-patch.ts';
import { bytesInShape, targetsIn } from './shapes.ts';
import { bytesInTracks, tracksIn } from './tracks.ts';
import { type ClockState, carryOver, compareSettings, type Settings, type Work } from './work.ts';

const MOST_STEPS = 1000;
/** For the points of paths. Only opening one huge file after another comes near this, and those files stay in My work. */
const MOST_PATH_BYTES = 64e6;
/** For tracks and shapes that are no longer on screen. The last step is kept whatever it holds. */
const MOST_DATA_BYTES = 600e6;

export type Direction = 'undo' | 'redo';

/** One end of a step. */
interface Side {
  readonly settings: Settings;
  /** Turns the path at the other end into the path at this end. There is none if the step leaves the path alone. */
  readonly patch?: PathPatch;
  readonly moment?: ClockState;
}

export interface Step {
  /** The scene that was on screen. */
  readonly sceneName: string;
  readonly undo: Side;
  readonly redo: Side;
}

export interface Edit {
  readonly sceneName: string;
  readonly before: Work;
  readonly after: Work;
  /** The clock before and after, if the edit set it. */
  readonly moments?: readonly [ClockState, ClockState];
  /** Changes of one gesture make one step. */
  readonly gesture?: object;
}

/** The steps that can be undone and redone. */
export class UndoHistory {
  private readonly steps: Record<Direction, Step[]> = { undo: [], redo: [] };
  /** The change behind the last step, while more can join it. */
  private open?: { readonly change: Edit; readonly step?: Step; readonly redos: Step[] };

  next(direction: Direction): Step | undefined {
    return this.steps[direction].at(-1);
  }

  record(change: Edit): void {
    const { open } = this;
    const isOneGesture = change.gesture !== undefined && change.gesture === open?.change.gesture;
    const continuesCameraMove =
      open?.change.sceneName === change.sceneName && movesOnlyCamera(open.change) && movesOnlyCamera(change);
    if (isOneGesture || continuesCameraMove) this.amend(change.after, change.gesture);
    else this.add(change);
  }

  /** Makes the last step end at `after`. If the step then changes nothing, it is dropped. */
  amend(after: Work, gesture = this.open?.change.gesture): void {
    const { open, steps } = this;
    if (!open) return;
    if (open.step) steps.undo.pop();
    steps.redo = open.redos;
    this.add({ ...open.change, after, gesture });
  }

  /** Moves a step to the other list, once it has been taken. */
  markTaken(step: Step, direction: Direction): void {
    this.open = undefined;
    this.steps[direction] = this.steps[direction].filter((other) => other !== step);
    this.steps[opposite(direction)].push(step);
  }

  private add(change: Edit): void {
    const { steps } = this;
    const step = toStep(change);
    this.open = { change, step, redos: steps.redo };
    if (!step) return;
    steps.undo.push(step);
    // Moving the camera after an undo must not make a redo impossible.
    if (!movesOnlyCamera(change)) steps.redo = [];
    const bytes = (): number =>
      steps.undo.reduce((sum, { undo, redo }) => sum + patchBytes(undo.patch) + patchBytes(redo.patch), 0);
    while (steps.undo.length > MOST_STEPS || bytes() > MOST_PATH_BYTES) steps.undo.shift();
    while (steps.undo.length > 1 && bytesSetAside(steps.undo) > MOST_DATA_BYTES) steps.undo.shift();
  }
}

function bytesSetAside(steps: readonly Step[]): number {
  const sum = <Data>(
    dataIn: (settings: Settings) => readonly Data[],
    bytesIn: (data: Data) => number,
  ): number => {
    const held = new Set(steps.flatMap(({ undo }) => dataIn(undo.settings)));
    for (const shown of dataIn(steps[steps.length - 1].redo.settings)) held.delete(shown);
    return [...held].reduce((total, data) => total + bytesIn(data), 0);
  };
  return (
    sum(
      (settings) => [tracksIn(settings)],
      (data) => (data ? bytesInTracks(data) : 0),
    ) + sum((settings) => targetsIn(settings) ?? [], bytesInShape)
  );
}

/** The work once a step has been undone or redone. */
export function takeStep(work: Work, step: Step, direction: Direction): Work {
  const { settings, patch } = step[direction];
  return {
    ...carryOver(step[opposite(direction)].settings, settings, work),
    path: patch === undefined ? work.path : applyPatch(work.path, patch),
  };
}

function opposite(direction: Direction): Direction {
  return direction === 'undo' ? 'redo' : 'undo';
}

function movesOnlyCamera({ before, after, moments }: Edit): boolean {
  return !moments && before.path === after.path && compareSettings(before, after) !== 'more';
}

function toStep({ sceneName, before, after, moments }: Edit): Step | undefined {
  const keepsPath = before.path === after.path;
  if (keepsPath && !moments && compareSettings(before, after) === 'nothing') return undefined;
  const side = (from: Work, { path, ...settings }: Work, moment?: ClockState): Side => ({
    settings,
    patch: keepsPath ? undefined : diffPaths(from.path, path),
    moment,
  });
  return { sceneName, undo: side(after, before, moments?.[0]), redo: side(before, after, moments?.[1]) };
}
