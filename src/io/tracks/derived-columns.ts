// Further columns for a table that has a whole position in one cell, or a date spread over several.
import { mapBatches } from '../table/map-batches.ts';
import { isMissing } from '../table/numbers.ts';
import { findParts, namesPosition } from '../table/roles.ts';
import type { Batch, Table } from '../table/table.ts';
import { findTimeForm, isDated } from './times.ts';

interface Derived {
  readonly name: string;
  texts(batch: Batch): readonly string[];
}

/** As PostGIS writes `POINT (5 50)`, and Flightradar24 `50.1,5.2`. */
const WELL_KNOWN = /^(?:SRID=\d+;)?POINT ?(?:Z ?)?\( ?([-+.\de]+) ([-+.\de]+)(?: ([-+.\de]+))? ?\)$/i;
const LIST = /^[([]?(-?\d+\.[-+\de]*), ?(-?\d+\.[-+\de]*)(?:, ?([-+.\de]+))?[)\]]?$/i;
const DATE_PARTS = [/^year$/i, /^month$/i, /^day$/i, /^hour$/i, /^min(ute)?$/i, /^sec(ond)?$/i];

export function withDerivedColumns(table: Table): Table {
  const derived = [...splitPoints(table), ...joinDate(table), ...joinDayCount(table)];
  if (derived.length === 0) return table;
  const names = [...table.names, ...derived.map(({ name }) => name)];
  return mapBatches(table, (batch) => widenBatch(batch, table.names.length, derived), names);
}

function splitPoints({ names, head, roles }: Table): Derived[] {
  if ((roles?.x ?? roles?.longitude) !== undefined || namesPosition(names)) return [];
  for (const source of names.keys()) {
    const cell = head.texts(source).find((text) => !isMissing(text)) ?? '';
    const form = [WELL_KNOWN, LIST].find((pattern) => pattern.test(cell));
    if (!form) continue;
    const axes = nameAxes(names, source, cell).slice(0, form.exec(cell)?.[3] ? 3 : 2);
    return axes.map((name, axis) => ({
      name,
      texts: (batch) =>
        batch.texts(source).map((text) => (form.exec(text) ?? [text, text, text, text])[1 + axis] ?? ''),
    }));
  }
  return [];
}

function nameAxes(names: readonly string[], source: number, cell: string): string[] {
  const name = names[source];
  if (/^SRID=4326;/i.test(cell)) return ['longitude', 'latitude', 'altitude'];
  if (WELL_KNOWN.test(cell)) return ['x', 'y', 'z'].map((axis) => `${name} ${axis}`.trim());
  const isLatitudeFirst = /^lat/i.test(name) || (name === 'Position' && names.includes('Callsign'));
  return isLatitudeFirst ? ['latitude', 'longitude', 'altitude'] : [1, 2, 3].map((part) => `${name} ${part}`);
}

function joinDate(table: Table): Derived[] {
  const { names, head } = table;
  const sources = DATE_PARTS.map((pattern) => names.findIndex((name) => pattern.test(name)));
  const { time, date } = findParts(names);
  if (date.length > 0 || sources.slice(0, 3).includes(-1)) return [];
  const own = time.find((column) => !sources.includes(column));
  // A time of day needs its date. Any other time is whole.
  if (own !== undefined && findTimeForm(table, head, own) !== 'clock') return [];
  const texts = (batch: Batch): string[] => {
    const parts = sources.map((source) => (source < 0 ? [] : batch.texts(source)));
    return parts[0].map((year, row) => {
      const [month, day, hour, minute, second] = parts
        .slice(1)
        .map((part) => (part[row] ?? '').padStart(2, '0'));
      return `${year}-${month}-${day}${own === undefined ? ` ${hour}:${minute}:${second}` : ''}`;
    });
  };
  return [{ name: own === undefined ? 'datetime' : 'date', texts }];
}

/** Days that are only counted, beside a time of day. */
function joinDayCount(table: Table): Derived[] {
  const { names, head } = table;
  const [year, month, day] = DATE_PARTS.map((pattern) => names.findIndex((name) => pattern.test(name)));
  if (day < 0 || year >= 0 || month >= 0 || !head.texts(day).every((text) => /^\d{1,5}$/.test(text)))
    return [];
  const { time, date } = findParts(names);
  if (date.length > 0 || time.length !== 1 || findTimeForm(table, head, time[0]) !== 'clock') return [];
  if (names.some((_, column) => isDated(findTimeForm(table, head, column)))) return [];
  const texts = (batch: Batch): string[] => {
    const days = batch.texts(day);
    return batch.texts(time[0]).map((clock, row) => `${days[row]} days ${clock}`);
  };
  return [{ name: 'timestamp', texts }];
}

function widenBatch(batch: Batch, width: number, derived: readonly Derived[]): Batch {
  const texts = (column: number): readonly string[] =>
    column < width ? batch.texts(column) : derived[column - width].texts(batch);
  return {
    ...batch,
    texts,
    numbers: (column) =>
      column < width
        ? batch.numbers(column)
        : Float64Array.from(texts(column), (text) => Number(text || Number.NaN)),
  };
}
