// The list of shapes in a link. Its words are `text`. With files, `kept` gives the order: each file's entry in
// My work, and a dash for the next words.
import type { Values } from '../../model/params.ts';
import type { ListReference } from '../saved/shapes-keeper.ts';
import { isWords } from '../work/shapes.ts';

const NEXT_WORDS = '-';
/** Servers commonly refuse an address of over 8,000 characters. */
const LONGEST_TEXT = 6000;

export function listToKept(list: ListReference): string | undefined {
  if (list.every(isWords)) return undefined;
  return list.map((item) => (isWords(item) ? NEXT_WORDS : item.entryId)).join(',');
}

export function listFromKept(kept: string, linkedWords: readonly string[]): ListReference {
  const words = [...linkedWords];
  return kept
    .split(',')
    .flatMap((part): ListReference => (part === NEXT_WORDS ? words.splice(0, 1) : [{ entryId: part }]));
}

export function wordsFitInLink({ text = '' }: Values): boolean {
  return String(new URLSearchParams({ text: String(text) })).length <= LONGEST_TEXT;
}
