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
  return cache.get([text, font, font && countLoadedFonts()], () => textShape({ text, font }));
}

/** Words that were drawn before their web font came must be drawn again. */
function countLoadedFonts(): number {
  return findFonts('loaded').length;
}

/** Resolves once a web font that is on its way has come or failed. Drawing words in a font starts its download. */
export function awaitLateFont(): Promise<unknown> | undefined {
  const late = findFonts('loading');
  return late.length > 0 ? Promise.race(late.map(({ loaded }) => loaded.catch(() => {}))) : undefined;
}

function findFonts(wanted: FontFaceLoadStatus): FontFace[] {
  const { fonts = [] } = (globalThis.document ?? globalThis) as { fonts?: Iterable<FontFace> };
  return [...fonts].filter(({ status }) => status === wanted);
}
