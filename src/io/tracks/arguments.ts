// Checks what `parseTracks` is given, before anything is read.
import { checkNames, quote } from '../../model/params.ts';
import { DATE_ORDERS, DECIMAL_MARKS, ROLES } from '../table/table.ts';
import { SPLITS, TIME_UNITS, type TrackChoices, type TrackFiles, type TrackOptions } from './options.ts';

const VALUES: Record<string, readonly unknown[]> = {
  dateOrder: DATE_ORDERS,
  split: SPLITS,
  timeUnit: TIME_UNITS,
  decimal: DECIMAL_MARKS,
  isGeographic: [true, false],
};

export function toBlobs(files: TrackFiles): Blob[] {
  const isList =
    typeof files === 'object' && files !== null && Symbol.iterator in files && !ArrayBuffer.isView(files);
  const blobs = isList ? Array.from(files, toBlob) : [toBlob(files)];
  if (blobs.length === 0) throw new RangeError('The list of files is empty.');
  return blobs;
}

function toBlob(file: unknown): Blob {
  if (
    typeof (file as Blob | undefined)?.arrayBuffer === 'function' &&
    typeof (file as Blob).size === 'number'
  )
    return file as Blob;
  if (typeof file === 'string' && /^[^\n\r,;<[{]+\.\w+$/.test(file.slice(0, 2000)))
    throw new TypeError(
      `${quote(file)} looks like the name of a file. Pass its content: a Blob from fetch, or from openAsBlob in Node.`,
    );
  if (typeof file === 'string' || isA('ArrayBuffer', file) || ArrayBuffer.isView(file))
    return new Blob([file as BlobPart]);
  throw new TypeError(
    `Tracks are read from a File, a Blob, text or bytes, or a list of them, not ${quote(file)}.`,
  );
}

/** Returns those options that can be sent to a Worker. */
export function checkOptions(options: TrackOptions): TrackChoices {
  if (typeof options !== 'object' || options === null)
    throw new TypeError(`options must be an object, not ${quote(options)}.`);
  checkNames('option', Object.keys(options), [
    'columns',
    ...Object.keys(VALUES),
    'otherColumns',
    'signal',
    'onProgress',
  ]);
  const { signal, onProgress, columns = {}, otherColumns, ...choices } = options;
  for (const [name, value] of Object.entries(choices)) {
    if (value !== undefined && !VALUES[name].includes(value))
      throw new RangeError(
        `${name} must be one of ${VALUES[name].map(quote).join(', ')}, not ${quote(value)}.`,
      );
  }
  if (signal !== undefined && !isA('AbortSignal', signal))
    throw new TypeError('signal must be an AbortSignal.');
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw new TypeError('onProgress must be a function.');
  if (otherColumns !== undefined && !(Array.isArray(otherColumns) && otherColumns.every(isColumn)))
    throw new TypeError('otherColumns must be a list of headers, or of numbers from 0.');
  checkColumns(columns);
  // Copies, since a framework's proxy cannot be sent.
  return { ...choices, columns: { ...columns }, otherColumns: otherColumns && [...otherColumns] };
}

function checkColumns(columns: NonNullable<TrackChoices['columns']>): void {
  if (typeof columns !== 'object' || columns === null || Array.isArray(columns))
    throw new TypeError("columns must be an object, such as { id: 'bird', time: 0 }.");
  checkNames('part for a column', Object.keys(columns), [...ROLES, 'date']);
  for (const [role, column] of Object.entries(columns)) {
    if (!isColumn(column ?? 0))
      throw new RangeError(
        `columns.${role} must be a header, a number from 0, or null, not ${quote(column)}.`,
      );
  }
  for (const [plain, degrees] of [
    ['x', 'longitude'],
    ['y', 'latitude'],
  ] as const) {
    if (isColumn(columns[plain]) && isColumn(columns[degrees]))
      throw new RangeError(`columns can name ${plain} or ${degrees}, but not both.`);
  }
}

function isColumn(value: unknown): boolean {
  return typeof value === 'string' || (Number.isInteger(value) && (value as number) >= 0);
}

/** Unlike `instanceof`, this also knows what was made in an iframe. */
function isA(type: string, value: unknown): boolean {
  return Object.prototype.toString.call(value) === `[object ${type}]`;
}
