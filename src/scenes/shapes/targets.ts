import { MOST_SHAPES } from '../../../wgsl/scenes/shapes/settings.wgsl?constants';
import { loadFont, type Shape } from '../../index.ts';
import { WeakCache } from '../memoize.ts';
import type { Params } from './params.ts';
import { type ShapeTable, tabulate } from './table.ts';
import { findWords, splitWords } from './words.ts';

const cache = new WeakCache<ShapeTable>();

/** Throws if there is nothing to form, or too much. */
export function findTargets({ targets, text, font }: Params): ShapeTable {
  if (targets !== null) checkTargets(targets);
  const shapes = targets?.length ? [...targets] : checkWords(text).map((words) => findWords(words, font));
  return cache.get([shapes.length, ...shapes], () => tabulate(shapes));
}

/** Words are drawn one at a time, or many would block the page and hold all their pixels at once. */
export async function prepareTargets(values: Params): Promise<ShapeTable> {
  const { targets, text, font } = values;
  const words = targets?.length ? [] : checkWords(text);
  await Promise.all(words.map((text) => loadFont({ text, font })));
  // The cache alone would let them go.
  const held = new Set<Shape>();
  for (const text of words) {
    const shape = findWords(text, font);
    held.add(shape);
    await shape.records();
  }
  const table = findTargets(values);
  for (const shape of table.shapes) if (!held.has(shape)) await shape.records();
  return table;
}

function checkWords(text: string): string[] {
  const parts = splitWords(text);
  if (parts.length === 0)
    throw new RangeError('text is empty or blank. Give some words to form, or targets.');
  checkLength('text', parts.length);
  return parts;
}

function checkTargets(targets: readonly Shape[]): void {
  if (!Array.isArray(targets))
    throw new TypeError('targets must be a list of shapes from createShape, or null.');
  checkLength('targets', targets.length);
  const wrong = targets.findIndex((target) => typeof target?.records !== 'function');
  if (wrong < 0) return;
  const advice =
    targets[wrong] instanceof Promise ? 'Await createShape first.' : 'Make one with createShape.';
  throw new TypeError(`targets[${wrong}] is not a shape. ${advice}`);
}

function checkLength(name: string, length: number): void {
  if (length > MOST_SHAPES) throw new RangeError(`${name} can have ${MOST_SHAPES} shapes, not ${length}.`);
}
