import { countOf } from '../../../model/count-of.ts';
import { findParts } from '../roles.ts';
import type { Batch, Role, Table } from '../table.ts';
import type { Collector } from './collector.ts';
import {
  type Cell,
  type ColumnBlock,
  cellNumber,
  HEAD_ROWS,
  sliceBatch,
  splitBatches,
} from './column-block.ts';
import { ID, isNamed, MOST_COLUMNS, Rows, TIME, X, Y, Z } from './rows.ts';

/** This many rows are read before the columns are decided. */
const SURVEY_ROWS = 50_000;

type Kind = 'lines' | 'points';

/** Each step of `reading` puts some more of the file in the collector, and gives the share that is done. */
export async function collectTable(collector: Collector, reading: AsyncGenerator<number>): Promise<Table> {
  let done = 0;
  let hasEnded = false;
  while (
    !hasEnded &&
    collector.lines.length + (hasOnlyPlaces(collector) ? 0 : collector.points.length) < SURVEY_ROWS
  ) {
    const step = await reading.next();
    hasEnded = Boolean(step.done);
    done = step.done ? 1 : step.value;
  }
  if (collector.lines.length === 0 && hasOnlyPlaces(collector)) {
    collector.omissions.count(
      collector.pointNoun,
      'a place with no time is no track',
      collector.points.length,
    );
    collector.points = new Rows();
  }
  const kind = collector.lines.length > 0 ? 'lines' : 'points';
  const survey = takeRows(collector, kind);
  const omitted = collector.omissions.sentences();
  if (survey.length === 0 && omitted.length > 0)
    throw new Error(`This ${collector.format} file has no tracks or lines. ${omitted.join(' ')}`);

  const { keys, names, roles } = nameColumns(survey, isInDegrees(collector, survey));
  const toBlock = (rows: Rows): ColumnBlock => selectColumns(rows, keys, collector);
  const first = toBlock(survey);
  return {
    format: collector.format,
    names,
    roles,
    dateColumns: keys.flatMap((key, column) => (collector.dates.has(key) ? [column] : [])),
    head: sliceBatch(first, 0, HEAD_ROWS, 0),
    up: collector.up,
    hasUpVectorList: collector.hasUpVectorList,
    get closed() {
      return collector.closed;
    },
    get notes() {
      return [...collector.omissions.sentences(), ...collector.notes];
    },
    async *batches(): AsyncIterable<Batch> {
      try {
        yield* splitBatches(first, 0, done);
        for await (const share of reading) {
          yield* splitBatches(toBlock(takeRows(collector, kind)), done, share);
          done = share;
        }
      } finally {
        await reading.return(undefined);
      }
    },
  };
}

function hasOnlyPlaces({ arePointsPlaces, points }: Collector): boolean {
  if (!arePointsPlaces || points.columns.has(TIME)) return false;
  return findParts([...points.columns.keys()].filter(isNamed)).time.length === 0;
}

function takeRows(collector: Collector, kind: Kind): Rows {
  const { lines, points, omissions, pointNoun } = collector;
  if (kind === 'lines') omissions.count(pointNoun, 'the file has lines', points.length);
  else omissions.count('line point', `the file starts with ${pointNoun}s`, lines.length);
  collector.lines = new Rows();
  collector.points = new Rows();
  return kind === 'lines' ? lines : points;
}

function isInDegrees(collector: Collector, rows: Rows): boolean {
  if (collector.degrees !== 'likely') return collector.degrees === 'yes';
  const [xs = [], ys = []] = [rows.columns.get(X), rows.columns.get(Y)];
  const beyond = xs.filter((x, row) => Math.abs(cellNumber(x)) > 360 || Math.abs(cellNumber(ys[row])) > 90);
  // A few bad fixes do not make it another kind of file.
  if (beyond.length <= rows.length / 100) return true;
  collector.notes.add(
    'The coordinates are too large for longitude and latitude, so they were read as x and y.',
  );
  return false;
}

function nameColumns(rows: Rows, isGeographic: boolean): Pick<Table, 'names' | 'roles'> & { keys: string[] } {
  const settled = (
    [
      [ID, 'id', 'track'],
      [TIME, 'time', 'time'],
      isGeographic ? [X, 'longitude', 'longitude'] : [X, 'x', 'x'],
      isGeographic ? [Y, 'latitude', 'latitude'] : [Y, 'y', 'y'],
      [Z, 'z', isGeographic ? 'height' : 'z'],
    ] satisfies [string, Role, string][]
  ).filter(([key]) => rows.columns.has(key));
  const others = [...rows.columns.keys()].filter((key) => !settled.some(([own]) => own === key));
  const taken = settled.map(([, , name]) => name);
  const nameOf = (key: string): string => (taken.includes(key) ? `${key} (property)` : key);
  return {
    keys: [...settled.map(([key]) => key), ...others],
    names: [...taken, ...others.map((key) => (isNamed(key) ? nameOf(key) : ''))],
    roles: Object.fromEntries(settled.map(([, role], column) => [role, column])),
  };
}

function selectColumns(rows: Rows, keys: readonly string[], { omissions, notes }: Collector): ColumnBlock {
  if (rows.isFull) notes.add(`Only the first ${MOST_COLUMNS} columns were read.`);
  for (const key of rows.columns.keys()) {
    if (!keys.includes(key))
      omissions.field(key.replace('\0', ''), `the first ${countOf(SURVEY_ROWS, 'row')} have no such column`);
  }
  const columns = keys.map((key): Cell[] => {
    const cells = rows.columns.get(key) ?? [];
    // Some lines of a file can have heights while others have none.
    if (key === Z) for (let row = 0; row < rows.length; row++) if (cells[row] === undefined) cells[row] = 0;
    return cells;
  });
  return { length: rows.length, column: (index) => columns[index], place: (row) => rows.place(row) };
}
