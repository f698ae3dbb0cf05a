// Between the user's list of words and files, and the parameters of the scene `shapes`.
import { defaultValues, type Values } from '../../model/params.ts';
import type { Shape } from '../../model/shape.ts';
import { params as schema } from '../../scenes/shapes/params.ts';
import { splitWords } from '../../scenes/shapes/words.ts';
import { isWords, type ListItem, listWithFiles, makeTargets } from '../work/shapes.ts';
import type { Settings } from '../work/work.ts';

/** `morph` goes as far as there can be shapes. */
export const MOST_SHAPES = schema.morph.max;

/** With the defaults filled in, since files can be added before the scene has been shown. */
export function shapesParams({ scenes }: Settings): Values {
  return { ...defaultValues(schema), ...scenes.shapes.params };
}

export function listIn(settings: Settings): ListItem[] {
  const { targets, text } = shapesParams(settings);
  return targets ? listWithFiles(settings) : splitWords(String(text));
}

/** The scene's own words are a sample, which gives way to the user's first file. */
export function ownListIn(settings: Settings): ListItem[] {
  const { targets, text } = shapesParams(settings);
  return !targets && text === schema.text.default ? [] : listIn(settings);
}

/** `params` with this list. An empty one gives the scene's own words. */
export async function paramsForList(params: Values, list: readonly ListItem[]): Promise<Values> {
  const text = list.filter(isWords).join('|') || schema.text.default;
  const known = (params.targets ?? []) as readonly Shape[];
  const targets = list.every(isWords) ? null : await makeTargets(list, String(params.font), known);
  return { ...params, text, targets };
}
