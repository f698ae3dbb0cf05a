// GPS loggers and storm archives write south and west as letters: `5.2W`, or `W` in the next column.

import { mapBatches } from './map-batches.ts';
import { parseNumber } from './numbers.ts';
import { findParts } from './roles.ts';
import type { Batch, Table } from './table.ts';

const LETTERS = { longitude: 'EW', latitude: 'NS' };

interface Lettered {
  readonly column: number;
  /** Where the letters are. It may be the same column. */
  readonly source: number;
  /** The positive one, then the negative one. */
  readonly letters: string;
}

/** Gives such degrees their signs. */
export function withHemispheres(table: Table): Table {
  const { names, head } = table;
  const parts = findParts(names);
  const lettered = (['longitude', 'latitude'] as const).flatMap((part) =>
    parts[part].flatMap((column): Lettered[] => {
      const letters = LETTERS[part];
      const holds = (source: number, pattern: string): boolean => {
        const form = new RegExp(`^${pattern}[${letters}]$`);
        const texts = source < names.length ? head.texts(source).filter(Boolean) : [];
        return texts.filter((text) => form.test(text)).length > texts.length / 2;
      };
      if (holds(column, '[\\d.]+°? ?')) return [{ column, source: column, letters }];
      // A column of `N` could also mean "no", so its header must suggest a hemisphere.
      const isNamed = /^(n\W?s|e\W?w)$|hemi|^(lat|lon).*(dir|ref)|^$/i.test(names[column + 1] ?? '');
      return isNamed && holds(column + 1, '') ? [{ column, source: column + 1, letters }] : [];
    }),
  );
  if (lettered.length === 0) return table;
  return mapBatches(table, (batch) => ({
    ...batch,
    numbers(column) {
      const found = lettered.find((each) => each.column === column);
      return found ? readSigned(batch, found) : batch.numbers(column);
    },
  }));
}

function readSigned(batch: Batch, { column, source, letters }: Lettered): Float64Array {
  const [texts, marks] = [batch.texts(column), batch.texts(source)];
  const suffix = new RegExp(`°? ?[${letters}]$`);
  return batch.numbers(column).map((plain, row) => {
    const degrees = Number.isNaN(plain) ? parseNumber(texts[row].replace(suffix, ''), '.') : plain;
    // Some loggers write both the sign and the letter.
    return marks[row].endsWith(letters[1]) ? -Math.abs(degrees) : degrees;
  });
}
