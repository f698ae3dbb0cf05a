// How a table's columns are named to the user, and by the user.
import { quote } from '../../model/params.ts';
import { parseHeading } from './roles.ts';

const MOST_LISTED = 12;

export function columnTitle(names: readonly string[], column: number): string {
  return names[column] ? quote(names[column]) : `column ${column + 1}`;
}

export function listColumns(names: readonly string[], columns: readonly number[]): string {
  const titles = columns.slice(0, MOST_LISTED).map((column) => columnTitle(names, column));
  if (columns.length > MOST_LISTED) titles.push(`${columns.length - MOST_LISTED} more`);
  return new Intl.ListFormat('en-GB').format(titles);
}

/** The column that an option names. Its case and its unit matter only where they tell two apart. */
export function findColumn(names: readonly string[], wanted: string | number, option: string): number {
  if (typeof wanted !== 'string') {
    if (wanted in names) return wanted;
    throw new RangeError(
      `${option} is ${quote(wanted)}, but the columns are numbered 0 to ${names.length - 1}.`,
    );
  }
  const plain = (name: string): string => parseHeading(name).words.join('');
  for (const spell of [(name: string) => name, plain]) {
    const found = [...names.keys()].filter((column) => spell(names[column]) === spell(wanted));
    if (found.length === 1) return found[0];
    if (found.length > 1)
      throw new RangeError(
        `${option} is ${quote(wanted)}, which could be column ${found.join(' or ')}. Give its number.`,
      );
  }
  const known = names.some(Boolean)
    ? `There are ${listColumns(names, [...names.keys()])}.`
    : 'The file has no header, so give a number, from 0.';
  throw new RangeError(`${option} is ${quote(wanted)}, but there is no such column. ${known}`);
}
