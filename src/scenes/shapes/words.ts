import { type Shape, textShape } from '../../index.ts';
import { WeakCache } from '../memoize.ts';

const cache = new WeakCache<Shape>();

/** The parts of the parameter `text`, leaving out blank ones. */
export function splitWords(text: string): string[] {
  return text
    .split('|')
    .map((words) => words.replaceAll('\\n', '\n').trim())
    .filter((words) => words !== '');
}

export function findWords(text: string, font: string): Shape {
  const keys = [text, font, font && countLoadedFonts()];
  return cache.find(keys) ?? cache.keep(keys, textShape({ text, font }));
}

/** Words that were drawn before their web font came must be drawn again. */
function countLoadedFonts(): number {
  const { fonts = [] } = (globalThis.document ?? globalThis) as { fonts?: Iterable<FontFace> };
  return [...fonts].filter(({ status }) => status === 'loaded').length;
}
