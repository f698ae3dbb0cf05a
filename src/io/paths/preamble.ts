// Reads what the titles and comments of a text file say about its path.

import { quote } from '../../model/params.ts';
import { lineError } from '../table/errors.ts';
import { isNumber } from '../table/numbers.ts';
import type { Remark, Table } from '../table/table.ts';

/** Whether the file says that it is a loop, or that it is not. */
export function findClosed({ closed, remarks = [] }: Table): boolean | undefined {
  const said = remarks.map(({ text }) => /^(?:#|\/\/)\s*closed:\s*(true|false)$/i.exec(text)).find(Boolean);
  return said ? said[1].toLowerCase() === 'true' : closed;
}

/** The track files of graphics courses start with a count and a type. Anywhere else, that could be a point that has lost a cell. */
export function isCourseTrack(table: Table, fileName: string, pointCount: number): boolean {
  const [, count, type] = /^(\d+)(?:\s(\d+))?$/.exec(findTitles(table)[0]?.text ?? '') ?? [];
  if (!count || table.names.length !== 3 || table.names.some(Boolean)) return false;
  if (/\.sp(\.gz)?$/i.test(fileName)) return true;
  // The count is often wrong, and pasted text has no name to go by.
  return (
    type !== undefined &&
    (Number(count) === pointCount || (!fileName && Number(count) > 1 && Number(type) <= 2))
  );
}

/** A damaged point at the top of a file must not pass for a title. */
export function refuseLostPoints(table: Table, isCourse: boolean): void {
  const hasHeader = table.names.some(Boolean);
  const lost = findTitles(table)
    .slice(isCourse ? 1 : 0)
    .find(({ text }) => {
      const words = text.split(/[\s,;|]+/).filter(Boolean);
      const numbers = words.filter(isNumber).length;
      return hasHeader
        ? numbers >= 2 && numbers === words.length
        : isNumber(words[0] ?? '') && 2 * numbers >= words.length;
    });
  if (!lost) return;
  const problem = hasHeader
    ? 'stands above the names of the columns'
    : `does not fit the ${table.names.length} columns below it`;
  throw lineError(lost.line, `${quote(lost.text)} looks like a point, but ${problem}.`);
}

function findTitles({ remarks = [] }: Table): Remark[] {
  return remarks.filter(({ isComment }) => !isComment);
}
