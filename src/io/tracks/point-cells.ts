// Tables that hold a whole position in one cell, as PostGIS's `POINT (5 50)` and Flightradar24's `50,5`.
import { isMissing } from '../table/numbers.ts';
import { namesPosition } from '../table/roles.ts';
import type { Batch, Table } from '../table/table.ts';

const WELL_KNOWN = /^(?:SRID=\d+;)?POINT ?(?:Z ?)?\( ?([-+.\de]+) ([-+.\de]+)(?: ([-+.\de]+))? ?\)$/i;
const LIST = /^[([]?(-?\d+\.[-+\de]*), ?(-?\d+\.[-+\de]*)(?:, ?([-+.\de]+))?[)\]]?$/i;

/** If no header names a position, gives the table further columns for the parts of such cells. */
export function withPointColumns(table: Table): Table {
  const { names, head, roles } = table;
  if ((roles?.x ?? roles?.longitude) !== undefined || namesPosition(names)) return table;
  for (const source of names.keys()) {
    const cell = head.texts(source).find((text) => !isMissing(text)) ?? '';
    const form = [WELL_KNOWN, LIST].find((pattern) => pattern.test(cell));
    if (!form) continue;
    const parts = nameParts(names, source, cell).slice(0, form.exec(cell)?.[3] ? 3 : 2);
    const widen = (batch: Batch): Batch => widenBatch(batch, names.length, source, form);
    // The table's own notes and doubts change as it is read, so they are looked up through it.
    return Object.setPrototypeOf(
      {
        names: [...names, ...parts],
        head: widen(head),
        async *batches() {
          for await (const batch of table.batches()) yield widen(batch);
        },
      },
      table,
    );
  }
  return table;
}

function nameParts(names: readonly string[], source: number, cell: string): string[] {
  const name = names[source];
  if (/^SRID=4326;/i.test(cell)) return ['longitude', 'latitude', 'altitude'];
  if (WELL_KNOWN.test(cell)) return ['x', 'y', 'z'].map((axis) => `${name} ${axis}`.trim());
  const isLatitudeFirst = /^lat/i.test(name) || (name === 'Position' && names.includes('Callsign'));
  return isLatitudeFirst ? ['latitude', 'longitude', 'altitude'] : [1, 2, 3].map((part) => `${name} ${part}`);
}

function widenBatch(batch: Batch, width: number, source: number, form: RegExp): Batch {
  let matches: (RegExpExecArray | string)[] | undefined;
  const texts = (column: number): readonly string[] => {
    if (column < width) return batch.texts(column);
    matches ??= batch.texts(source).map((text) => form.exec(text) ?? text);
    return matches.map((match) => (typeof match === 'string' ? match : (match[1 + column - width] ?? '')));
  };
  return {
    length: batch.length,
    breaks: batch.breaks,
    done: batch.done,
    texts,
    numbers: (column) =>
      column < width
        ? batch.numbers(column)
        : Float64Array.from(texts(column), (text) => Number(text || Number.NaN)),
    place: (row) => batch.place(row),
  };
}
