// The user's list of words and files. Words alone are the parameter `text` of the scene `shapes`. With a file among
// them, the whole list is its parameter `targets`. So undo and scene switches treat either as any setting.
import { createShape } from '../../io/create-shape.ts';
import type { Shape } from '../../model/shape.ts';
import { type Settings, withScene } from './work.ts';

/** Words, or the shape of a file. */
export type ListItem = string | Shape;

/** What each shape of words in `targets` was made from. */
const wordings = new WeakMap<Shape, { readonly text: string; readonly font: string }>();

export function targetsIn({ scenes }: Settings): readonly Shape[] | null {
  return (scenes.shapes.params.targets as readonly Shape[] | undefined) ?? null;
}

/** The list, if there is a file in it. Otherwise this is empty, and the words are in `text`. */
export function listWithFiles(settings: Settings): ListItem[] {
  return (targetsIn(settings) ?? []).map((shape) => wordings.get(shape)?.text ?? shape);
}

export function isWords(item: unknown): item is string {
  return typeof item === 'string';
}

/** Words that are among the `known` shapes are not made again. */
export async function makeTargets(
  list: readonly ListItem[],
  font: string,
  known: readonly Shape[] = [],
): Promise<Shape[]> {
  const fromWords = async (text: string): Promise<Shape> => {
    const isSame = (shape: Shape): boolean =>
      wordings.get(shape)?.text === text && wordings.get(shape)?.font === font;
    const shape = known.find(isSame) ?? (await createShape({ text, font }));
    wordings.set(shape, { text, font });
    return shape;
  };
  const targets: Shape[] = [];
  // One at a time, or they would block the page as one task.
  for (const item of list) targets.push(isWords(item) ? await fromWords(item) : item);
  return targets;
}

/** Takes the shapes out of settings that are to be stored apart from them. */
export function withoutTargets<Whole extends Settings>(settings: Whole): Whole {
  return withScene(settings, 'shapes', { params: { ...settings.scenes.shapes.params, targets: null } });
}

export function bytesInShape({ length }: Shape): number {
  return 16 * length;
}
