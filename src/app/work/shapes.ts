// The user's list of words and files. Words alone are the parameter `text` of the scene `shapes`. With a file among
// them, the whole list is its parameter `targets`. So undo and scene switches treat either as any setting.
import { createShape } from '../../io/create-shape.ts';
import type { Values } from '../../model/params.ts';
import type { Scene } from '../../model/scene.ts';
import type { Shape } from '../../model/shape.ts';
import { shapes } from '../../scenes/index.ts';
import { splitWords } from '../../scenes/shapes/words.ts';
import { type Settings, withScene } from './work.ts';

export const SHAPES_SCENE: Scene = shapes;
/** `morph` goes as far as there can be shapes. */
export const MOST_SHAPES = shapes.params.morph.max;

/** Words, or the shape of a file. */
export type ListItem = string | Shape;

/** What each shape of words in `targets` was made from. */
const wordings = new WeakMap<Shape, { readonly text: string; readonly font: string }>();

export function targetsIn({ scenes }: Settings): readonly Shape[] | null {
  return scenes.shapes.params.targets as readonly Shape[] | null;
}

export function listIn({ scenes }: Settings): ListItem[] {
  const { targets, text } = scenes.shapes.params;
  if (!targets) return splitWords(String(text));
  return (targets as readonly Shape[]).map((shape) => wordings.get(shape)?.text ?? shape);
}

/** The scene's own words are a sample, which gives way to the user's first file. */
export function ownListIn(settings: Settings): ListItem[] {
  const { targets, text } = settings.scenes.shapes.params;
  return !targets && text === SHAPES_SCENE.params.text.default ? [] : listIn(settings);
}

export function isWords(item: unknown): item is string {
  return typeof item === 'string';
}

/** `params` with this list. An empty one gives the scene's own words. */
export async function paramsForList(params: Values, list: readonly ListItem[]): Promise<Values> {
  const text = list.filter(isWords).join('|') || SHAPES_SCENE.params.text.default;
  const known = (params.targets ?? []) as readonly Shape[];
  const targets = list.every(isWords) ? null : await makeTargets(list, String(params.font), known);
  return { ...params, text, targets };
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
  return withScene(settings, SHAPES_SCENE, { params: { ...settings.scenes.shapes.params, targets: null } });
}

export function bytesInShape({ length }: Shape): number {
  return 16 * length;
}
