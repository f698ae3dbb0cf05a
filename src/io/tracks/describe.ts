// What the user is shown of a file: its preview, and what was read.

import { countOf } from '../../model/count-of.ts';
import { listColumns, titleOf } from './columns.ts';
import type { Doubt } from './doubts.ts';
import type { TrackFileReader } from './file-reader.ts';
import type { TrackPreview } from './options.ts';
import { findTimeForm, isDated } from './times.ts';

const PREVIEW_ROWS = 20;
const LONGEST_CELL = 200;

export function describePreview(
  file: TrackFileReader,
  doubts: readonly Doubt[],
  isSeveral: boolean,
): TrackPreview {
  const { table, plan } = file;
  const { names, head } = table;
  const answers = Object.assign({}, ...doubts.map(({ answer }) => answer));
  const { split = plan.choices.split, ...answered }: NonNullable<Doubt['answer']> = answers;
  const columns = { ...plan.choices.columns, ...answered };
  const { id, time, date } = columns;
  const cells = names.map((_, column) => head.texts(column));
  const form = time === null ? undefined : findTimeForm(table, head, date ?? time);
  const idCount = id === null ? 1 : new Set(cells[id]).size;
  return {
    file: file.name,
    format: table.format,
    names,
    rows: Array.from({ length: Math.min(PREVIEW_ROWS, head.length) }, (_, row) =>
      cells.map((texts) => texts[row].slice(0, LONGEST_CELL)),
    ),
    choices: { ...plan.choices, columns, split },
    questions: [...plan.questions, ...doubts].map(({ about, message }) => ({ about, message })),
    timeKind:
      time === null
        ? 'none'
        : form === 'day-and-month'
          ? form
          : isDated(form) || form === 'clock'
            ? 'date'
            : 'number',
    hasEmptyRows: head.breaks.length > 0 || file.grouper.breaks > 0,
    up: plan.up,
    isPath: !isSeveral && time === null && idCount <= 1,
  };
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
    id !== null && id !== roles?.id && `ids from ${titleOf(names, id)}`,
    time === null
      ? 'no times, so a steady speed'
      : `times from ${list(date, time)}${timesReadAs ? `, in ${timesReadAs}` : ''}`,
    `${isGeographic ? 'degrees' : 'positions'} from ${list(x, y, z)}`,
  ];
  return `Read ${countOf(tracks, 'track')} with ${countOf(samples, 'sample')} from ${source}: ${sources.filter(Boolean).join('; ')}.`;
}
