import { MOST_SHAPES } from '../../../wgsl/scenes/shapes/settings.wgsl?constants';
import { listSize, type Shape, type Table } from '../../index.ts';
import { WeakCache } from '../memoize.ts';
import type { Params } from './params.ts';
import { findWords, splitWords } from './words.ts';

/** As many rows as every GPU allows a table. */
const MOST_CELLS = 2 ** 24;

/** A table of all the records of some shapes. */
export interface Targets extends Table {
  readonly shapes: readonly Shape[];
  readonly firstRows: readonly number[];
}

const cache = new WeakCache<Targets>();

/** Throws if there is nothing to form, or too much. */
export function findTargets({ targets, text, font }: Params): Targets {
  if (targets !== null) checkTargets(targets);
  const shapes = targets?.length ? [...targets] : checkWords(text).map((words) => findWords(words, font));
  const keys = [shapes.length, ...shapes];
  return cache.find(keys) ?? cache.keep(keys, tabulate(shapes));
}

export function checkWords(text: string): string[] {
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

/** A shape that comes twice is held once. */
function tabulate(shapes: readonly Shape[]): Targets {
  const firstCells = new Map<Shape, number>();
  let length = 0;
  for (const shape of new Set(shapes)) {
    firstCells.set(shape, length);
    length += shape.length;
  }
  if (length > MOST_CELLS) {
    const [given, most] = [length, MOST_CELLS].map((cells) => cells.toLocaleString('en-US'));
    throw new RangeError(`These shapes have ${given} cells in all, and the most is ${most}. Leave one out.`);
  }
  const size = listSize(length);
  const records = async (): Promise<Float32Array> => {
    // As words, since a copy of floats need not keep the bits of a NaN.
    const words = new Uint32Array(4 * length);
    for (const [shape, first] of firstCells)
      words.set(new Uint32Array((await shape.records()).buffer), 4 * first);
    return new Float32Array(words.buffer);
  };
  const firstRows = shapes.map((shape) => (firstCells.get(shape) as number) / size.width);
  return { ...size, records, shapes: Object.freeze(shapes), firstRows };
}
