import { soundValues } from '../../links/link.ts';
import type { Values } from '../../model/params.ts';
import type { Scene } from '../../model/scene.ts';
import { shapes } from '../../scenes/shapes/index.ts';
import { splitWords } from '../../scenes/shapes/words.ts';
import { downloadShown } from '../saved/downloads.ts';
import { findList } from '../saved/find-shapes.ts';
import type { Keepers } from '../saved/keepers.ts';
import type { Page, ResolvedLink, SceneInterface } from '../scene-interface.ts';
import { isWords } from '../work/shapes.ts';
import { editList } from './actions.ts';
import { ShapesBar } from './bar.ts';
import { listFromKept } from './link.ts';
import { listIn } from './list.ts';

const scene: Scene = shapes;

export function createInterface({ workspace, keepers, showsUi, pickFile }: Page): SceneInterface {
  if (!showsUi) return {};
  const saveFile = (): Promise<void> => downloadShown(workspace, keepers);
  return {
    above: new ShapesBar(workspace, { pickFile, saveFile }).element,
    // The words are typed in the bar. Among files they still have a font.
    showsRow: (name) => ({ text: false, font: listIn(workspace.work).some(isWords) })[name],
    // Words among files are shapes already, and must be made again in the new font.
    setParams: (changes) =>
      'font' in changes ? editList(workspace, (list) => list, { changes }) : undefined,
    keptOnReset: ({ targets, text, font }) => ({ targets, text, font }),
  };
}

/** Finds the files that `kept` names, and prepares all the shapes. */
export async function resolveLink(
  keys: URLSearchParams,
  keepers: Keepers,
  resumed?: Values,
): Promise<ResolvedLink> {
  const kept = keys.get('kept');
  keys.delete('kept');
  let params = resumed ?? soundValues(scene, keys);
  if (kept && !resumed)
    params = await findList(keepers.shapes, listFromKept(kept, splitWords(String(params.text))), params);
  // Reading the link reports any fault.
  const prepared = await scene.prepare?.(params).catch(() => {});
  return { params: { targets: params.targets }, prepared };
}
