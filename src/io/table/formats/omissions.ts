import { countOf } from '../../../model/count-of.ts';
import { quote } from '../../../model/params.ts';

const MOST_NAMED = 6;

export function listNames(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).map(quote).join(', ') + (more > 0 ? ' and more' : '');
}

/** What a reader left out, and why. Each reason finishes the sentence "… left out, since". */
export class Omissions {
  private readonly things = new Map<string, { noun: string; reason: string; count: number }>();
  private readonly fields = new Map<string, Set<string>>();

  count(noun: string, reason: string, count = 1): void {
    const known = this.things.get(noun + reason);
    if (known) known.count += count;
    else if (count > 0) this.things.set(noun + reason, { noun, reason, count });
  }

  field(name: string, reason: string): void {
    const names = this.fields.get(reason) ?? new Set();
    if (names.size <= MOST_NAMED) this.fields.set(reason, names.add(name));
  }

  sentences(): string[] {
    const sentence = (subject: string, count: number, reason: string): string =>
      `${subject} ${count === 1 ? 'was' : 'were'} left out, since ${reason}.`;
    return [
      ...[...this.things.values()].map(({ noun, reason, count }) =>
        sentence(countOf(count, noun), count, reason),
      ),
      ...[...this.fields].map(([reason, names]) => sentence(listNames([...names]), names.size, reason)),
    ];
  }
}
