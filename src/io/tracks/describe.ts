// What the user is shown of a file: its preview, and what was read.

import { countOf } from '../../model/count-of.ts';
import { columnTitle, listColumns } from '../table/columns.ts';
import type { TrackFileReader } from './file-reader.ts';
import type { TrackPreview } from './options.ts';
import type { RowQuestion } from './row-questions.ts';
import { findTimeForm, type TimeForm } from './times.ts';

const PREVIEW_ROWS = 20;
const LONGEST_CELL = 200;

export function describePreview(
  file: TrackFileReader,
  rowQuestions: readonly RowQuestion[],
  isSeveral: boolean,
): TrackPreview {
  const { table, plan } = file;
  const { names, head } = table;
  const answers = Object.assign({}, ...rowQuestions.map(({ answer }) => answer));
  const { split = plan.choices.split, ...answered }: NonNullable<RowQuestion['answer']> = answers;
  const columns = { ...plan.choices.columns, ...answered };
  const { id, time, date } = columns;
  const cells = names.map((_, column) => head.texts(column));
  const idCount = id === null ? 1 : new Set(cells[id]).size;
  return {
    file: file.name,
    format: table.format,
    names,
    rows: Array.from({ length: Math.min(PREVIEW_ROWS, head.length) }, (_, row) =>
      cells.map((texts) => texts[row].slice(0, LONGEST_CELL)),
    ),
    choices: { ...plan.choices, columns, split },
    questions: [...plan.questions, ...rowQuestions].map(({ about, message }) => ({ about, message })),
    timeKind: time === null ? 'none' : toTimeKind(findTimeForm(table, head, date ?? time)),
    hasEmptyRows: head.breaks.length > 0 || file.grouper.breaks > 0,
    up: plan.up,
    isPath: !isSeveral && time === null && idCount <= 1,
  };
}

function toTimeKind(form?: TimeForm): TrackPreview['timeKind'] {
  if (form === 'day-and-month') return form;
  return form === 'date' || form === 'clock' ? 'date' : 'number';
}

export function summarise(files: readonly TrackFileReader[], tracks: number, samples: number): string {
  const [{ table, plan, timesReadAs }] = files;
  const { names, format, roles } = table;
  const { columns, isGeographic } = plan.choices;
  const { id, time, date, x, y, z } = columns;
  const list = (...some: (number | null)[]): string =>
    listColumns(
      names,
      some.filter((column) => column !== null),
    );
  const source = files.length > 1 ? countOf(files.length, `${format} file`) : format;
  const sources = [
    id !== null && id !== roles?.id && `ids from ${columnTitle(names, id)}`,
    time === null
      ? 'no times, so a steady speed'
      : `times from ${list(date, time)}${timesReadAs ? `, in ${timesReadAs}` : ''}`,
    `${isGeographic ? 'degrees' : 'positions'} from ${list(x, y, z)}`,
  ];
  return `Read ${countOf(tracks, 'track')} with ${countOf(samples, 'sample')} from ${source}: ${sources.filter(Boolean).join('; ')}.`;
}
