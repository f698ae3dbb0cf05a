// Goes through the files of a set, and gathers their samples.

import { DateReader } from '../table/dates.ts';
import { openTable } from '../table/index.ts';
import type { Table } from '../table/table.ts';
import { AmbiguousTracksError } from './ambiguous.ts';
import { withDerivedColumns } from './derived-columns.ts';
import { describePreview } from './describe.ts';
import { TrackFileReader } from './file-reader.ts';
import { checkCounts, checkEstimate } from './limits.ts';
import type { TrackChoices, TrackPreview } from './options.ts';
import { askDateOrder, findRowQuestions, type RowQuestion } from './row-questions.ts';
import { Samples } from './samples.ts';

export interface Collection {
  /** The files that have samples. */
  readonly files: readonly TrackFileReader[];
  readonly samples: Samples;
  readonly dates: DateReader;
  readonly notes: readonly string[];
}

const ROWS_TO_ESTIMATE_FROM = 100_000;

/** `report` gets the share of the bytes that has been read, and may throw to stop. */
export async function collect(
  blobs: readonly Blob[],
  choices: TrackChoices,
  report: (done: number) => void,
  dates = new DateReader(choices.dateOrder),
): Promise<Collection> {
  const isSeveral = blobs.length > 1;
  const size = blobs.reduce((sum, blob) => sum + blob.size, 0);
  const samples = new Samples();
  const files: TrackFileReader[] = [];
  const notes: string[] = [];
  const ask = (file: TrackFileReader, questions: RowQuestion[]): void => {
    if (file.plan.questions.length + questions.length > 0)
      throw new AmbiguousTracksError(describePreview(file, questions, isSeveral), isSeveral);
  };
  let [bytes, rows] = [0, 0];
  let unsure: TrackFileReader | undefined;

  for (const [index, blob] of blobs.entries()) {
    const name = (blob as File).name ?? '';
    const title = name || `file ${index + 1}`;
    try {
      const table = await open(blob, choices);
      if (table.head.length === 0 && isSeveral) {
        notes.push(`${title} has no rows.`);
        continue;
      }
      const own = files.length > 0 ? followHeaders(choices, files[0].table, table) : choices;
      const file = new TrackFileReader(name, checkRows(table), own, {
        samples,
        dates,
        title: isSeveral ? title : undefined,
        unit: files.find(({ unit }) => unit)?.unit,
      });
      ask(file, []);
      for await (const batch of table.batches()) {
        const done = (bytes + batch.done * blob.size) / size;
        const isFirst = file.rows === 0;
        file.add(batch);
        if (dates.hasMisread) break;
        ask(file, [
          ...askDateOrder(file, dates, false),
          ...(isFirst && batch.done < 1 ? findRowQuestions(file, samples, false) : []),
        ]);
        checkCounts(samples.length, file.grouper.count);
        if (rows < ROWS_TO_ESTIMATE_FROM && rows + batch.length >= ROWS_TO_ESTIMATE_FROM)
          await checkEstimate(blobs, samples.length, rows + batch.length, done);
        rows += batch.length;
        report(done);
      }
      if (dates.hasMisread) break;
      file.close();
      if (dates.isUnsure) unsure ??= file;
      const questions = findRowQuestions(file, samples, true);
      if (questions.length > 0) ask(file, [...questions, ...askDateOrder(file, dates, !isSeveral)]);
      notes.push(...file.notes.map((note) => (isSeveral ? `${title}: ${note}` : note)));
      if (file.length > 0) files.push(checkAlike(file, files[0] ?? file));
      else if (!isSeveral && samples.leftOut.has('no time'))
        ask(file, [{ about: 'time', message: 'No row has both a position and a time.' }]);
      bytes += blob.size;
    } catch (error) {
      if (isSeveral && (error instanceof SyntaxError || error instanceof RangeError))
        error.message = `${title}: ${error.message}`;
      throw error;
    }
  }
  if (dates.hasMisread) {
    dates.hasMisread = false;
    return collect(blobs, choices, report, dates);
  }
  if (unsure) ask(unsure, askDateOrder(unsure, dates, true));
  return { files, samples, dates, notes };
}

/** Goes through only the first rows of the first file. */
export async function previewFirst(blobs: readonly Blob[], choices: TrackChoices): Promise<TrackPreview> {
  const [samples, dates] = [new Samples(), new DateReader(choices.dateOrder)];
  const table = checkRows(await open(blobs[0], choices));
  const file = new TrackFileReader((blobs[0] as File).name ?? '', table, choices, { samples, dates });
  const isSeveral = blobs.length > 1;
  if (file.plan.questions.length > 0) return describePreview(file, [], isSeveral);
  const isWhole = table.head.done >= 1;
  file.add(table.head);
  return describePreview(
    file,
    [...findRowQuestions(file, samples, isWhole), ...askDateOrder(file, dates, isWhole && !isSeveral)],
    isSeveral,
  );
}

async function open(blob: Blob, { decimal }: TrackChoices): Promise<Table> {
  return withDerivedColumns(await openTable(blob, { decimal, skipsBadRows: true }));
}

function checkRows(table: Table): Table {
  if (table.head.length > 0) return table;
  throw new SyntaxError(['There are no rows in this file.', ...table.notes].join(' '));
}

/** Columns that are given by number are those of the first file. Another may have them in another order. */
function followHeaders(choices: TrackChoices, first: Table, { names }: Table): TrackChoices {
  const columns = Object.entries(choices.columns ?? {}).map(([role, wanted]) => {
    const name = typeof wanted === 'number' ? first.names[wanted] : '';
    return [
      role,
      name && names[wanted as number] !== name && names.includes(name) ? names.indexOf(name) : wanted,
    ];
  });
  return { ...choices, columns: Object.fromEntries(columns) };
}

function checkAlike(file: TrackFileReader, first: TrackFileReader): TrackFileReader {
  const describePositions = ({ plan }: TrackFileReader): string =>
    plan.choices.isGeographic ? 'degrees' : 'plain coordinates';
  const describeTimes = ({ timeUnit = 's' }: TrackFileReader): string =>
    ({ date: 'dates', distance: 'no times', frame: 'frames' })[timeUnit] ?? `times in ${timeUnit}`;
  for (const describe of [describePositions, describeTimes]) {
    if (describe(file) !== describe(first))
      throw new RangeError(
        `It has ${describe(file)}, but ${first.name || 'an earlier file'} has ${describe(first)}, so they cannot be one set.`,
      );
  }
  return file;
}
