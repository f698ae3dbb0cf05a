import { errorMessage } from '../../gpu/errors.ts';
import { unlessAborted } from '../../gpu/unless-aborted.ts';
import { countOf } from '../../model/count-of.ts';
import { quote } from '../../model/params.ts';
import type { Shape } from '../../model/shape.ts';
import { runLongJob } from '../long-job.ts';
import { clearMessages, showNote } from '../messages.ts';
import type { Selection } from '../open/dropped.ts';
import { titleOf } from '../open/request.ts';
import type { ShapesKeeper } from '../saved/shapes-keeper.ts';
import type { Workspace } from '../work/workspace.ts';
import { addShapes, checkedParams } from './actions.ts';
import { MOST_SHAPES, ownListIn, shapesParams } from './list.ts';

const MOST_REASONS = 4;

/** Adds each file that makes a shape to the list, as one step. It then rejects if any made none, with the reasons. */
export async function addShapeFiles(
  workspace: Workspace,
  keeper: ShapesKeeper,
  selection: Selection,
): Promise<void> {
  // Pasted text has no name.
  const files = selection.files.map((file) => (file.name ? file : new File([file], 'pasted.svg')));
  const shapes: Shape[] = [];
  const reasons: string[] = [];
  const read = async (file: File): Promise<Shape> => {
    const shape = await keeper.read(file);
    const { work } = workspace;
    await checkedParams(shapesParams(work), [...ownListIn(work), ...shapes, shape]).catch((cause) => {
      throw new Error(`Could not add ${quote(file.name)}. ${errorMessage(cause)}`, { cause });
    });
    return shape;
  };

  const isDone = await runLongJob(
    'opening',
    `Reading ${titleOf(selection)}.`,
    async ({ signal, onProgress }) => {
      for (const [i, file] of files.entries()) {
        if (ownListIn(workspace.work).length + shapes.length >= MOST_SHAPES) {
          const rest = quote(file.name) + (i < files.length - 1 ? ' or those after it' : '');
          reasons.unshift(`Could not add ${rest}. The list is full: it takes ${MOST_SHAPES} shapes.`);
          break;
        }
        // The reader tells nothing of its progress within a file.
        onProgress((i + 0.5) / files.length);
        try {
          // The making of a shape cannot be stopped, but nothing need wait for it.
          shapes.push(await unlessAborted(signal, read(file)));
        } catch (error) {
          signal.throwIfAborted();
          reasons.push(errorMessage(error));
        }
      }
      if (shapes.length > 0) await addShapes(workspace, shapes, signal);
      return true;
    },
  );
  if (!isDone) return;
  if (shapes.length > 0) {
    clearMessages('lost shapes');
    const added = shapes.length > 1 ? countOf(shapes.length, 'shape') : quote(shapes[0].name);
    showNote([`Added ${added}.`, ...(selection.notes ?? [])].join(' '));
  }
  if (reasons.length > 0) throw new Error(summarise(reasons));
}

function summarise(reasons: readonly string[]): string {
  const untold = reasons.length - MOST_REASONS;
  const rest = untold > 0 ? [`${countOf(untold, 'more file')} made no shape either.`] : [];
  return [...reasons.slice(0, MOST_REASONS), ...rest].join('\n');
}
