/** Shorter names are one slip away from almost anything. */
const SHORTEST_MISSPELT = 4;

/** Whether a word is one of the names, in any case, or one slip of the fingers away from one. */
export function resemblesAny(word: string, names: readonly string[]): boolean {
  const typed = word.toLowerCase();
  return names.some((name) => {
    const meant = name.toLowerCase();
    return typed === meant || (meant.length >= SHORTEST_MISSPELT && isOneSlipAway(typed, meant));
  });
}

/** A letter is added, dropped or changed, or two have changed places. */
function isOneSlipAway(typed: string, meant: string): boolean {
  let at = 0;
  while (at < meant.length && typed[at] === meant[at]) at++;
  const restsMatch = (skipTyped: number, skipMeant: number): boolean =>
    typed.slice(at + skipTyped) === meant.slice(at + skipMeant);
  const isSwap = typed[at] === meant[at + 1] && typed[at + 1] === meant[at] && restsMatch(2, 2);
  return restsMatch(1, 0) || restsMatch(0, 1) || restsMatch(1, 1) || isSwap;
}
